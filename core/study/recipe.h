#pragma once

#include "core/factors/factor_sets.h"
#include "core/models/parameter.h"
#include "core/modes/decomposition.h"

#include <map>
#include <string>
#include <vector>

namespace plumbline {

enum class Neighbours { None, Zone, All };
EnumNames<Neighbours> namesOf(Neighbours);

enum class Screening { None, Mrmr, Relieff };
EnumNames<Screening> namesOf(Screening);

enum class Tuner { None, Pso, Ngo };
EnumNames<Tuner> namesOf(Tuner);

/// What a model may look at. Runs of different tasks are never ranked as one.
enum class Task { Loads, CrossCheck, Forecast };
EnumNames<Task> namesOf(Task);

/// A model as data: one choice for each slot of the pipeline.
struct Recipe {
    std::string name;
    Message description;
    Neighbours neighbours = Neighbours::None;
    std::vector<std::string> exclude; ///< Points that never serve as neighbours.
    ModeOptions decomposition;
    bool decomposeNeighbours = true; ///< Otherwise every mode sees the neighbours' whole readings.
    FactorSet factors = FactorSet::None;
    bool ownPast = false; ///< The target's previous reading is a factor.
    Screening screening = Screening::None;
    /// Factors chosen by hand for each mode, in place of the screening's. An empty list leaves a mode to it.
    std::vector<std::vector<std::string>> keep;
    std::string regressor = "linear";
    Tuner tuner = Tuner::None;
    bool joint = false;  ///< Several targets share one model.
    Parameters settings; ///< The regressor's parameters that are fixed, not left at standard or tuned.
    PLUMBLINE_STORED(name, description, neighbours, exclude, decomposition, decomposeNeighbours, factors,
                     ownPast, screening, keep, regressor, tuner, joint, settings)

    Task task() const;
    /// Throws an Error that names the field and the rule that it breaks.
    void validate() const;
    bool operator==(const Recipe&) const = default;
};

} // namespace plumbline
