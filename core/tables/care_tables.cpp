#include "core/tables/care_tables.h"

#include "core/base/numbers.h"
#include "core/record/lines.h"
#include "core/watch/wording.h"

#include <ranges>

namespace plumbline {

Table loadsTable(const Record& record) {
    Table table{Message::tr("Loads"),
                {Message::tr("Name"), Message::tr("Role"), Message::tr("Unit"), Message::tr("A day's value"),
                 Message::tr("Days not read"), Message::tr("Readings"), Message::tr("First"),
                 Message::tr("Last"), Message::tr("Retired")}};
    for (const Load& load : record.loads) {
        const std::vector<Instant>& times = *load.readings.times;
        table.rows.push_back({load.name, labelOf(load.kind), load.unit, labelOf(load.aggregate),
                              labelOf(load.gapFill), Table::count(std::ssize(times)),
                              times.empty() ? Table::Cell() : Table::date(dayOf(times.front())),
                              times.empty() ? Table::Cell() : Table::date(dayOf(times.back())),
                              load.retired ? Table::date(*load.retired) : Table::Cell()});
    }
    return table;
}

Table linesTable(const Record& record) {
    Table table{
        Message::tr("Instrument lines"),
        {Message::tr("Line"), Message::tr("System"), Message::tr("Origin"), Message::tr("Points, in order")}};
    for (const InstrumentLine& line : linesOf(record)) {
        const bool own = table.rows.size() < record.lines.size();
        table.rows.push_back({line.name, record.point(line.points.front()).system,
                              own ? Message::tr("Your own") : Message::tr("Proposed"),
                              Message::list(line.points)});
    }
    return table;
}

Table amendmentsTable(const Record& record, DayRange period) {
    Table table{Message::tr("Corrected readings"),
                {Message::tr("Series"), Message::tr("Date"), Message::tr("As imported"),
                 Message::tr("Corrected"), Message::tr("Unit")}};
    for (const Instrument* series : record.instruments()) {
        for (const auto& [time, imported] : series->amendments) {
            if (period.contains(dayOf(time))) {
                table.rows.push_back({series->name, Table::Time{time}, Table::Number{imported},
                                      Table::Number{series->readings.at(time).value_or(missing)},
                                      series->unit});
            }
        }
    }
    return table;
}

Table logTable(const Project& project) {
    Table table{Message::tr("Changes to the record"), {Message::tr("Made"), Message::tr("Change")}};
    for (const LogEntry& entry : project.log | std::views::reverse) {
        table.rows.push_back({Table::Time{entry.made}, entry.what});
    }
    return table;
}

Table correctionsTable(const Record& record, std::span<const Correction> corrections) {
    Table table{Message::tr("Masks, replacements and events"),
                {Message::tr("Series"), Message::tr("Kind"), Message::tr("Date"), Message::tr("Effect"),
                 Message::tr("Note")}};
    for (const Correction& correction : corrections) {
        Message effect;
        if (correction.kind == Correction::Kind::Mask) {
            effect = Message::tr("%1 left out, to %2")
                         .arg(readingsBetween(record.instrument(correction.series), correction.first,
                                              correction.last))
                         .arg(isoDate(dayOf(correction.last)));
        } else if (correction.kind == Correction::Kind::Replacement) {
            effect = Message::tr("Offset %1")
                         .arg(signedAmount(correction.offset, record.instrument(correction.series).unit));
        }
        table.rows.push_back(
            {correction.series.empty() ? Message::tr("Whole dam") : Message::verbatim(correction.series),
             labelOf(correction.kind), Table::Time{correction.first}, effect, correction.note});
    }
    return table;
}

Table suggestionsTable(const std::vector<Suggestion>& suggestions, const Record& record) {
    Table table{Message::tr("Suggested faults"),
                {Message::tr("Point"), Message::tr("Kind"), Message::tr("Date"), Message::tr("Amount")}};
    for (const Suggestion& suggestion : suggestions) {
        table.rows.push_back({suggestion.point, labelOf(suggestion.kind), Table::date(suggestion.day),
                              suggestion.last
                                  ? Message::tr("to %1").arg(isoDate(dayOf(*suggestion.last)))
                                  : signedAmount(suggestion.size, record.instrument(suggestion.point).unit)});
    }
    return table;
}

} // namespace plumbline
