#pragma once

#include "core/models/regressor.h"

#include <functional>

namespace plumbline {

/// How a run wants its regressor to behave.
struct RegressorContext {
    Effort effort = Effort::Standard;
    /// A ridge takes the linear part of the response; see guard.h. It is for those that cannot extrapolate.
    bool guarded = false;
    std::vector<std::string> layers; ///< Of the user's own network.
};

struct RegressorEntry {
    std::string name; ///< In recipes.
    Message label;
    std::function<std::unique_ptr<Regressor>(const RegressorContext&)> makeBare;
    /// Whether it follows time and the loads beyond their calibrated ranges by itself.
    bool extrapolates = true;

    /// Behind the guard, if the context asks for that and the regressor needs it.
    std::unique_ptr<Regressor> make(const RegressorContext& context) const;
};

/// Every regressor. A new one takes its own file and one line in this list.
const std::vector<RegressorEntry>& regressors();

/// The regressor of a run that holds another tool's predictions. It has a name but cannot fit or predict, so
/// regressors() leaves it out.
inline constexpr std::string_view importedRegressor = "imported";
/// The regressor that is built from a recipe's layers.
inline constexpr std::string_view ownNetworkRegressor = "own-network";

/// Throws an Error that lists the names.
const RegressorEntry& regressorNamed(std::string_view name);

} // namespace plumbline
