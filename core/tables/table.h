#pragma once

#include "core/base/calendar.h"
#include "core/base/message.h"

#include <optional>
#include <variant>

namespace plumbline {

/// A table of results: what the command line prints, pages show and the report lays out.
///
///     Table table{Message::tr("Scores"), {Message::tr("Point"), Message::tr("RMSE (%1)").arg(unit)}};
///     table.rows.push_back({point.name, Table::Number{rmse, 3}});
struct Table {
    /// NaN counts as an empty cell. Exports keep every digit, whatever is shown.
    struct Number {
        double value = 0;
        std::optional<int> decimals; ///< As many as the value needs if unset.
    };
    /// A date, with its time of day unless that is midnight.
    struct Time {
        Instant instant = 0;
    };
    /// A string is the user's own text, and a Message is translated.
    using Cell = std::variant<std::monostate, std::string, Message, Time, Number>;
    using Row = std::vector<Cell>;

    Message title;
    std::vector<Message> headings;
    std::vector<Row> rows;
    std::vector<Message> notes; ///< Shown below the table.

    static Cell date(Day day) { return Time{startOf(day)}; }
    static Cell count(std::int64_t count) { return Number{static_cast<double>(count), 0}; }

    /// Whether the column holds a number, and so is aligned to the right.
    bool isNumeric(std::size_t column) const;
};

/// Puts a message into the reader's language; `&Message::english` does for English.
using Translate = std::function<std::string(const Message&)>;

/// A cell as it is shown.
std::string cellText(const Table::Cell& cell, const Translate& translate);

} // namespace plumbline
