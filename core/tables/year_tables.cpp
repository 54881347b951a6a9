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

/// Makes one row of characteristic values together with its headings, so that the two cannot part.
class CharacteristicColumns {
public:
    CharacteristicColumns(const Record& record, int year, Detail detail)
        : m_record(record),
          m_level(record, LoadKind::Level, daysOfYear(year)),
          m_air(record, LoadKind::Air, daysOfYear(year)),
          m_isFull(detail == Detail::Full) {}

    Table of(const CharacteristicValues& values) const {
        const Extremes now = values.year.value_or(Extremes{});
        const Extremes before = values.earlier.value_or(Extremes{});
        const int decimals = decimalsForRange(std::fmax(now.range(), before.range()));
        Table table{.rows = {Table::Row()}};
        add(table, Message::tr("Series"), values.series);
        add(table, Message::tr("Unit"), m_record.instrument(values.series).unit);
        for (const auto& [heading, extreme] :
             {std::pair(Message::tr("Max."), now.highest), {Message::tr("Min."), now.lowest}}) {
            add(table, heading, Table::Number{extreme.value, decimals});
            addCircumstances(table, extreme);
        }
        add(table, Message::tr("Range"), Table::Number{now.range(), decimals});
        add(table, Message::tr("Mean"), Table::Number{now.mean, decimals});
        for (const auto& [heading, extreme] : {std::pair(Message::tr("Earlier max."), before.highest),
                                               {Message::tr("Earlier min."), before.lowest}}) {
            add(table, heading, Table::Number{extreme.value, decimals});
            if (m_isFull) {
                add(table, Message::tr("Date"), values.earlier ? Table::date(extreme.day) : Table::Cell());
            }
        }
        add(table, Message::tr("Read (%)"), Table::Number{100 * values.completeness(), 0});
        add(table, Message::tr("New record"), recordText(values));
        return table;
    }

private:
    static void add(Table& table, Message heading, Table::Cell cell) {
        table.headings.push_back(std::move(heading));
        table.rows.front().push_back(std::move(cell));
    }

    void addCircumstances(Table& table, const Extreme& extreme) const {
        const bool wasRead = !std::isnan(extreme.value);
        add(table, Message::tr("Date"),
            !wasRead   ? Table::Cell()
            : m_isFull ? Table::date(extreme.day)
                       : isoDate(extreme.day).substr(5));
        if (m_record.load(LoadKind::Level)) {
            add(table, Message::tr("Level (m)"),
                Table::Number{wasRead ? m_level.on(extreme.day) : missing, m_isFull ? 2 : 1});
        }
        if (m_isFull && m_record.load(LoadKind::Air)) {
            add(table, Message::tr("Air (°C)"), Table::Number{wasRead ? m_air.on(extreme.day) : missing, 1});
        }
    }

    const Record& m_record;
    LoadOfYear m_level;
    LoadOfYear m_air;
    bool m_isFull;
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
    const CharacteristicColumns columns(record, year, detail);
    Table table{Message::tr("Characteristic values of %1").arg(year)};
    for (const CharacteristicValues& one : values) {
        const Table made = columns.of(one);
        table.headings = made.headings;
        table.rows.push_back(made.rows.front());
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
