#include "widgets/pages/report/report_page.h"

#include "core/base/files.h"
#include "core/tables/table_export.h"
#include "core/tables/year_tables.h"
#include "widgets/common/message_bar.h"
#include "widgets/pages/report/annual_settings.h"
#include "widgets/pages/report/report_preview.h"
#include "widgets/pages/report/report_settings.h"

#include <QtWidgets>

namespace plumbline {

ReportPage::ReportPage(Workspace& workspace)
    : Page(workspace),
      m_kind(new EnumBox<ReportKind>),
      m_sides(new QStackedWidget),
      m_annual(new AnnualSettings(workspace)),
      m_settings(new ReportSettings(workspace)),
      m_preview(new ReportPreview),
      m_status(noteLabel()),
      m_yearbook(new QPushButton(tr("Yearbook…"))),
      m_export(primaryButton({})),
      m_printTimer(new QTimer(this)) {
    m_status->setWordWrap(false);
    m_export->setObjectName("exportReport");
    m_kind->setObjectName("reportKind");
    addControl(
        tr("Report"), m_kind,
        tr("The annual report is the one to sign. A study shows the points and runs that you choose."));
    addControl(
        {}, m_status,
        tr("The choices are saved in the project, so next year's report is one click or one command."));
    addButton(m_yearbook, tr("Write the year's readings and characteristic values as one workbook."),
              [this] { askToExportYearbook(); });
    addButton(m_export, tr("Write the report for Word, as PDF or as HTML."),
              [this] { m_printer ? stopPrinting() : askToExport(); });

    m_sides->addWidget(m_annual);
    m_sides->addWidget(m_settings);
    auto* body = new QSplitter;
    body->addWidget(m_sides);
    body->addWidget(m_preview);
    body->setStretchFactor(1, 1);
    body->setSizes({300, 700});
    setBody(body);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &Page::invalidate);
    connect(m_annual, &AnnualSettings::yearChosen, this, &Page::invalidate);
    connect(m_annual, &AnnualSettings::chapterChosen, m_preview, &ReportPreview::showChapter);
    connect(m_printTimer, &QTimer::timeout, this, &ReportPage::printMore);
    connect(&workspace.document(), &Document::replaced, this, [this] { showReport({}); });
    // The report does not depend on what is selected.
    workspace.selection().disconnect(this);
    updateControls();
}

void ReportPage::exportTo(const std::filesystem::path& path) {
    m_destination = path;
    m_printer = std::make_shared<ReportPrinter>(m_report, reportFormatOf(path));
    m_printTimer->start();
    updateControls();
}

void ReportPage::refresh() {
    ReportRequest request{m_kind->value()};
    m_sides->setVisible(request.kind != ReportKind::Weekly);
    m_yearbook->setVisible(request.kind == ReportKind::Annual);
    if (request.kind == ReportKind::Annual) {
        m_annual->refresh();
        m_sides->setCurrentWidget(m_annual);
        request.year = m_annual->year();
    } else {
        m_settings->refresh();
        m_sides->setCurrentWidget(m_settings);
    }
    m_composing = true;
    updateControls();
    const auto failed = [this](const Message& failure) {
        showReport({});
        messages().say(Severity::Warning, failure);
    };
    workspace().jobs().submit(
        {.lane = Lane::View, .owner = this, .failed = failed},
        [project = workspace().snapshot(), request](const Progress& progress) {
            return pagedReportOf(project, request, progress);
        },
        [this](PagedReport report) { showReport(std::move(report)); });
}

void ReportPage::showReport(const Shared<PagedReport>& report) {
    m_report = report;
    m_composing = false;
    m_preview->setReport(report);
    messages().clear();
    updateControls();
}

void ReportPage::askToExport() {
    const auto path = askWhereToSave(this, tr("Export report"), translated(m_report->source->title),
                                     {tr("Word (*.docx)"), tr("PDF (*.pdf)"), tr("Web page (*.html)")});
    try {
        if (path) {
            exportTo(*path);
        }
    } catch (const Error& error) {
        messages().say(Severity::Warning, error.message());
    }
}

void ReportPage::askToExportYearbook() {
    const int year = m_annual->year();
    if (const auto path = askWhereToSave(this, tr("Export yearbook"), tr("Yearbook %1").arg(year),
                                         {tr("Excel workbook (*.xlsx)")})) {
        workspace().jobs().submit(
            {.title = Message::tr("Writing %1").arg(pathText(path->filename())),
             .lane = Lane::File,
             .owner = this},
            [project = workspace().snapshot(), year, file = *path](const Progress&) {
                exportWorkbook(yearbookTables(project->record, year), file, translatedUtf8);
                return file;
            },
            [this](const std::filesystem::path& file) { sayWritten(file); });
    }
}

void ReportPage::printMore() {
    if (m_printer->step()) {
        updateControls();
        return;
    }
    workspace().jobs().submit(
        {.title = Message::tr("Writing %1").arg(pathText(m_destination.filename())),
         .lane = Lane::File,
         .owner = this},
        [printer = m_printer, path = m_destination](const Progress&) {
            printer->save(path);
            return path;
        },
        [this](const std::filesystem::path& path) { sayWritten(path); });
    stopPrinting();
}

void ReportPage::sayWritten(const std::filesystem::path& path) {
    messages().say(Severity::Note, Message::tr("Wrote %1.").arg(pathText(path)));
    messages().offer(tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(toQString(path))); });
}

void ReportPage::stopPrinting() {
    m_printTimer->stop();
    m_printer.reset();
    updateControls();
}

void ReportPage::updateControls() {
    m_export->setText(m_printer ? tr("Cancel") : tr("Export…"));
    m_export->setEnabled(m_printer || (!m_composing && !m_report->pages.empty()));
    m_status->setText(m_printer     ? tr("Drawing the figures: %1%").arg(qRound(100 * m_printer->shareDone()))
                      : m_composing ? tr("Composing the report…")
                                    : tr("Pages: %1 · Figures: %2 · Tables: %3")
                                          .arg(m_report->pages.size())
                                          .arg(m_report->source->count<Figure>())
                                          .arg(m_report->source->count<Table>()));
}

} // namespace plumbline
