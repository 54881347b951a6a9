#include "core/models/kernel/lssvm.h"

#include "core/models/effort.h"
#include "core/models/kernel/expansion.h"
#include "core/models/kernel/lssvm_path.h"
#include "core/models/sample_size.h"
#include "core/models/time_scale.h"

#include <mutex>

namespace plumbline {
namespace {

constexpr Index mostLssvmDays = 3000;
constexpr double widthsPerDecade = 4;
constexpr const char* penaltyKey = "lssvm.penalty";
constexpr const char* couplingKey = "lssvm.coupling";
constexpr const char* widthKey = "lssvm.width";

LssvmOptions lssvmOptions(const Parameters& parameters) {
    return {parameters.at(penaltyKey), parameters.at(couplingKey), parameters.at(widthKey)};
}

/// A sample in the scales in which the LSSVM is solved.
struct LssvmProblem {
    LssvmProblem(const Sample& whole, std::vector<Message>& notes) {
        requireLearnable(whole);
        const Sample sample = thinned(whole, mostLssvmDays, notes);
        table = sample.table;
        factors = sample.inputs();
        outputScaling = Scaling::standardising(sample.targets);
        targets = outputScaling.apply(sample.targets);
        if (sample.targets.hasNaN()) {
            notes.push_back(Message::tr("The points were not all read on the same days. The joint model used "
                                        "%1 readings on %2 days; all the points were read on %3 of them.")
                                .arg(readingCount(sample))
                                .arg(sample.days.size())
                                .arg(completeRows(sample.targets).size()));
        }
    }

    Scaling inputScaling(double timeScale) const {
        return withTimeScaled(Scaling::toUnitRange(factors), *table, timeScale);
    }

    KernelExpansion solve(const Parameters& parameters, const Progress& progress) const {
        const LssvmOptions options = lssvmOptions(parameters);
        const Scaling scaling = inputScaling(parameters.at(timeScaleKey));
        const Matrix inputs = scaling.apply(factors);
        const LssvmSolution solution = solveLssvm(inputs, targets, options, progress);
        return {scaling, outputScaling, options.width, inputs, solution.multipliers, solution.biases};
    }

    Shared<FactorTable> table;
    Matrix factors;
    Scaling outputScaling;
    Matrix targets;
};

class LssvmObjective final : public Objective {
public:
    LssvmObjective(const Regressor& regressor, LssvmProblem problem, const Sample& validation)
        : m_regressor(regressor), m_problem(std::move(problem)), m_validation(validation) {}

    Trial evaluate(const Parameters& parameters, const Progress& progress) const override {
        progress.throwIfCancelled();
        return {errorOf([&] {
            const LssvmOptions options = lssvmOptions(parameters);
            return m_problem.outputScaling.undo(
                pathAt(onLattice(options.width), onLattice(parameters.at(timeScaleKey)), progress)
                    .predict(options));
        })};
    }

    /// A compass search from the winner, first in steps of half the lattice's and then of a quarter.
    Parameters refine(const Parameters& winner, std::span<const Parameter> tuned,
                      const Progress& progress) const override {
        Parameters best = winner;
        double leastError = exactError(best, progress);
        const auto improves = [&](const Parameter& parameter, double value) {
            Parameters trial = best;
            trial[parameter.key] = std::clamp(value, parameter.searchFrom, parameter.searchTo);
            const double error = trial == best ? leastError : exactError(trial, progress);
            if (error >= leastError) {
                return false;
            }
            leastError = error;
            best = std::move(trial);
            return true;
        };
        if (const auto width = std::ranges::find(tuned, widthKey, &Parameter::key); width != tuned.end()) {
            improves(*width, onLattice(best[widthKey]));
        }
        for (const double share : {0.5, 0.25}) {
            const double step = std::pow(10, share / widthsPerDecade);
            for (const Parameter& parameter : tuned) {
                if (!improves(parameter, best[parameter.key] * step)) {
                    improves(parameter, best[parameter.key] / step);
                }
            }
        }
        return best;
    }

private:
    struct CachedPath {
        std::mutex mutex;
        std::optional<LssvmPath> path;
    };

    static double onLattice(double value) {
        return std::pow(10, std::round(widthsPerDecade * std::log10(value)) / widthsPerDecade);
    }

    double errorOf(const std::function<Matrix()>& predict) const {
        try {
            return validationError(m_validation.targets, predict());
        } catch (const Error&) {
            return std::numeric_limits<double>::infinity();
        }
    }

    double exactError(const Parameters& parameters, const Progress& progress) const {
        return errorOf([&] { return m_problem.solve(parameters, progress).apply(m_validation.inputs()); });
    }

    /// Trials need targets without gaps, and take those of the model with the standard parameters.
    const Matrix& filledTargets(const Progress& progress) const {
        const std::scoped_lock lock(m_fillMutex);
        if (!m_filled) {
            const Parameters standard = standardParameters(m_regressor);
            const Matrix inputs = m_problem.inputScaling(standard.at(timeScaleKey)).apply(m_problem.factors);
            m_filled = m_problem.targets.hasNaN()
                           ? solveLssvm(inputs, m_problem.targets, lssvmOptions(standard), progress).filled
                           : m_problem.targets;
        }
        return *m_filled;
    }

    const LssvmPath& pathAt(double width, double timeScale, const Progress& progress) const {
        std::unique_lock pathsLock(m_pathsMutex);
        CachedPath& cached = m_paths[{width, timeScale}];
        pathsLock.unlock();
        const std::scoped_lock lock(cached.mutex);
        if (!cached.path) {
            const Scaling scaling = m_problem.inputScaling(timeScale);
            cached.path.emplace(scaling.apply(m_problem.factors), filledTargets(progress),
                                scaling.apply(m_validation.inputs()), width, progress);
        }
        return *cached.path;
    }

    const Regressor& m_regressor;
    LssvmProblem m_problem;
    const Sample& m_validation;
    mutable std::mutex m_fillMutex;
    mutable std::optional<Matrix> m_filled;
    mutable std::mutex m_pathsMutex;
    mutable std::map<std::pair<double, double>, CachedPath> m_paths;
};

class LssvmRegressor final : public Regressor {
public:
    explicit LssvmRegressor(RegressorContext context) : m_context(std::move(context)) {}

    /// The box is narrower than the paper's, 0.01 to 15 for each. There a sharp, weakly penalised kernel wins
    /// on one validation period only to swing wildly in the next. Alone, the kernel must stay smooth enough
    /// to carry the response beyond the calibrated loads; behind the guard it has only local detail to add.
    std::vector<Parameter> parameters() const override {
        const bool alone = !m_context.guarded;
        std::vector<Parameter> all{
            alone ? errorPenalty(penaltyKey, 10, 0.01, 15) : errorPenalty(penaltyKey, 0.3, 1e-3, 3),
            {.key = couplingKey,
             .label = Message::tr("Coupling of the points"),
             .help = Message::tr("Higher values make the points of a joint model respond more alike."),
             .standard = 1,
             .least = 1e-3,
             .most = 1000,
             .searchFrom = 1,
             .searchTo = 15,
             .spacing = Parameter::Spacing::Logarithmic},
            alone ? kernelWidth(widthKey, 0.1, 0.01, 0.1) : kernelWidth(widthKey, 1, 0.3, 5)};
        for (Parameter& parameter : all) {
            parameter.papersRange = alone ? std::optional(SearchRange{0.01, 15}) : std::nullopt;
        }
        all.push_back(timeScale());
        return all;
    }

    SearchBudget budget() const override { return {20, byEffort(m_context.effort, 600, 6000, 20'000)}; }
    bool fitsJointly() const override { return true; }

    Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const override {
        Fit fit;
        const LssvmProblem problem(sample, fit.log.notes);
        fit.model = kernelModel(problem.solve(options.parameters, progress));
        return fit;
    }

    std::unique_ptr<Objective> prepare(const Sample& training, const Sample& validation,
                                       Seed /*seed*/) const override {
        std::vector<Message> notes;
        return std::make_unique<LssvmObjective>(*this, LssvmProblem(training, notes), validation);
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        return loadKernelModel(saved, factors, targets);
    }

private:
    RegressorContext m_context;
};

} // namespace

std::unique_ptr<Regressor> makeLssvm(const RegressorContext& context) {
    return std::make_unique<LssvmRegressor>(context);
}

} // namespace plumbline
