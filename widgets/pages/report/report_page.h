#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/page.h"
#include "widgets/report/report_printer.h"

class QLabel;
class QStackedWidget;
class QTimer;

namespace plumbline {

class AnnualSettings;
class ReportPreview;
class ReportSettings;

/// The report's choices, beside its pages as they will print.
class ReportPage : public Page {
    Q_OBJECT

public:
    explicit ReportPage(Workspace& workspace);

    /// Writes the report that is shown, in the background.
    void exportTo(const std::filesystem::path& path);

private:
    void refresh() override;
    void showReport(const Shared<PagedReport>& report);
    void askToExport();
    void askToExportYearbook();
    void printMore();
    void stopPrinting();
    void sayWritten(const std::filesystem::path& path);
    void updateControls();

    EnumBox<ReportKind>* m_kind;
    QStackedWidget* m_sides;
    AnnualSettings* m_annual;
    ReportSettings* m_settings;
    ReportPreview* m_preview;
    QLabel* m_status;
    QPushButton* m_yearbook;
    QPushButton* m_export;
    QTimer* m_printTimer;
    Shared<PagedReport> m_report;
    bool m_composing = false;
    std::shared_ptr<ReportPrinter> m_printer;
    std::filesystem::path m_destination;
};

} // namespace plumbline
