#include "widgets/pages/report/report_page.h"

#include "core/base/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/message_bar.h"
#include "widgets/pages/report/report_preview.h"
#include "widgets/pages/report/report_settings.h"

#include <QtWidgets>

namespace plumbline {

ReportPage::ReportPage(Workspace& workspace)
    : Page(workspace),
      m_settings(new ReportSettings(workspace)),
      m_preview(new ReportPreview),
      m_status(noteLabel()),
      m_export(primaryButton({})),
      m_printTimer(new QTimer(this)) {
    m_status->setWordWrap(false);
    m_export->setObjectName("exportReport");
    addControl(
        {}, m_status,
        tr("The choices are saved in the project, so next year's report is one click or one command."));
    addButton(m_export, tr("Write the report as a PDF file."), [this] {
        if (m_printer) {
            stopPrinting();
        } else if (const auto path =
                       askWhereToSave(this, tr("Export report"), m_report->title, {tr("PDF (*.pdf)")})) {
            exportTo(*path);
        }
    });

    auto* body = new QSplitter;
    body->addWidget(m_settings);
    body->addWidget(m_preview);
    body->setStretchFactor(1, 1);
    body->setSizes({250, 700});
    setBody(body);

    connect(m_printTimer, &QTimer::timeout, this, &ReportPage::printMore);
    connect(&workspace.document(), &Document::replaced, this, [this] { showReport({}); });
    // The report does not depend on what is selected.
    workspace.selection().disconnect(this);
    updateControls();
}

void ReportPage::exportTo(const std::filesystem::path& path) {
    m_destination = path;
    m_printer = std::make_unique<ReportPrinter>(m_report);
    m_printTimer->start();
    updateControls();
}

void ReportPage::refresh() {
    m_settings->refresh();
    m_composing = true;
    updateControls();
    const auto failed = [this](const Message& failure) {
        showReport({});
        messages().say(Severity::Warning, failure);
    };
    workspace().jobs().submit(
        {.lane = Lane::View, .owner = this, .failed = failed},
        [project = workspace().snapshot()](const Progress& progress) {
            return pagedReportOf(project, progress);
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

void ReportPage::printMore() {
    if (m_printer->step()) {
        updateControls();
        return;
    }
    workspace().jobs().submit(
        {.title = Message::tr("Writing %1").arg(pathText(m_destination.filename())),
         .lane = Lane::File,
         .owner = this},
        [pdf = m_printer->pdf(), path = m_destination](const Progress&) {
            saveReport(pdf, path);
            return path;
        },
        [this](const std::filesystem::path& path) {
            messages().say(Severity::Note, Message::tr("Wrote %1.").arg(pathText(path)));
            messages().offer(tr("Open"),
                             [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(toQString(path))); });
        });
    stopPrinting();
}

void ReportPage::stopPrinting() {
    m_printTimer->stop();
    m_printer.reset();
    updateControls();
}

void ReportPage::updateControls() {
    m_export->setText(m_printer ? tr("Cancel") : tr("Export PDF…"));
    m_export->setEnabled(m_printer || (!m_composing && !m_report->pages.empty()));
    m_status->setText(m_printer     ? tr("Drawing page %1…").arg(m_printer->sheetsDone() + 1)
                      : m_composing ? tr("Composing the report…")
                                    : tr("Pages: %1 · Figures: %2 · Tables: %3")
                                          .arg(m_report->pages.size())
                                          .arg(m_report->figures)
                                          .arg(m_report->tables));
}

} // namespace plumbline
