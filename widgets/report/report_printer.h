#pragma once

#include "widgets/report/pagination.h"
#include "widgets/report/picture.h"

#include <QBuffer>

class QPdfWriter;

namespace plumbline {

enum class ReportFormat { Pdf, Word, Html };

/// By the name's ending. Throws Error unless that is .pdf, .docx or .html.
ReportFormat reportFormatOf(const std::filesystem::path& path);

/// Draws a report's figures, which takes the GUI thread, one at a time so that the window stays alive in
/// between.
class ReportPrinter {
public:
    ReportPrinter(const Shared<PagedReport>& report, ReportFormat format);
    ~ReportPrinter();

    /// Draws a little more. Returns false once all is drawn.
    bool step();
    double shareDone() const;
    /// Writes the file atomically, once all is drawn. It may run on any thread.
    void save(const std::filesystem::path& path) const;

private:
    bool printMore();
    bool pictureMore();

    Shared<PagedReport> m_report;
    ReportFormat m_format;
    std::vector<const PageItem*> m_figures;
    std::vector<Picture> m_pictures;
    QBuffer m_pdf;
    std::unique_ptr<QPdfWriter> m_writer;
    std::unique_ptr<QCPPainter> m_painter;
    std::size_t m_page = 0;
    std::size_t m_item = 0;
};

} // namespace plumbline
