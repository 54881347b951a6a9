#include "widgets/report/report_printer.h"

#include "core/base/files.h"
#include "widgets/report/html_file.h"
#include "widgets/report/report_text.h"
#include "widgets/report/word_file.h"
#include "widgets/state/text.h"

#include <qcustomplot.h>

#include <ranges>

namespace plumbline {

ReportFormat reportFormatOf(const std::filesystem::path& path) {
    const std::map<std::string, ReportFormat> formats{
        {".pdf", ReportFormat::Pdf}, {".docx", ReportFormat::Word}, {".html", ReportFormat::Html}};
    const auto format = formats.find(endingOf(path));
    if (format == formats.end()) {
        throw Error(Message::tr("A report cannot be saved as \"%1\". End its name with .docx, .pdf or .html.")
                        .arg(pathText(path)));
    }
    return format->second;
}

ReportPrinter::ReportPrinter(const Shared<PagedReport>& report, ReportFormat format)
    : m_report(report), m_format(format) {
    for (const PageItem& item : report->pages | std::views::join) {
        if (std::holds_alternative<const Figure*>(item.content)) {
            m_figures.push_back(&item);
        }
    }
    if (format == ReportFormat::Pdf) {
        m_pdf.open(QIODevice::WriteOnly);
        m_writer = std::make_unique<QPdfWriter>(&m_pdf);
        preparePdf(*m_writer, translated(report->source->title), paperSize / pixelsPerMillimetre);
        m_painter = std::make_unique<QCPPainter>(m_writer.get());
    }
}

ReportPrinter::~ReportPrinter() = default;

bool ReportPrinter::step() {
    return m_format == ReportFormat::Pdf ? printMore() : pictureMore();
}

double ReportPrinter::shareDone() const {
    return m_format == ReportFormat::Pdf
               ? static_cast<double>(m_page) / static_cast<double>(m_report->pages.size())
               : static_cast<double>(m_pictures.size()) / static_cast<double>(m_figures.size() + 1);
}

void ReportPrinter::save(const std::filesystem::path& path) const {
    const QByteArray file = m_format == ReportFormat::Pdf    ? m_pdf.data()
                            : m_format == ReportFormat::Word ? wordFile(*m_report, m_pictures)
                                                             : htmlFile(*m_report->source, m_pictures);
    replaceFile(path, {std::string_view(file.constData(), file.size())});
}

bool ReportPrinter::printMore() {
    if (m_page == m_report->pages.size()) {
        m_painter.reset();
        m_writer.reset();
        return false;
    }
    if (m_item == 0 && m_page > 0) {
        m_writer->newPage();
    }
    const PrintedPage& page = m_report->pages[m_page];
    m_item = paintSome(*m_painter, page, m_item);
    if (m_item == page.size()) {
        ++m_page;
        m_item = 0;
    }
    return true;
}

bool ReportPrinter::pictureMore() {
    constexpr int fallbackDpi = 150;
    if (m_pictures.size() == m_figures.size()) {
        return false;
    }
    // As large as it is printed, so that Word's pages break much as the PDF's do.
    const auto& [box, content] = *m_figures[m_pictures.size()];
    const Figure figure = untitled(*std::get<const Figure*>(content));
    const ExportOptions options{box.size() / pixelsPerMillimetre, fallbackDpi};
    m_pictures.push_back(
        {options.millimetres, figureFile(figure, FigureFormat::Svg, options),
         m_format == ReportFormat::Word ? smallPng(figureImage(figure, options)) : QByteArray()});
    return true;
}

} // namespace plumbline
