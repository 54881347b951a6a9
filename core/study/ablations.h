#pragma once

#include "core/study/run.h"

namespace plumbline {

/// A set of runs that shows what each part of a model is worth.
enum class Ablation {
    ArchDam,    ///< The arch-dam paper's M0 to M13.
    GravityDam, ///< The gravity-dam paper's four models.
    Stages      ///< One run with each of its stages switched off in turn.
};

struct NamedRequest {
    std::string name;
    RunRequest request;
};

/// The runs of an ablation, on the points, periods and protocol of `base`. The set is repeated for `seeds`
/// consecutive seeds from the base's, one whole set after another. With Ablation::Stages the base is a run
/// that exists, so it is itself repeated only for the further seeds.
std::vector<NamedRequest> ablationRuns(Ablation ablation, const NamedRequest& base, int seeds);

/// The runs that differ in their seeds alone, in sets of two or more.
std::vector<std::vector<StoredRun>> seedRepeats(const std::vector<StoredRun>& runs);

} // namespace plumbline
