#include "core/tables/year_tables.h"

#include "core/base/parallel.h"
#include "core/factors/timeline.h"
#include "core/project/round.h"
#include "core/record/lines.h"
#include "core/tables/record_tables.h"
#include "core/watch/clock.h"

#include <set>

namespace plumbline {
namespace {

Message recordText(const CharacteristicValues& values) {
    if (values.isNewHigh() && values.isNewLow()) {
        return Message::tr("New high and low");
    }
    return values.isNewHigh()  ? Message::tr("New high")
           : values.isNewLow() ? Message::tr("New low")
                               : Message();
}

/// A load on each day of a year, between its readings too.
class LoadOfYear {
public:
    LoadOfYear(const Record& record, LoadKind kind, DayRange year) : m_first(year.first) {
        const DailySeries daily = record.load(kind) ? record.load(kind)->daily() : DailySeries();
        m_values =
            Timeline(daily.days, daily.values, GapRule::forInterval(daily.usualInterval())).values(year);
    }
    double on(Day day) const { return m_values[day - m_first]; }

private:
    Day m_first;
    Vector m_values;
};

/// A row for each day on which any of the series was read, and the year's summary below.
Table byDateTable(Message title, const Record& record, const std::vector<std::string>& names, int year) {
    Table table{std::move(title), {Message::tr("Date")}};
    std::vector<DailySeries> columns;
    std::vector<int> decimals;
    std::set<Day> days;
    for (const std::string& name : names) {
        const Instrument& series = record.instrument(name);
        if (DailySeries read = series.daily(daysOfYear(year)); !read.empty()) {
            table.headings.push_back(series.unit.empty()
                                         ? Message::verbatim(name)
                                         : Message::verbatim(name + " (" + series.unit + ')'));
            days.insert(read.days.begin(), read.days.end());
            decimals.push_back(shownDecimals(series.readings));
            columns.push_back(std::move(read));
        }
    }
    const auto addRow = [&](Table::Cell label, const auto& cellOf) {
        Table::Row& row = table.rows.emplace_back(Table::Row{std::move(label)});
        for (std::size_t column = 0; column < columns.size(); ++column) {
            row.push_back(cellOf(columns[column], decimals[column]));
        }
    };
    for (const Day day : days) {
        addRow(Table::date(day),
               [day](const DailySeries& read, int places) { return Table::Number{read.on(day), places}; });
    }
    if (!days.empty()) {
        table.rows.emplace_back();
        addRow(Message::tr("Maximum"), [](const DailySeries& read, int places) {
            return Table::Number{Extremes::of(read)->highest.value, places};
        });
        addRow(Message::tr("Date of maximum"),
               [](const DailySeries& read, int) { return Table::date(Extremes::of(read)->highest.day); });
        addRow(Message::tr("Minimum"), [](const DailySeries& read, int places) {
            return Table::Number{Extremes::of(read)->lowest.value, places};
        });
        addRow(Message::tr("Date of minimum"),
               [](const DailySeries& read, int) { return Table::date(Extremes::of(read)->lowest.day); });
        addRow(Message::tr("Range"), [](const DailySeries& read, int places) {
            return Table::Number{Extremes::of(read)->range(), places};
        });
        addRow(Message::tr("Mean"), [](const DailySeries& read, int places) {
            return Table::Number{Extremes::of(read)->mean, places};
        });
    }
    table.notes = {Message::tr(
        "Each day's value, without masked readings and with the offsets of replaced sensors taken off.")};
    return table;
}

} // namespace

std::vector<CharacteristicValues> characteristicValuesOf(const Record& record,
                                                         const std::vector<std::string>& series, int year) {
    requireReadingsIn(record, year);
    const Day end = dayToJudge(record);
    std::vector<CharacteristicValues> all(series.size());
    parallelFor(std::ssize(series),
                [&](Index i) { all[i] = characteristicValues(record.instrument(series[i]), year, end); });
    std::erase_if(all, [](const CharacteristicValues& values) { return !values.wasDue(); });
    return all;
}

Table characteristicTable(std::span<const CharacteristicValues> values, const Record& record, int year,
                          Detail detail) {
    const bool full = detail == Detail::Full;
    const LoadOfYear level(record, LoadKind::Level, daysOfYear(year));
    const LoadOfYear air(record, LoadKind::Air, daysOfYear(year));
    Table table{Message::tr("Characteristic values of %1").arg(year)};
    for (const CharacteristicValues& one : values) {
        const bool first = table.rows.empty();
        Table::Row& row = table.rows.emplace_back();
        const auto add = [&](const Message& heading, Table::Cell cell) {
            if (first) {
                table.headings.push_back(heading);
            }
            row.push_back(std::move(cell));
        };
        const Extremes now = one.year.value_or(Extremes{});
        const Extremes before = one.earlier.value_or(Extremes{});
        const int decimals = decimalsForRange(std::fmax(now.range(), before.range()));
        const auto addExtreme = [&](const Message& heading, const Extreme& extreme) {
            add(heading, Table::Number{extreme.value, decimals});
            add(Message::tr("Date"), !one.year ? Table::Cell()
                                     : full    ? Table::date(extreme.day)
                                               : isoDate(extreme.day).substr(5));
            if (record.load(LoadKind::Level)) {
                add(Message::tr("Level (m)"),
                    Table::Number{one.year ? level.on(extreme.day) : missing, full ? 2 : 1});
            }
            if (full && record.load(LoadKind::Air)) {
                add(Message::tr("Air (°C)"), Table::Number{one.year ? air.on(extreme.day) : missing, 1});
            }
        };
        const auto addEarlier = [&](const Message& heading, const Extreme& extreme) {
            add(heading, Table::Number{extreme.value, decimals});
            if (full) {
                add(Message::tr("Date"), one.earlier ? Table::date(extreme.day) : Table::Cell());
            }
        };
        add(Message::tr("Series"), one.series);
        add(Message::tr("Unit"), record.instrument(one.series).unit);
        addExtreme(Message::tr("Max."), now.highest);
        addExtreme(Message::tr("Min."), now.lowest);
        add(Message::tr("Range"), Table::Number{now.range(), decimals});
        add(Message::tr("Mean"), Table::Number{now.mean, decimals});
        addEarlier(Message::tr("Earlier max."), before.highest);
        addEarlier(Message::tr("Earlier min."), before.lowest);
        add(Message::tr("Read (%)"), Table::Number{100 * one.completeness(), 0});
        add(Message::tr("New record"), recordText(one));
    }
    return table;
}

std::vector<Table> yearbookTables(const Record& record, int year) {
    requireReadingsIn(record, year);
    std::vector<Table> tables;
    for (const InstrumentSystem& system : systemsOf(record)) {
        tables.push_back(byDateTable(system.label, record, system.points, year));
    }
    std::vector<std::string> series;
    std::ranges::transform(record.loads, std::back_inserter(series), &Load::name);
    Table loads = byDateTable(Message::tr("Loads"), record, series, year);
    tables.push_back(characteristicTable(characteristicValuesOf(record, record.seriesNames(), year), record,
                                         year, Detail::Full));
    tables.push_back(std::move(loads));
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

} // namespace plumbline
