#include "core/tables/care_tables.h"

#include "core/base/numbers.h"
#include "core/record/lines.h"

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

} // namespace plumbline
