#include "core/tables/record_tables.h"

#include "core/study/characteristic_values.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

std::vector<Message> extremesHeadings(std::vector<Message> first) {
    first.insert(first.end(), {Message::tr("Days read"), Message::tr("Maximum"),
                               Message::tr("Date of maximum"), Message::tr("Minimum"),
                               Message::tr("Date of minimum"), Message::tr("Range"), Message::tr("Mean")});
    return first;
}

int decimalsFor(const DailySeries& series) {
    return decimalsForRange(Extremes::of(series)->range());
}

/// The series must not be empty.
Table::Row extremesRow(Table::Row row, const DailySeries& series, int decimals) {
    const Extremes found = *Extremes::of(series);
    row.insert(row.end(), {Table::count(found.days), Table::Number{found.highest.value, decimals},
                           Table::date(found.highest.day), Table::Number{found.lowest.value, decimals},
                           Table::date(found.lowest.day), Table::Number{found.range(), decimals},
                           Table::Number{found.mean, decimals}});
    return row;
}

} // namespace

int decimalsForRange(double range) {
    return range > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(range))), 2, 8) : 2;
}

Table yearlyTable(const Point& point, DayRange period) {
    Table table{point.unit.empty()
                    ? Message::tr("Yearly extremes of %1").arg(point.name)
                    : Message::tr("Yearly extremes of %1 (%2)").arg(point.name).arg(point.unit),
                extremesHeadings({Message::tr("Year")})};
    const DailySeries series = point.daily().within(period);
    if (series.empty()) {
        return table;
    }
    const int decimals = decimalsFor(series);
    const int slack = std::max(31, 2 * series.usualInterval());
    std::vector<std::string> partial;
    for (int year = dateOf(series.days.front()).year; year <= dateOf(series.days.back()).year; ++year) {
        const DayRange days = daysOfYear(year);
        const DailySeries ofYear = series.within(days);
        if (ofYear.empty()) {
            continue;
        }
        table.rows.push_back(extremesRow({std::to_string(year)}, ofYear, decimals));
        if (ofYear.days.front() > days.first + slack || ofYear.days.back() < days.last - slack) {
            partial.push_back(std::to_string(year));
        }
    }
    if (!partial.empty()) {
        table.notes.push_back(
            Message::tr("The readings cover only a part of %1.").arg(Message::list(partial)));
    }
    return table;
}

Table extremesTable(const Record& record, DayRange period) {
    Table table{Message::tr("Extremes of the loads and of every point"),
                extremesHeadings({Message::tr("Series"), Message::tr("Unit")})};
    for (const Instrument* instrument : record.instruments()) {
        const DailySeries series = instrument->daily().within(period);
        const Table::Row name{instrument->name, instrument->unit};
        table.rows.push_back(series.empty() ? Table::Row{name[0], name[1], Table::count(0)}
                                            : extremesRow(name, series, decimalsFor(series)));
        table.rows.back().resize(table.headings.size());
    }
    table.notes.push_back(
        Message::tr("Several readings of one day are averaged, and masked readings are left out."));
    return table;
}

} // namespace plumbline
