#include "core/report/compose.h"

#include "core/report/annual_report.h"
#include "core/report/bulletin.h"
#include "core/report/study_report.h"
#include "core/study/characteristic_values.h"

namespace plumbline {

EnumNames<ReportKind> namesOf(ReportKind /*tag*/) {
    return {{ReportKind::Annual, "annual", Message::tr("Annual report")},
            {ReportKind::Weekly, "weekly", Message::tr("Weekly bulletin")},
            {ReportKind::Study, "study", Message::tr("Study")}};
}

Report composeReport(const Shared<Project>& project, const ReportRequest& request, const Progress& progress) {
    Report report =
        request.kind == ReportKind::Annual
            ? composeAnnualReport(*project, request.year ? *request.year : lastWholeYear(project->record),
                                  progress)
        : request.kind == ReportKind::Weekly ? composeBulletin(*project, request.asOf, progress)
                                             : composeStudyReport(project, progress);
    report.numberHeadings();
    return report;
}

} // namespace plumbline
