#include "core/study/gains.h"

#include "core/base/packing.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace plumbline {
namespace {

std::string modelKeyOf(const StoredRun& stored) {
    const RunRequest& request = stored.run->request;
    return fingerprintOf(request.recipe, request.protocol, request.effort);
}

/// Nothing if the runs share no reading.
std::optional<Comparison> comparedIfPossible(const std::vector<StoredRun>& runs, const std::string& point) {
    try {
        return compareRuns(runs, point);
    } catch (const Error&) {
        return std::nullopt;
    }
}

double referenceError(std::span<const GainCase> reference, Seed seed) {
    double logarithms = 0;
    for (const GainCase& one : reference) {
        if (one.seed.value == seed.value) {
            return one.rmse;
        }
        logarithms += std::log(one.rmse);
    }
    return reference.empty() ? missing : std::exp(logarithms / static_cast<double>(reference.size()));
}

/// Adds the cases of one point and test period. A run that repeats an earlier one adds nothing.
void addCases(Gains& gains, const std::map<std::string, std::size_t>& modelOfRun,
              const Comparison& comparison) {
    std::vector<std::vector<GainCase>> found(gains.models.size());
    for (const ComparedRun& run : comparison.runs) {
        std::vector<GainCase>& cases = found[modelOfRun.at(run.stored.id)];
        const Seed seed = run.stored.run->request.seed;
        if (std::ranges::none_of(cases,
                                 [seed](const GainCase& one) { return one.seed.value == seed.value; })) {
            cases.push_back({run.stored.id,
                             comparison.point,
                             {run.predictions.days.front(), run.predictions.days.back()},
                             seed,
                             run.scores.rmse});
        }
        gains.seeds = std::max(gains.seeds, static_cast<int>(cases.size()));
    }
    for (std::size_t model = 0; model < found.size(); ++model) {
        for (GainCase one : found[model]) {
            one.relativeRmse = one.rmse / referenceError(found.front(), one.seed);
            gains.models[model].cases.push_back(std::move(one));
        }
    }
}

} // namespace

PooledRatio pooledRatio(std::span<const GainCase> cases) {
    std::map<std::pair<std::string, Day>, std::vector<double>> bySetting;
    for (const GainCase& one : cases) {
        if (const double logarithm = std::log(one.relativeRmse); std::isfinite(logarithm)) {
            bySetting[{one.point, one.test.first}].push_back(logarithm);
        }
    }
    if (bySetting.empty()) {
        return {};
    }
    std::vector<double> values;
    for (const std::vector<double>& seeds : bySetting | std::views::values) {
        values.push_back(asVector(seeds).mean());
    }
    const Vector sample = asVector(values.size() > 1 ? values : bySetting.begin()->second);
    const double mean = sample.mean();
    const auto count = static_cast<double>(sample.size());
    if (count < 2) {
        return {std::exp(mean)};
    }
    const double error = std::sqrt((sample.array() - mean).square().sum() / (count - 1) / count);
    const double reach = error * boost::math::quantile(boost::math::students_t(count - 1), 0.975);
    return {std::exp(mean), std::exp(mean - reach), std::exp(mean + reach)};
}

std::vector<Message> Gains::notes() const {
    std::vector<Message> all{
        Message::tr("Points: %1. Test periods: %2. Seeds: %3.").arg(points.size()).arg(periods).arg(seeds)};
    if (points.size() > 1 || periods > 1) {
        all.push_back(Message::tr("Geometric means, with 95% intervals over the points and periods. Points "
                                  "that move together make an interval too narrow."));
    } else if (seeds > 1) {
        all.push_back(Message::tr("Geometric means, with 95% intervals over the seeds alone."));
    } else {
        all.push_back(Message::tr("One point, period and seed give no interval."));
    }
    for (const ModelGains& model : models) {
        if (std::isnan(pooledRatio(model.cases).mean)) {
            all.push_back(Message::tr("%1 has no ratio: no test of it starts on the same day as one of %2.")
                              .arg(model.first.name)
                              .arg(models.front().first.name));
        }
    }
    return all;
}

std::vector<std::vector<StoredRun>> byTestPeriod(const std::vector<StoredRun>& runs,
                                                 const std::string& point) {
    std::map<Day, std::vector<StoredRun>> sets;
    for (const StoredRun& stored : runs) {
        if (const PointResult* result = stored.run->resultOf(point); result && result->test.n > 0) {
            sets[stored.run->periodsOf(point).test.first].push_back(stored);
        }
    }
    const auto values = sets | std::views::values;
    return {values.begin(), values.end()};
}

Gains gainsOf(const std::vector<StoredRun>& runs, std::string_view reference) {
    std::vector<StoredRun> ordered = runs;
    std::ranges::stable_partition(ordered, [reference](const StoredRun& one) { return one.id == reference; });
    Gains gains;
    std::map<std::string, std::size_t> modelOfKey;
    std::map<std::string, std::size_t> modelOfRun;
    for (const StoredRun& stored : ordered) {
        const auto [entry, isNew] = modelOfKey.try_emplace(modelKeyOf(stored), gains.models.size());
        modelOfRun[stored.id] = entry->second;
        if (isNew) {
            gains.models.push_back({stored});
        }
    }
    for (const std::string& point : pointsOfRuns(runs)) {
        int periods = 0;
        for (const std::vector<StoredRun>& set : byTestPeriod(runs, point)) {
            if (const std::optional<Comparison> comparison = comparedIfPossible(set, point)) {
                addCases(gains, modelOfRun, *comparison);
                ++periods;
            }
        }
        if (periods > 0) {
            gains.points.push_back(point);
            gains.periods = std::max(gains.periods, periods);
        }
    }
    if (gains.points.empty()) {
        throw Error(Message::tr("None of the chosen runs was tested. Choose other runs."));
    }
    return gains;
}

} // namespace plumbline
