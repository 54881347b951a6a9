#pragma once

#include "core/base/calendar.h"

#include <optional>
#include <vector>

namespace plumbline {

/// Grades run from 1, which asks for attention, to this, the gravest.
inline constexpr int gravestGrade = 3;

/// One grade of warning index, in the point's unit.
struct Bounds {
    std::optional<double> lower;
    std::optional<double> upper;
    std::optional<double> rate; ///< The largest change in a day, either way.
    PLUMBLINE_STORED(lower, upper, rate)

    bool empty() const { return !lower && !upper && !rate; }
    bool operator==(const Bounds&) const = default;
};

/// A point's warning indices: fixed limits that need no model.
struct Limits {
    std::vector<Bounds> grades = std::vector<Bounds>(gravestGrade); ///< The mildest first.
    Day from = earliestDay; ///< Earlier crossings are history, and raise no alert.
    PLUMBLINE_STORED(grades, from)

    bool empty() const;
    /// Throws Error unless there is such a grade.
    Bounds& ofGrade(int grade);
    /// Throws Error if a lower limit is not below the upper ones, a rate is not positive, or a graver grade
    /// is the tighter.
    void validate() const;
    void checkIntact() const;
    bool operator==(const Limits&) const = default;
};

} // namespace plumbline
