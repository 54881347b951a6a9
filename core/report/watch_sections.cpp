#include "core/report/watch_sections.h"

#include "core/figures/care_figure.h"
#include "core/figures/dam_layout.h"
#include "core/figures/status_figures.h"
#include "core/figures/watch_figures.h"
#include "core/record/history.h"
#include "core/tables/care_tables.h"
#include "core/tables/watch_tables.h"
#include "core/watch/corrections.h"

#include <algorithm>
#include <set>

namespace plumbline {

void writeSurveillanceSection(SectionWriter& writer) {
    constexpr int mostAlertsShown = 12;
    const ReportScope& scope = writer.scope();
    const Record& record = scope.record();
    const Surveillance& surveillance = scope.project->surveillance;
    if (!surveillance.isSetUp()) {
        return;
    }
    const Day asOf = dayToJudge(record, scope.project->report.to);
    const Findings findings = check(record, surveillance, asOf, writer.progress().part(0.4));
    writer.addTable(incidentsTable(findings));
    writer.addTable(findingsTable(findings));
    for (const PointFamily& family : record.families()) {
        // A schematic map would only repeat the table.
        if (!layOutDam(record, family).schematic) {
            writer.addFigure(statusMap(recordUntil(record, asOf), family, findings));
        }
    }
    writer.addTable(alertsTable(findings));
    writer.addTable(acknowledgementsTable(surveillance));
    writer.addTable(driftTable(surveillance, record, asOf, writer.progress().part(0.3)));
    writer.addTable(adoptedModelsTable(surveillance, record));
    std::vector<std::string> limited = record.pointNames();
    std::erase_if(limited, [&](const std::string& point) { return !surveillance.limits.contains(point); });
    writer.addTable(limitsTable(surveillance, record, limited));

    int alerts = 0;
    for (const Finding& finding : findings.points) {
        const bool hasModel = findings.tracks.contains(finding.point);
        if ((finding.status == Status::Alert && ++alerts <= mostAlertsShown) ||
            (hasModel && std::ranges::contains(scope.points, finding.point))) {
            writer.addPart(Message::tr("%1: %2").arg(finding.point).arg(statusText(finding)));
            writer.addText({finding.explanation()});
            writer.attempt([&] {
                writer.addFigure(
                    within(watchFigure(*scope.project, record.point(finding.point), findings), scope.period));
            });
            if (hasModel) {
                writer.addFigure("drift", {scope.project, finding.point, {}, scope.period});
            }
        }
    }
}

void writeDataCareSection(SectionWriter& writer) {
    const ReportScope& scope = writer.scope();
    std::set<std::string> shown;
    for (const Correction& correction : correctionsOf(scope.record())) {
        if (correction.kind != Correction::Kind::Event && shown.insert(correction.series).second) {
            writer.progress().throwIfCancelled();
            const Instrument& instrument = scope.record().instrument(correction.series);
            writer.addFigure(within(dataCareFigure(scope.record(), instrument, {}), scope.period));
        }
    }
    Table rejected = suggestionsTable(scope.project->surveillance.rejected, scope.record());
    rejected.title = Message::tr("Suggested faults that were rejected");
    writer.addTable(std::move(rejected));
}

} // namespace plumbline
