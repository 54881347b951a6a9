#include "core/tables/record_tables.h"

#include "core/base/numbers.h"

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

/// Two, or as many as give the range three digits.
int decimalsFor(const DailySeries& series) {
    const auto [least, most] = std::ranges::minmax(series.values);
    return most > least ? std::clamp(2 - static_cast<int>(std::floor(std::log10(most - least))), 2, 8) : 2;
}

/// The series must not be empty.
Table::Row extremesRow(Table::Row row, const DailySeries& series, int decimals) {
    const auto values = asVector(series.values);
    Index highest = 0;
    Index lowest = 0;
    const double most = values.maxCoeff(&highest);
    const double least = values.minCoeff(&lowest);
    row.insert(row.end(),
               {Table::count(values.size()), Table::Number{most, decimals}, Table::date(series.days[highest]),
                Table::Number{least, decimals}, Table::date(series.days[lowest]),
                Table::Number{most - least, decimals}, Table::Number{values.mean(), decimals}});
    return row;
}

} // namespace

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
