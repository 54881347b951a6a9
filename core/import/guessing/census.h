#pragma once

#include "core/import/notation/date_format.h"
#include "core/import/question.h"
#include "core/import/reading/header.h"

namespace plumbline {

/// What a cell looks like, before the decimal mark and the order of dates are known.
enum class CellLook { Empty, Gap, Number, Date, Time, Label };
CellLook lookOf(const SheetCell& cell, const DateFormat& format);

/// The first rows of a stretch and others spread evenly over it: several hundred at most.
std::vector<int> sampleRows(int first, int end);

/// What one column holds, in a sample of the rows of readings.
struct ColumnCensus {
    ColumnHead head;
    std::vector<double> numbers;
    int dates = 0;
    int times = 0;
    int labels = 0;
    std::optional<ColumnUse> use; ///< Once it is decided.

    /// Whether it holds whole numbers, all in that range.
    bool counts(int least, int most) const;
};

/// A table whose columns are being given their uses. Those that the user has chosen, or that the project
/// remembers, are decided from the start.
struct Census {
    Census(const Worksheet& sampled, std::vector<int> sample, std::vector<ColumnHead> heads,
           const DateFormat& format);

    /// The columns that have that use, or with none those that are undecided.
    std::vector<int> columnsOf(std::optional<ColumnUse> use) const;
    /// The column's cells in the sample, as they are shown.
    std::vector<std::string> textsOf(int column) const;
    /// Keeps the first question. The cause has places for the column's first cell and for its address.
    void ask(Question::Topic topic, const Message& cause, int column);

    const Worksheet& sheet;
    std::vector<int> rows;
    std::vector<ColumnCensus> columns;
    std::optional<Question> question;
};

} // namespace plumbline
