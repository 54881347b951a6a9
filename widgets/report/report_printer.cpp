#include "widgets/report/report_printer.h"

#include "core/base/files.h"
#include "widgets/state/text.h"

#include <qcustomplot.h>

namespace plumbline {

ReportPrinter::ReportPrinter(const Shared<PagedReport>& report) : m_report(report), m_writer(&m_buffer) {
    m_buffer.open(QIODevice::WriteOnly);
    preparePdf(m_writer, m_report->title, paperSize / pixelsPerMillimetre);
    m_painter = std::make_unique<QCPPainter>(&m_writer);
}

ReportPrinter::~ReportPrinter() = default;

bool ReportPrinter::step() {
    if (m_page == m_report->pages.size()) {
        m_painter.reset();
        return false;
    }
    if (m_item == 0 && m_page > 0) {
        m_writer.newPage();
    }
    const PrintedPage& page = m_report->pages[m_page];
    m_item = paintSome(*m_painter, page, m_item);
    if (m_item == page.size()) {
        ++m_page;
        m_item = 0;
    }
    return true;
}

void saveReport(const QByteArray& pdf, const std::filesystem::path& path) {
    if (!toQString(path).endsWith(".pdf", Qt::CaseInsensitive)) {
        throw Error(Message::tr("The report is a PDF, so it cannot be called \"%1\". End its name with .pdf.")
                        .arg(pathText(path)));
    }
    replaceFile(path, {std::string_view(pdf.constData(), pdf.size())});
}

} // namespace plumbline
