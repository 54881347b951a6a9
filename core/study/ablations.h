#pragma once

#include "core/study/run.h"

namespace plumbline {

/// A set of runs that shows what each part of a model is worth.
enum class Ablation {
    ArchDam,    ///< The arch-dam paper's M0 to M13, and M11 to M13 on the loads alone.
    GravityDam, ///< The gravity-dam paper's four models.
    Stages      ///< One recipe, and the same with each of its stages switched off in turn.
};
EnumNames<Ablation> namesOf(Ablation);

struct NamedRecipe {
    std::string name; ///< Of its runs.
    Recipe recipe;
};

struct NamedRequest {
    std::string name;
    RunRequest request;
};

/// The models of an ablation, with the one that the others are measured against first. Only Ablation::Stages
/// reads `whole`.
std::vector<NamedRecipe> ablationModels(Ablation ablation, const Recipe& whole);

struct AblationRequest {
    std::vector<NamedRecipe> models;
    RunRequest base; ///< The points, periods, protocol, effort and first seed.
    int seeds = 1;
    /// If set, each of that many back-test years takes the place of the base's test period.
    std::optional<int> years;
};

inline constexpr int mostSeeds = 100;

/// One whole set of models after another: for each test period, each consecutive seed. Throws Error if the
/// request cannot be met.
std::vector<NamedRequest> ablationRuns(const Record& record, const AblationRequest& request,
                                       std::vector<Message>& notes);

/// The runs that differ in their seeds alone, in sets of two or more.
std::vector<std::vector<StoredRun>> seedRepeats(const std::vector<StoredRun>& runs);

} // namespace plumbline
