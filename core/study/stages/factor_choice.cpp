#include "core/study/stages/factor_choice.h"

#include "core/base/packing.h"
#include "core/base/parallel.h"
#include "core/screening/mrmr.h"
#include "core/screening/relieff.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// One target's column of a sample, without its gaps.
Sample readingsOfTarget(const Sample& sample, Index target) {
    const std::vector<Index> rows = completeRows(sample.targets.col(target));
    Sample single{sample.table, {}, sample.targets(rows, target)};
    for (const Index row : rows) {
        single.days.push_back(sample.days[row]);
    }
    return single;
}

FactorRanking rankFactors(Screening method, const std::string& point, const Sample& sample,
                          const Progress& progress) {
    Ranking ranking = method == Screening::Mrmr
                          ? rankByMrmr(sample.inputs(), sample.targets.col(0))
                          : rankByRelieff(sample.inputs(), sample.targets.col(0), progress);
    FactorRanking result{point, {}, std::move(ranking.relevance), std::move(ranking.redundancy)};
    for (const Index column : ranking.order) {
        result.factors.push_back(sample.table->factors[column]);
    }
    return result;
}

struct CountTrial {
    double trainingRmse = 0;
    double validationRmse = 0;
    std::int64_t optimizerSteps = 0;
};

CountTrial tryFactors(const Study& study, Sample fitting, Sample judging, std::span<const Factor> factors,
                      Seed seed, const Progress& progress) {
    fitting.table = judging.table = withFactors(*fitting.table, factors);
    const std::string key =
        fingerprintOf(fitting.table->firstDay, fitting.table->factors, fitting.table->values, fitting.days,
                      fitting.targets, judging.days, judging.targets, seed, study.recipe().regressor,
                      study.recipe().guard, study.recipe().layers, study.parameters, study.request.effort);
    return *study.cache.get<CountTrial>("count " + key, [&] {
        const Fit fit = study.regressor->fit(fitting, {study.parameters, seed, &judging, true}, progress);
        const auto errorOn = [&](const Sample& sample) {
            return validationError(sample.targets, fit.model->predict(*sample.table, sample.days).mean);
        };
        return CountTrial{errorOn(fitting), errorOn(judging), fit.optimizerSteps};
    });
}

CountCurve countCurve(const Study& study, const Sample& fitting, const Sample& judging,
                      std::span<const Factor> ranked, Seed seed, Remarks& remarks, const Progress& progress) {
    CountCurve curve{countsToTry(static_cast<int>(ranked.size()), study.regressor->budget().factorCounts)};
    curve.judgedOn = judgedPeriod(study.request.protocol);
    std::vector<std::optional<CountTrial>> trials(curve.counts.size());
    std::mutex mutex;
    parallelFor(std::ssize(trials), [&](Index i) {
        const CountTrial trial = tryFactors(study, fitting, judging, ranked.first(curve.counts[i]), seed,
                                            progress.quietPart(1.0 / static_cast<double>(trials.size())));
        // Trials end in any order, but the curve grows from the left.
        const std::scoped_lock lock(mutex);
        trials[i] = trial;
        for (std::size_t next = curve.trainingRmse.size(); next < trials.size() && trials[next]; ++next) {
            curve.trainingRmse.push_back(trials[next]->trainingRmse);
            curve.validationRmse.push_back(trials[next]->validationRmse);
            remarks.work.optimizerSteps += trials[next]->optimizerSteps;
            progress.plot(Curve::CountTraining, curve.counts[next], curve.trainingRmse.back());
            progress.plot(Curve::CountValidation, curve.counts[next], curve.validationRmse.back());
        }
    });
    curve.best = curve.counts[std::ranges::min_element(curve.validationRmse) - curve.validationRmse.begin()];
    return curve;
}

std::vector<Factor> tickedFactors(const FactorTable& table, const std::vector<std::string>& names) {
    std::vector<Factor> factors;
    for (const std::string& name : names) {
        const auto found = std::ranges::find(table.factors, name, &Factor::name);
        if (found == table.factors.end()) {
            std::vector<std::string> known(table.factors.size());
            std::ranges::transform(table.factors, known.begin(), &Factor::name);
            throw Error(
                Message::tr(
                    "The recipe keeps the factor \"%1\", which this model does not have. Choose among: %2.")
                    .arg(name)
                    .arg(Message::list(known)));
        }
        factors.push_back(*found);
    }
    return factors;
}

std::vector<Factor> unionOfBest(std::span<const FactorRanking> rankings) {
    std::vector<Factor> factors;
    for (const FactorRanking& ranking : rankings) {
        const std::size_t count = ranking.curve.counts.empty() ? ranking.factors.size() : ranking.curve.best;
        for (const Factor& factor : std::span(ranking.factors).first(count)) {
            if (std::ranges::find(factors, factor) == factors.end()) {
                factors.push_back(factor);
            }
        }
    }
    return factors;
}

} // namespace

std::vector<int> countsToTry(int factors, int budget) {
    const int points = budget > 0 ? std::min(budget, factors) : factors;
    std::vector<int> counts;
    for (int i = 1; i <= points; ++i) {
        const auto spread =
            static_cast<int>(std::lround(factors * std::pow(static_cast<double>(i) / points, 1.5)));
        counts.push_back(std::max(spread, counts.empty() ? 1 : counts.back() + 1));
    }
    return counts;
}

ModeFit chooseFactors(const Study& study, const InputPlan& plan, const Inputs& inputs, std::size_t mode,
                      CountCurves curves, Seed seed, Remarks& remarks, const Progress& progress) {
    const Recipe& recipe = study.recipe();
    const Shared<FactorTable>& table = inputs.tables[mode];
    ModeFit fit;
    if (recipe.screening != Screening::None) {
        progress.beginStage(Message::tr("Screening factors"));
        for (Index target = 0; target < std::ssize(plan.targets); ++target) {
            const std::string& point = plan.targets[target].name;
            const Progress part =
                progress.part(1.0 / static_cast<double>(plan.targets.size()),
                              plan.targets.size() > 1 ? Message::verbatim(point) : Message{});
            const auto sampleIn = [&](DayRange period) {
                return readingsOfTarget(inputs.sample(mode, table, period), target);
            };
            FactorRanking ranking =
                rankFactors(recipe.screening, point, sampleIn(study.periods.calibration()), part.part(0.05));
            if (curves == CountCurves::Compute) {
                ranking.curve =
                    countCurve(study, sampleIn(study.fittingPeriod()), sampleIn(study.judgingPeriod()),
                               ranking.factors, seed.derive(point), remarks, part.part(0.95));
            }
            fit.rankings.push_back(std::move(ranking));
        }
    }
    if (mode < recipe.keep.size() && !recipe.keep[mode].empty()) {
        fit.factors = tickedFactors(*table, recipe.keep[mode]);
    } else {
        fit.factors = fit.rankings.empty() ? table->factors : unionOfBest(fit.rankings);
    }
    return fit;
}

} // namespace plumbline
