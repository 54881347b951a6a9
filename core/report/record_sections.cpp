#include "core/report/record_sections.h"

#include "core/figures/dam_layout.h"
#include "core/figures/profile_figures.h"
#include "core/tables/record_tables.h"

#include <algorithm>

namespace plumbline {

void writeDamSection(SectionWriter& writer) {
    const ReportScope& scope = writer.scope();
    const Record& record = scope.record();
    for (const PointFamily& family : record.families()) {
        // A schematic map says something only if it shows zones.
        if (!layOutDam(record, family).schematic || scope.project->zonesOf(family) != nullptr) {
            writer.addFigure("map", scope.subject(record.pointNames(family).front()));
        }
        if (scope.project->zonesOf(family) != nullptr) {
            writer.addFigure("zone-lines", scope.subject(record.pointNames(family).front()));
        }
    }
    writer.addTable(extremesTable(record, scope.period));
}

void writeReadingsSection(SectionWriter& writer) {
    const ReportScope& scope = writer.scope();
    for (const std::string& name : scope.points) {
        const Table years = yearlyTable(scope.record().point(name), scope.period);
        writer.addPart(Message::verbatim(name));
        if (years.rows.empty()) {
            writer.addText({Message::tr("%1 has no readings in this period.").arg(name)});
            continue;
        }
        writer.addFigure("readings", scope.subject(name));
        if (scope.record().load(LoadKind::Level)) {
            writer.addFigure("level-loop", scope.subject(name));
        }
        writer.addTable(years);
    }
}

void writeProfilesSection(SectionWriter& writer) {
    const ReportScope& scope = writer.scope();
    std::vector<Message> drawn;
    for (const auto profile : {crestProfile, plumbLineProfile}) {
        for (const std::string& name : scope.points) {
            writer.progress().throwIfCancelled();
            try {
                Figure figure = profile(scope.subject(name));
                const Message key =
                    figure.title.arg(scope.record().point(name).family().label(scope.record().damType));
                if (std::ranges::find(drawn, key) == drawn.end()) {
                    drawn.push_back(key);
                    figure.notes.push_back(
                        Message::tr("The dates are those of the lowest, highest and latest readings of %1.")
                            .arg(name));
                    writer.addFigure(std::move(figure));
                }
            } catch (const Error&) {
                continue; // Many points lie on no profile, which is not worth a remark.
            }
        }
    }
}

} // namespace plumbline
