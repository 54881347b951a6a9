#pragma once

#include "core/factors/factor_sets.h"
#include "core/models/parameter.h"
#include "core/modes/decomposition.h"
#include "core/study/protocol.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace plumbline {

enum class Neighbours { None, Zone, All, Named };
EnumNames<Neighbours> namesOf(Neighbours);

enum class Screening { None, Mrmr, Relieff };
EnumNames<Screening> namesOf(Screening);

/// What keeps a regressor that cannot extrapolate on course; see core/models/guard.h.
enum class Guard { None, Ridge };
EnumNames<Guard> namesOf(Guard);

enum class Tuner { None, Pso, Ngo };
EnumNames<Tuner> namesOf(Tuner);

/// What a model may look at. Runs of different tasks are never ranked as one.
enum class Task { Loads, CrossCheck, Forecast };
EnumNames<Task> namesOf(Task);

class Regressor;
enum class Effort;

/// A model as data: one choice for each slot of the pipeline.
struct Recipe {
    std::string name;
    Message description;
    Neighbours neighbours = Neighbours::None;
    std::vector<std::string> named;   ///< The neighbours, if the user names them.
    std::vector<std::string> exclude; ///< Points that never serve as neighbours.
    ModeOptions decomposition;
    bool decomposeNeighbours = true; ///< Otherwise every mode sees the neighbours' whole readings.
    FactorSet factors = FactorSet::None;
    std::optional<int> lag;         ///< Where HTHT is cut, in days, in place of the lag that is found.
    std::vector<std::string> terms; ///< The user's own factors, as formulas.
    bool ownPast = false;           ///< The target's previous reading is a factor.
    Screening screening = Screening::None;
    /// Factors chosen by hand for each mode, in place of the screening's. An empty list leaves a mode to it.
    std::vector<std::vector<std::string>> keep;
    Guard guard = Guard::None;
    std::string regressor = "linear";
    std::vector<std::string> layers; ///< Of the user's own network, such as "gru units=32".
    Tuner tuner = Tuner::None;
    bool joint = false;  ///< Several targets share one model.
    Parameters settings; ///< The regressor's parameters that are fixed, not left at standard or tuned.
    /// Where the tuner looks for a parameter, in place of its usual range.
    std::map<std::string, SearchRange, std::less<>> ranges;
    PLUMBLINE_STORED(name, description, neighbours, exclude, decomposition, decomposeNeighbours, factors,
                     ownPast, screening, keep, regressor, tuner, joint, settings, named, lag, terms, guard,
                     layers, ranges)

    Task task() const;
    /// Whether a guard acts. It has no effect on a regressor that extrapolates by itself.
    bool isGuarded() const;
    /// Whether its predictions follow time and the loads beyond their calibrated ranges.
    bool extrapolates() const;
    /// Whether it stands for another tool's predictions.
    bool isImported() const;
    std::unique_ptr<Regressor> makeRegressor(Effort effort) const;
    /// The parameters that its tuner searches, each with its range; none without a tuner.
    std::vector<Parameter> searched(Effort effort, Protocol protocol) const;
    /// Throws an Error that names the field and the rule that it breaks.
    void validate() const;
    bool operator==(const Recipe&) const = default;
};

} // namespace plumbline
