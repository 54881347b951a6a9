#include "core/report/watch_sections.h"

#include "core/figures/dam_layout.h"
#include "core/figures/watch_figures.h"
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
    if (surveillance.models.empty() && surveillance.limits.empty()) {
        return;
    }
    const Findings findings = check(record, surveillance, scope.period.last, writer.progress().part(0.4));
    writer.addTable(findingsTable(findings));
    for (const PointKind kind : record.kinds()) {
        // A schematic map would only repeat the table.
        if (!layOutDam(record, kind).schematic) {
            writer.addFigure(statusMap(record, kind, findings));
        }
    }
    writer.addTable(departuresTable(findings, record));
    writer.addTable(acknowledgementsTable(surveillance));
    writer.addTable(driftTable(findings, record, writer.progress().part(0.3)));
    writer.addTable(watchedPointsTable(surveillance, record));

    int alerts = 0;
    for (const Finding& finding : findings.points) {
        const bool shownAsAlert = finding.status == Status::Alert && ++alerts <= mostAlertsShown;
        if (findings.tracks.contains(finding.point) &&
            (shownAsAlert || std::ranges::count(scope.points, finding.point) > 0)) {
            const FigureSubject subject{scope.project, finding.point, {}, scope.period};
            writer.addHeading(Message::tr("%1: %2").arg(finding.point).arg(labelOf(finding.status)));
            writer.addText({finding.explanation()});
            writer.addFigure("watch", subject);
            writer.addFigure("drift", subject);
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
    rejected.title = Message::tr("Suggested spikes and steps that were rejected");
    writer.addTable(std::move(rejected));
}

} // namespace plumbline
