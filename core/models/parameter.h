#pragma once

#include "core/base/message.h"

#include <map>
#include <optional>
#include <string>

namespace plumbline {

/// Values by Parameter::key.
using Parameters = std::map<std::string, double, std::less<>>;

/// The values among which a tuner looks.
struct SearchRange {
    double from = 0;
    double to = 0;
    PLUMBLINE_STORED(from, to)
    bool operator==(const SearchRange&) const = default;
};

/// One of a regressor's settings or hyperparameters. A recipe that gives its key a value fixes it.
struct Parameter {
    enum class Spacing { Linear, Logarithmic };

    std::string key; ///< As in `--set net.units=49`.
    Message label;
    Message help; ///< A tooltip, in an engineer's words.
    double standard = 0;
    /// The values that a recipe may set. If `least` is 0 and `canBeOff`, "off" stands for it.
    double least = 0;
    double most = 0;
    bool whole = false;
    bool canBeOff = false;
    /// The range that a tuner searches, unless the recipe gives another; empty if it searches none.
    double searchFrom = 0;
    double searchTo = 0;
    Spacing spacing = Spacing::Linear;
    /// Where a paper states another. The published protocol searches it.
    std::optional<SearchRange> papersRange;

    bool isTunable() const { return searchFrom < searchTo; }
};

} // namespace plumbline
