#pragma once

#include "core/record/record.h"

#include <functional>

/// The formulas of derived points, such as `([UP1] - [tailwater]) / ([level] - [tailwater])`. A series stands
/// in square brackets, by its name; a load of which there is only one may also go by its kind.
namespace plumbline {

/// The formula with each bracketed name, brackets included, replaced by what `spell` gives for it.
/// Throws Error if a bracket is not closed.
std::string withNamesSpelt(std::string_view formula,
                           const std::function<std::string(const std::string&)>& spell);

/// The series that a formula calls by that name. Throws Error if there is none.
const Instrument& sourceNamed(const Record& record, std::string_view name);

/// The series that a formula names, each once, in order.
std::vector<const Instrument*> sourcesOf(const Record& record, std::string_view formula);

/// Whether `point` is `series`, or is derived from it through any number of formulas.
bool restsOn(const Record& record, const Point& point, const Instrument& series);

/// Whether the readings of one point hold those of the other, so that neither is evidence about the other:
/// they are copies, one is derived from the other, or both are derived from one point.
bool shareReadings(const Record& record, const Point& one, const Point& other);

} // namespace plumbline
