#pragma once

#include "widgets/report/pagination.h"

#include <QBuffer>
#include <QPdfWriter>

namespace plumbline {

/// Draws a report into a PDF in memory, one figure at a time, so that the window stays alive in between.
class ReportPrinter {
public:
    explicit ReportPrinter(const Shared<PagedReport>& report);
    ~ReportPrinter();

    /// Draws a little more. Returns false once the PDF is complete.
    bool step();
    std::size_t sheetsDone() const { return m_page; }
    /// The complete file.
    const QByteArray& pdf() const { return m_buffer.data(); }

private:
    Shared<PagedReport> m_report;
    QBuffer m_buffer;
    QPdfWriter m_writer;
    std::unique_ptr<QCPPainter> m_painter;
    std::size_t m_page = 0;
    std::size_t m_item = 0;
};

/// Writes a finished PDF atomically, on any thread. Throws Error unless the path ends in .pdf.
void saveReport(const QByteArray& pdf, const std::filesystem::path& path);

} // namespace plumbline
