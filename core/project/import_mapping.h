#pragma once

#include "core/project/dialect.h"

#include <map>

namespace plumbline {

/// What a row above the readings says about the columns.
enum class RowUse { Names, Units, Section, Position, Elevation, Kind, Title, Ignored };
EnumNames<RowUse> namesOf(RowUse);

/// What a column holds. Tests of order rely on the three groups.
enum class ColumnUse {
    Values,
    SharedValues, ///< One series, whichever point the row names: a load beside the points' readings.
    MonthValues,  ///< The readings of the month, day or time of day that the heading gives.
    DayValues,
    TimeValues,

    Name,
    Unit,
    Station, ///< Names the one place that the whole file is about.
    Ignored,

    Date,
    Year,
    Month,
    DayOfMonth,
    DayOfYear,
    Time,       ///< Such as 8:30, or a fraction of a day.
    HourMinute, ///< Such as 0830 or 8.30.
    Hour,
    Minute,
    Second,
    HalfDay,
};
EnumNames<ColumnUse> namesOf(ColumnUse);

constexpr bool holdsReadings(ColumnUse use) {
    return use <= ColumnUse::TimeValues;
}

constexpr bool isDating(ColumnUse use) {
    return use >= ColumnUse::Date;
}

struct RowMapping {
    int row = 0;
    RowUse use = RowUse::Names;
    std::string title; ///< What stands at its side, above the dates.
    int table = 0;     ///< Which of the tables that stand one below another it heads.
    PLUMBLINE_STORED(row, use, title, table)
    bool operator==(const RowMapping&) const = default;
};

struct ColumnMapping {
    ColumnUse use = ColumnUse::Values;
    std::string heading; ///< By which the next file's column is known, wherever it stands.
    /// Of its series, or what follows each point's name where rows name the points. For a station, its name.
    std::string name;
    bool namedBySource = false; ///< Whether the name of the sheet, file or table goes in front.
    PLUMBLINE_STORED(use, heading, name, namedBySource)
    bool operator==(const ColumnMapping&) const = default;
};

/// By their words, the lines that were titles in files of one kind, or were ignored.
using NoteUses = std::map<std::string, RowUse>;

/// All that is needed to read one sheet, and so one kind of file. Rows and columns count from 0.
struct Mapping {
    std::string source;           ///< The sheet's name, or else the file's without its extension.
    bool across = false;          ///< The dates run along a row. Rows and columns then change places below.
    std::vector<RowMapping> rows; ///< From top to bottom; those of readings are not among them.
    std::vector<ColumnMapping> columns; ///< One for each of the sheet's.
    std::string dateFormat;             ///< As DateFormat takes it.
    std::vector<std::string> missing;   ///< Further codes for no reading.
    Dialect dialect;
    std::string subject; ///< The note above the table that names its one instrument, such as "Location: W1".
    NoteUses notes;
    bool ragged = false;    ///< Lines of text end after their last value.
    bool datesOnce = false; ///< A date goes on for the named rows under it.
    bool told = false;      ///< The user has chosen some row or column.
    PLUMBLINE_STORED(source, across, rows, columns, dateFormat, missing, dialect, subject, notes, ragged,
                     datesOnce, told)

    /// The columns that have that use, from left to right.
    std::vector<int> columnsOf(ColumnUse use) const;
    bool namesBySource() const;
    void checkIntact() const;
    bool operator==(const Mapping&) const = default;
};

} // namespace plumbline
