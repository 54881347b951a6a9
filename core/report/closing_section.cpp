#include "core/report/closing_section.h"

#include "core/base/packing.h"
#include "core/base/version.h"
#include "core/figures/traces.h"
#include "core/tables/care_tables.h"

#include <fmt/ranges.h>

namespace plumbline {
namespace {

Message periodText(DayRange days) {
    return days.empty() ? Message::tr("none")
                        : Message::tr("%1 to %2").arg(isoDate(days.first)).arg(isoDate(days.last));
}

std::string studyCommand(const ReportScope& scope) {
    std::vector<std::string> sections;
    for (const ReportSection& section : reportSections()) {
        if (!std::ranges::contains(scope.project->report.leftOut, section.name)) {
            sections.push_back(section.name);
        }
    }
    return repeatCommand(scope.project->report,
                         {"--from", isoDate(scope.period.first), "--to", isoDate(scope.period.last),
                          "--points", fmt::format("{}", fmt::join(scope.points, ",")), "--sections",
                          fmt::format("{}", fmt::join(sections, ","))});
}

Table runSettingsTable(const std::vector<StoredRun>& runs) {
    Table table{Message::tr("Settings and periods of the runs"),
                {Message::tr("Run"), Message::tr("Protocol"), Message::tr("Effort"), Message::tr("Seed"),
                 labelOf(Period::Train), labelOf(Period::Validation), labelOf(Period::Test)}};
    for (const StoredRun& stored : runs) {
        const Run& run = *stored.run;
        table.rows.push_back({runLabel(stored), labelOf(run.request.protocol), labelOf(run.request.effort),
                              std::to_string(run.request.seed.value), periodText(run.periods.train),
                              periodText(run.periods.validation), periodText(run.periods.test)});
        if (!run.hasOneTestDate()) {
            table.notes.push_back(
                Message::tr("In %1, each point has periods that fit its own span; these are the joint ones.")
                    .arg(stored.id));
        }
    }
    return table;
}

Table runRecipesTable(const std::vector<StoredRun>& runs) {
    Table table{
        Message::tr("Recipes of the runs, and the data that they saw"),
        {Message::tr("Run"), Message::tr("Recipe"), Message::tr("Version"), Message::tr("Data hash")}};
    for (const StoredRun& stored : runs) {
        table.rows.push_back(
            {stored.id, recipeText(stored.run->request.recipe), stored.run->version, stored.run->dataHash});
    }
    return table;
}

} // namespace

void writeClosingSection(SectionWriter& writer) {
    const ReportScope& scope = writer.scope();
    const Record& record = scope.record();
    Table corrections = correctionsTable(record, correctionsOf(record));
    writer.addTable(
        {Message::tr("Program, data and choices"),
         {Message::tr("Item"), Message::tr("Value")},
         {{Message::tr("Program"), "Plumbline " + std::string(version())},
          {Message::tr("Hash of the record"), fingerprintOf(record)},
          {Message::tr("Dam type"), labelOf(record.damType)},
          {Message::tr("Base level"),
           record.baseLevel ? Message::tr("%1 m").arg(*record.baseLevel, 2) : Message::tr("not stated")},
          {Message::tr("Period"), periodText(scope.period)},
          {Message::tr("Points"), Message::list(scope.points)},
          {Message::tr("Masks, replacements and events"), std::to_string(corrections.rows.size())},
          {Message::tr("Command"), studyCommand(scope)}}});
    writer.addTable(runSettingsTable(scope.runs));
    writer.addTable(runRecipesTable(scope.runs));
    writer.addTable(std::move(corrections));
}

} // namespace plumbline
