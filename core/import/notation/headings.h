#pragma once

#include "core/record/point.h"

#include <algorithm>
#include <initializer_list>

/// What the words above a column mean, in English and Chinese, and the commonest in European languages.
namespace plumbline {

/// The meaning of a whole heading, whatever its case, spacing, punctuation and unit.
enum class Meaning {
    None,
    Date, ///< Also "time", which often heads dates.
    Year,
    Month,
    DayOfMonth,
    Hour,
    Minute,
    Second,
    Counter,
    PointName,
    Value, ///< Says nothing of which point was read, such as "reading" or "displacement".
    Axis,  ///< One of a point's directions, such as "X" or "radial".
    Level,
    Tailwater,
    Air,
    Unit,
    Section,
    Chainage,
    Elevation,
    Quantity,
    Direction,
};

Meaning meaningOf(std::string_view heading);

inline bool isAnyOf(Meaning meaning, std::initializer_list<Meaning> terms) {
    return std::ranges::find(terms, meaning) != terms.end();
}

inline bool isOfCalendar(Meaning meaning) {
    return meaning >= Meaning::Date && meaning <= Meaning::Second;
}

/// Whether such a heading needs another to say which point is meant.
inline bool isGeneric(Meaning meaning) {
    return meaning == Meaning::Value || meaning == Meaning::Axis;
}

/// The usual spelling of a unit, such as °C for degC or [℃]; empty if the text is no unit.
std::string unitNamed(std::string_view text);

struct NameAndUnit {
    std::string name;
    std::string unit;
};

/// "PL1 (mm)" and "PL1/mm" are PL1 in mm. "Air °C" has a unit too, but keeps its name.
NameAndUnit splitHeading(std::string_view heading);

/// The quantity and direction that words in the text state, if any.
PointKind kindMentioned(std::string_view text);

/// Metres from a station such as 0+090.5 or 坝左0+090, in which the left bank is negative.
std::optional<double> parseStation(std::string_view text);

} // namespace plumbline
