#include "core/study/stages/tuning_loop.h"

#include "core/tuning/northern_goshawk.h"
#include "core/tuning/particle_swarm.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// The open parameters as the unit cube that tuners search.
class SearchSpace {
public:
    explicit SearchSpace(const Study& study)
        : m_fixed(study.parameters),
          m_open(study.recipe().searched(study.request.effort, study.request.protocol)) {}

    std::span<const Parameter> open() const { return m_open; }
    Index dimensions() const { return std::ssize(m_open); }

    Parameters at(const Vector& position) const {
        Parameters values = m_fixed;
        for (Index i = 0; i < dimensions(); ++i) {
            const Parameter& open = m_open[i];
            const double along =
                std::lerp(spaced(open, open.searchFrom), spaced(open, open.searchTo), position[i]);
            const double value = open.spacing == Parameter::Spacing::Logarithmic ? std::exp(along) : along;
            values[open.key] = open.whole ? std::round(value) : value;
        }
        return values;
    }

    /// Where the standard values lie, so that tuning never does worse than not tuning.
    Vector standardPosition() const {
        Vector position(dimensions());
        for (Index i = 0; i < dimensions(); ++i) {
            position[i] = std::clamp(placeOf(m_open[i], m_open[i].standard), 0.0, 1.0);
        }
        return position;
    }

    /// 0 at the start of the parameter's range, and 1 at its end.
    static double placeOf(const Parameter& open, double value) {
        const double from = spaced(open, open.searchFrom);
        return (spaced(open, value) - from) / (spaced(open, open.searchTo) - from);
    }

private:
    static double spaced(const Parameter& parameter, double value) {
        return parameter.spacing == Parameter::Spacing::Logarithmic ? std::log(value) : value;
    }

    Parameters m_fixed;
    std::vector<Parameter> m_open;
};

/// Nothing unless the value lies at an end of its range that the user could move.
std::optional<Message> edgeNote(const Parameter& open, double value) {
    constexpr double margin = 0.01;
    const double place = SearchSpace::placeOf(open, value);
    const bool low = place < margin && open.searchFrom > open.least;
    if (!low && (place <= 1 - margin || open.searchTo >= open.most)) {
        return std::nullopt;
    }
    return (low ? Message::tr("The tuned \"%1\" lies at the bottom of its range, %2 to %3. A wider range may "
                              "do better.")
                : Message::tr("The tuned \"%1\" lies at the top of its range, %2 to %3. A wider range may do "
                              "better."))
        .arg(open.key)
        .arg(open.searchFrom)
        .arg(open.searchTo);
}

/// Rounding makes trials repeat, so each is made once.
class TrialLog {
public:
    explicit TrialLog(const Objective& objective) : m_objective(objective) {}

    double errorOf(const Parameters& parameters, const Progress& progress) {
        std::vector<double> key;
        for (const auto& [name, value] : parameters) {
            key.push_back(value);
        }
        std::unique_lock lock(m_mutex);
        if (const auto known = m_trials.find(key); known != m_trials.end()) {
            return known->second.error;
        }
        lock.unlock();
        const Objective::Trial trial = m_objective.evaluate(parameters, progress);
        lock.lock();
        m_trials.emplace(std::move(key), trial);
        return trial.error;
    }

    std::int64_t optimizerSteps() const {
        std::int64_t steps = 0;
        for (const auto& [key, trial] : m_trials) {
            steps += trial.optimizerSteps;
        }
        return steps;
    }

private:
    const Objective& m_objective;
    std::mutex m_mutex;
    std::map<std::vector<double>, Objective::Trial> m_trials;
};

} // namespace

void tuneParameters(const Study& study, const Sample& fitting, const Sample& judging, Seed seed, ModeFit& fit,
                    Remarks& remarks, const Progress& progress) {
    const SearchSpace space(study);
    fit.parameters = study.parameters;
    if (space.dimensions() == 0) {
        return;
    }
    progress.beginStage(Message::tr("Tuning"));
    const std::unique_ptr<Objective> objective =
        study.regressor->prepare(fitting, judging, seed.derive("trial"));
    TrialLog trials(*objective);
    const auto cost = [&](const Vector& position) {
        return trials.errorOf(space.at(position), progress.quietPart(0));
    };

    const SearchBudget budget = study.regressor->budget();
    const SearchOptions options{.dimensions = space.dimensions(),
                                .population = budget.population,
                                .evaluations = budget.evaluations,
                                .seed = seed.derive("search"),
                                .start = space.standardPosition()};
    const auto search = study.recipe().tuner == Tuner::Pso ? particleSwarm : northernGoshawk;
    SearchResult result = search(cost, options, progress.part(0.9));

    fit.parameters = objective->refine(space.at(result.best), space.open(), progress.quietPart(0.1));
    for (const Parameter& open : space.open()) {
        fit.tuned.push_back(open.key);
        if (const std::optional<Message> note = edgeNote(open, fit.parameters.at(open.key))) {
            fit.atEdge.push_back(open.key);
            remarks.note(*note);
        }
    }
    fit.tunerCurve = std::move(result.curve);
    remarks.work.objectiveEvaluations += result.evaluations;
    remarks.work.optimizerSteps += trials.optimizerSteps();
}

} // namespace plumbline
