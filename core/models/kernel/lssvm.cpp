#include "core/models/kernel/lssvm.h"

#include "core/models/effort.h"
#include "core/models/guard.h"
#include "core/models/kernel/expansion.h"
#include "core/models/kernel/lssvm_path.h"
#include "core/models/sample_size.h"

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
        inputScaling = Scaling::toUnitRange(sample.inputs());
        outputScaling = Scaling::standardising(sample.targets);
        inputs = inputScaling.apply(sample.inputs());
        targets = outputScaling.apply(sample.targets);
        if (sample.targets.hasNaN()) {
            notes.push_back(Message::tr("The points were not all read on the same days. The joint model used "
                                        "%1 readings on %2 days; all the points were read on %3 of them.")
                                .arg(readingCount(sample))
                                .arg(sample.days.size())
                                .arg(completeRows(sample.targets).size()));
        }
    }

    KernelExpansion solve(const LssvmOptions& options, const Progress& progress) const {
        const LssvmSolution solution = solveLssvm(inputs, targets, options, progress);
        return {inputScaling, outputScaling, options.width, inputs, solution.multipliers, solution.biases};
    }

    Scaling inputScaling;
    Scaling outputScaling;
    Matrix inputs;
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
            return m_problem.outputScaling.undo(pathAt(onLattice(options.width), progress).predict(options));
        })};
    }

    /// A compass search from the winner, first in steps of half the lattice's and then of a quarter.
    Parameters refine(const Parameters& winner, const std::vector<std::string>& tuned,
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
        std::vector<Parameter> free = m_regressor.parameters();
        std::erase_if(free, [&](const Parameter& each) { return std::ranges::count(tuned, each.key) == 0; });
        if (const auto width = std::ranges::find(free, widthKey, &Parameter::key); width != free.end()) {
            improves(*width, onLattice(best[widthKey]));
        }
        for (const double share : {0.5, 0.25}) {
            const double step = std::pow(10, share / widthsPerDecade);
            for (const Parameter& parameter : free) {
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

    static double onLattice(double width) {
        return std::pow(10, std::round(widthsPerDecade * std::log10(width)) / widthsPerDecade);
    }

    double errorOf(const std::function<Matrix()>& predict) const {
        try {
            return validationError(m_validation.targets, predict());
        } catch (const Error&) {
            return std::numeric_limits<double>::infinity();
        }
    }

    double exactError(const Parameters& parameters, const Progress& progress) const {
        return errorOf(
            [&] { return m_problem.solve(lssvmOptions(parameters), progress).apply(m_validation.inputs()); });
    }

    /// Trials need targets without gaps, and take those of the model with the standard parameters.
    const Matrix& filledTargets(const Progress& progress) const {
        const std::scoped_lock lock(m_fillMutex);
        if (!m_filled) {
            const LssvmOptions standard = lssvmOptions(standardParameters(m_regressor));
            m_filled = m_problem.targets.hasNaN()
                           ? solveLssvm(m_problem.inputs, m_problem.targets, standard, progress).filled
                           : m_problem.targets;
        }
        return *m_filled;
    }

    const LssvmPath& pathAt(double width, const Progress& progress) const {
        std::unique_lock pathsLock(m_pathsMutex);
        CachedPath& cached = m_paths[width];
        pathsLock.unlock();
        const std::scoped_lock lock(cached.mutex);
        if (!cached.path) {
            cached.path.emplace(m_problem.inputs, filledTargets(progress),
                                m_problem.inputScaling.apply(m_validation.inputs()), width, progress);
        }
        return *cached.path;
    }

    const Regressor& m_regressor;
    LssvmProblem m_problem;
    const Sample& m_validation;
    mutable std::mutex m_fillMutex;
    mutable std::optional<Matrix> m_filled;
    mutable std::mutex m_pathsMutex;
    mutable std::map<double, CachedPath> m_paths;
};

class LssvmRegressor final : public Regressor {
public:
    explicit LssvmRegressor(const RegressorContext& context) : m_context(context) {}

    /// Behind the guard the box is narrower than the paper's. The ridge has taken the smooth part already,
    /// and a wide, weakly penalised kernel then wins on one validation period only to swing wildly in the
    /// next.
    std::vector<Parameter> parameters() const override {
        const bool published = m_context.asPublished;
        return {published ? errorPenalty(penaltyKey, 10, 0.01, 15) : errorPenalty(penaltyKey, 0.3, 1e-3, 3),
                {.key = couplingKey,
                 .label = Message::tr("Coupling of the points"),
                 .help = Message::tr("Higher values make the points of a joint model respond more alike."),
                 .standard = 1,
                 .least = 1e-3,
                 .most = 1000,
                 .searchFrom = published ? 0.01 : 1,
                 .searchTo = 15,
                 .spacing = Parameter::Spacing::Logarithmic},
                published ? kernelWidth(widthKey, 0.3, 0.01, 15) : kernelWidth(widthKey, 1, 0.3, 5)};
    }

    SearchBudget budget() const override { return {20, byEffort(m_context.effort, 600, 6000, 20'000)}; }
    bool fitsJointly() const override { return true; }

    Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const override {
        Fit fit;
        const LssvmProblem problem(sample, fit.log.notes);
        fit.model = kernelModel(problem.solve(lssvmOptions(options.parameters), progress));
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
    return guarded(std::make_unique<LssvmRegressor>(context), context);
}

} // namespace plumbline
