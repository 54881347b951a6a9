#pragma once

#include "core/base/number_text.h"

#include <optional>

namespace plumbline {

enum class Separator { Comma, Semicolon, Tab, Bar, Space };
EnumNames<Separator> namesOf(Separator);

enum class DateOrder { DayFirst, MonthFirst, YearFirst };
EnumNames<DateOrder> namesOf(DateOrder);

/// The habits in which a table was written. What is unset is unknown, or does not matter.
struct Dialect {
    std::optional<std::string> encoding;
    std::optional<Separator> separator;
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;
    PLUMBLINE_STORED(encoding, separator, decimalMark, dateOrder)

    /// Takes over whatever `newer` knows.
    void learn(const Dialect& newer);
    bool operator==(const Dialect&) const = default;
};

} // namespace plumbline
