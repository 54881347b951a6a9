#pragma once

#include "core/record/point.h"

#include <algorithm>
#include <initializer_list>

/// What the words above a column mean, in English and Chinese, and the commonest in European languages.
namespace plumbline {

/// The meaning of a whole heading, whatever its case, spacing, punctuation and unit.
enum class Meaning {
    None,
    Date,
    Time, ///< It often heads dates too.
    Year,
    Month,
    DayOfMonth,
    Hour,
    Minute,
    Second,
    Installed, ///< A date that belongs to an instrument, not to a reading.
    Counter,
    PointName,
    Value, ///< Says nothing of which point was read, such as "reading" or "displacement".
    Axis,  ///< One of a point's directions, such as "X" or "radial".
    Level,
    Tailwater,
    Air,
    Rain,
    Unit,
    Section,
    Chainage,
    Elevation,
    Quantity,
    Direction,
};

Meaning meaningOf(std::string_view heading);

inline bool isAnyOf(Meaning meaning, std::initializer_list<Meaning> terms) {
    return std::ranges::contains(terms, meaning);
}

inline bool isOfCalendar(Meaning meaning) {
    return meaning >= Meaning::Date && meaning <= Meaning::Second;
}

inline bool isLoad(Meaning meaning) {
    return meaning >= Meaning::Level && meaning <= Meaning::Rain;
}

/// Whether it heads something that is said about the points, such as their units.
inline bool isAttribute(Meaning meaning) {
    return meaning >= Meaning::Unit;
}

/// Whether any word of the heading speaks of a date or a time.
bool mentionsTime(std::string_view heading);

/// Whether the text has letters and digits, as the names of instruments have and those of quantities seldom
/// do.
bool looksLikeCode(std::string_view text);

/// Whether a line of notes is a code such as "PZ-12" alone, or gives one as "Location: Toe drain" does.
bool namesOneInstrument(std::string_view note);

/// Whether a cell says that it is as the one above.
bool isDittoMark(std::string_view text);

/// Whether a heading is that of a code for the readings' quality, such as "QC flag".
bool namesFlag(std::string_view heading);
/// Such as "mean" or "total".
bool namesSummary(std::string_view text);

/// Whether such a heading needs another to say which point is meant.
inline bool isGeneric(Meaning meaning) {
    return meaning == Meaning::Value || meaning == Meaning::Axis;
}

/// The usual spelling of a unit, such as °C for degC or [℃]; empty if the text is no unit.
std::string unitNamed(std::string_view text);

/// The same, but any other text stays as it is.
std::string usualSpelling(std::string_view unit);

struct NameAndUnit {
    std::string name;
    std::string unit;
};

/// "PL1 (mm)" and "PL1/mm" are PL1 in mm. "Air °C" has a unit too, but keeps its name.
NameAndUnit splitHeading(std::string_view heading);

/// The same for headings that stand together: between "J1 (L)" and "J1 (R)", "J1 (M)" has no unit.
std::vector<NameAndUnit> splitHeadings(const std::vector<std::string>& headings);

/// The quantity and direction that words in the text state, if any.
PointKind kindMentioned(std::string_view text);

/// What an instrument system of that name measures, such as vertical displacement for "Levelling".
PointKind kindOfSystem(std::string_view name);

/// The chainage, the offset or both, from 0+090.5, 坝左0+090 or 坝下0+005 坝右0+040. The left bank and
/// upstream are negative. Nothing unless the whole text is understood.
std::optional<Position> parseStations(std::string_view text);

} // namespace plumbline
