#pragma once

#include "core/models/regressor.h"

#include <functional>

namespace plumbline {

/// How a run wants its regressor to behave.
struct RegressorContext {
    Effort effort = Effort::Standard;
    /// Keep to the papers' search ranges, and add no guard against extrapolation.
    bool asPublished = false;
};

struct RegressorEntry {
    std::string name; ///< In recipes.
    Message label;
    std::function<std::unique_ptr<Regressor>(const RegressorContext&)> make;
};

/// Every regressor. A new one takes its own file and one line in this list.
const std::vector<RegressorEntry>& regressors();

/// Throws an Error that lists the names.
const RegressorEntry& regressorNamed(std::string_view name);

} // namespace plumbline
