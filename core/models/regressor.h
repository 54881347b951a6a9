#pragma once

#include "core/base/bundle.h"
#include "core/base/progress.h"
#include "core/base/seed.h"
#include "core/factors/factor_table.h"
#include "core/models/parameter.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace plumbline {

enum class Effort { Quick, Standard, Thorough };
EnumNames<Effort> namesOf(Effort);

/// Dated factors and the targets to learn from them.
struct Sample {
    /// Complete on each of `days`. A regressor reads no row later than the day that it fits or predicts.
    Shared<FactorTable> table;
    std::vector<Day> days; ///< Increasing.
    Matrix targets;        ///< A row for each day and a column for each target; `missing` where not read.

    Matrix inputs() const { return table->on(days); }
};

/// A prediction split by cause. The parts sum to it. There is always one for FactorKind::Ageing, the
/// irreversible part, which holds the constant.
using Parts = std::map<FactorKind, Vector>;
Vector sumOf(const Parts& parts);

struct ModelOutput {
    Matrix mean;              ///< A row for each day and a column for each target.
    Matrix variance;          ///< Of a new reading, as back-tests found it; empty if the model has none.
    std::vector<Parts> parts; ///< One for each target; empty if the model has none.
    Matrix guarded;           ///< The part of `mean` that a guard's ridge gives; empty without a guard.
};

/// A fitted regressor. It is immutable, so threads may share it.
class Model {
public:
    virtual ~Model() = default;

    /// `table` has the factors that the model was fitted on, complete on each of `days`.
    /// A day's prediction does not depend on which other days are asked for.
    virtual ModelOutput predict(const FactorTable& table, std::span<const Day> days) const = 0;
    /// Plain arrays from which Regressor::load() rebuilds a model that predicts the same.
    virtual Bundle save() const = 0;
};

/// What a training leaves to look at. Regressors fill in what they have.
struct TrainingLog {
    std::vector<double> trainingLoss; ///< For each epoch.
    std::vector<double> validationLoss;
    std::vector<double> attention; ///< Mean weight of each day of the window, oldest first.
    std::vector<Message> notes;    ///< Fallbacks taken, and anything else that the user should know.
    bool stoppedAtCap = false;     ///< The validation loss was still falling in the last epoch allowed.
    PLUMBLINE_STORED(trainingLoss, validationLoss, attention, notes, stoppedAtCap)
};

struct FitOptions {
    Parameters parameters; ///< A value for each of the regressor's parameters.
    Seed seed;
    /// Later readings for early stopping, or null. The final fit has none.
    const Sample* validation = nullptr;
    /// The fit only serves to compare candidates, so an iterative regressor may stop sooner.
    bool brief = false;
};

struct Fit {
    std::shared_ptr<const Model> model;
    /// Values that validation has settled for the final fit, such as the best number of epochs.
    Parameters settled;
    TrainingLog log;
    std::int64_t optimizerSteps = 0;
};

/// What a tuner minimises. It owns whatever it caches, and may be called from several threads at once.
class Objective {
public:
    struct Trial {
        double error = 0; ///< validationError() of a fit with these parameters; infinite if it failed.
        std::int64_t optimizerSteps = 0;
    };

    virtual ~Objective() = default;
    virtual Trial evaluate(const Parameters& parameters, const Progress& progress) const = 0;
    /// If evaluate() approximates, polishes the tuner's winner exactly. Only the `tuned` may change, each
    /// within its search range.
    virtual Parameters refine(const Parameters& winner, std::span<const Parameter> /*tuned*/,
                              const Progress& /*progress*/) const {
        return winner;
    }
};

/// How much searching a regressor can afford. Budgets count evaluations, never seconds.
struct SearchBudget {
    int population = 20;
    int evaluations = 6000; ///< In all, for one tuning.
    int factorCounts = 0;   ///< The number of points on a count curve; 0 for all.
};

/// One kind of model. The pipeline knows regressors through this contract alone.
class Regressor {
public:
    virtual ~Regressor() = default;

    virtual std::vector<Parameter> parameters() const { return {}; }
    virtual SearchBudget budget() const { return {}; }
    /// The days of factors that one prediction reads, ending on the predicted day.
    virtual int window(const Parameters& /*parameters*/) const { return 1; }
    /// Whether fit() takes several targets at once. Otherwise it gets one, with no gaps.
    virtual bool fitsJointly() const { return false; }

    /// Throws Error if the sample is too small or too large for it, or if training fails.
    virtual Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const = 0;
    /// By default each trial is a brief fit. The samples and the regressor outlive the objective.
    virtual std::unique_ptr<Objective> prepare(const Sample& training, const Sample& validation,
                                               Seed seed) const;
    /// Checks every shape and index against the number of factors and targets; throws damagedData().
    virtual std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const = 0;
};

/// Each parameter at its standard value.
Parameters standardParameters(const Regressor& regressor);

/// Each target's RMSE over the readings that it has, averaged over the targets that have any.
double validationError(const MatrixView& measured, const MatrixView& predicted);

} // namespace plumbline
