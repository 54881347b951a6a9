#include "core/project/import_mapping.h"

#include "core/base/bundle.h"
#include "core/project/capacity.h"

namespace plumbline {

EnumNames<RowUse> namesOf(RowUse /*tag*/) {
    using enum RowUse;
    return {{Names, "names", Message::tr("Headings")},
            {Units, "units", Message::tr("Units")},
            {Section, "section", Message::tr("Section")},
            {Position, "position", Message::tr("Chainage and offset")},
            {Elevation, "elevation", Message::tr("Elevation")},
            {Kind, "kind", Message::tr("Quantity or direction")},
            {Title, "title", Message::tr("Name of the table")},
            {Ignored, "ignored", Message::tr("Not read")}};
}

EnumNames<ColumnUse> namesOf(ColumnUse /*tag*/) {
    using enum ColumnUse;
    return {{Values, "values", Message::tr("Readings")},
            {SharedValues, "shared-values", Message::tr("Readings common to all points")},
            {MonthValues, "month-values", Message::tr("Readings of this month")},
            {DayValues, "day-values", Message::tr("Readings of this day")},
            {TimeValues, "time-values", Message::tr("Readings at this time")},
            {Name, "name", Message::tr("Name of the point")},
            {Unit, "unit", Message::tr("Unit")},
            {Station, "station", Message::tr("Name of the station")},
            {Ignored, "ignored", Message::tr("Not read")},
            {Date, "date", Message::tr("Date")},
            {Year, "year", Message::tr("Year")},
            {Month, "month", Message::tr("Month")},
            {DayOfMonth, "day", Message::tr("Day of the month")},
            {DayOfYear, "day-of-year", Message::tr("Day of the year")},
            {Time, "time", Message::tr("Time of day")},
            {HourMinute, "hhmm", Message::tr("Time as 0830 or 8.30")},
            {Hour, "hour", Message::tr("Hour")},
            {Minute, "minute", Message::tr("Minute")},
            {Second, "second", Message::tr("Second")},
            {HalfDay, "am-pm", Message::tr("AM or PM")}};
}

std::vector<int> Mapping::columnsOf(ColumnUse use) const {
    std::vector<int> found;
    for (int column = 0; column < std::ssize(columns); ++column) {
        if (columns[column].use == use) {
            found.push_back(column);
        }
    }
    return found;
}

bool Mapping::namesBySource() const {
    return std::ranges::any_of(columns, &ColumnMapping::namedBySource);
}

void Mapping::checkIntact() const {
    const auto isInSheet = [](const RowMapping& one) {
        return one.row >= 0 && std::cmp_less(one.row, capacity::rows);
    };
    requireIntact(std::ranges::is_sorted(rows, {}, &RowMapping::row) && std::ranges::all_of(rows, isInSheet),
                  "mapping");
}

} // namespace plumbline
