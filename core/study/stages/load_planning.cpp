#include "core/study/stages/load_planning.h"

#include "core/factors/temperature_lag.h"
#include "core/models/registry.h"
#include "core/study/stages/periods.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

DailySeries dailyLoad(const std::optional<Instrument>& load) {
    return load ? load->daily() : DailySeries{};
}

double baseLevelFor(const Study& study, const DailySeries& level) {
    const DayRange calibration = study.periods.calibration();
    const DailySeries seen = level.within(calibration);
    if (seen.empty()) {
        throw Error(
            Message::tr("This recipe needs the reservoir level, and the project has none from %1 to %2. "
                        "Import it, naming its column as the level.")
                .arg(isoDate(calibration.first))
                .arg(isoDate(calibration.last)));
    }
    const auto [lowest, highest] = std::ranges::minmax(seen.values);
    if (study.record.baseLevel && *study.record.baseLevel >= highest) {
        throw Error(Message::tr("The dam's base, at %1 m, lies above the highest reservoir level, %2 m. "
                                "Correct the base level.")
                        .arg(*study.record.baseLevel)
                        .arg(highest));
    }
    return study.record.baseLevel.value_or(lowest);
}

/// A temperature record that began late or ended early would cost more readings than it is worth.
bool hasEnoughAir(const Study& study, const Timeline& air, std::span<const DailySeries> targets) {
    constexpr double enough = 0.6;
    return std::ranges::all_of(
        std::array{study.periods.train, study.periods.validation}, [&](DayRange range) {
            return shareKnown(air.values(range), range.first, daysRead(targets, range)) >= enough;
        });
}

double meanWhereKnown(const Vector& values) {
    const std::vector<Index> known = completeRows(values);
    return known.empty() ? 0 : values(known).mean();
}

double leastSquaresError(const Shared<FactorTable>& table, const DailySeries& readings) {
    Sample sample{table};
    std::vector<double> values;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        if (table->isComplete(readings.days[i])) {
            sample.days.push_back(readings.days[i]);
            values.push_back(readings.values[i]);
        }
    }
    if (std::ssize(values) <= table->values.cols()) {
        return 1; // The same for every candidate; a later stage explains what is lacking.
    }
    sample.targets = asVector(values);
    const auto linear = regressorNamed("linear").make({});
    const Fit fit = linear->fit(sample, {standardParameters(*linear)}, Progress{});
    return validationError(sample.targets, fit.model->predict(*table, sample.days).mean);
}

double bestTimeConstant(LoadPlan candidate, const Loads& loads, std::span<const DailySeries> targets,
                        DayRange range) {
    std::vector<double> errors;
    for (const double timeConstant : hsttTimeConstants) {
        candidate.timeConstant = timeConstant;
        const Shared table(loadFactors(candidate, loads, range));
        errors.push_back(0);
        for (const DailySeries& target : targets) {
            errors.back() += std::log(leastSquaresError(table, target));
        }
    }
    return hsttTimeConstants[std::ranges::min_element(errors) - errors.begin()];
}

int sharedLag(const Timeline& air, std::span<const DailySeries> targets) {
    int longest = 0;
    for (const DailySeries& target : targets) {
        const Matrix nothing(std::ssize(target.days), 0);
        longest = std::max(longest, temperatureLag(target.days, asVector(target.values), air, nothing).lag);
    }
    return targets.size() > 1 ? roundUpToBandEdge(longest) : longest;
}

} // namespace

double shareKnown(const VectorView& column, Day firstDay, std::span<const Day> days) {
    const auto known =
        std::ranges::count_if(days, [&](Day day) { return !std::isnan(column[day - firstDay]); });
    return days.empty() ? 1 : static_cast<double>(known) / static_cast<double>(days.size());
}

Loads plannedLoads(const Study& study, const InputPlan& plan) {
    DailySeries depth = dailyLoad(study.record.level);
    for (double& value : depth.values) {
        value = std::max(0.0, value - plan.loads.baseLevel);
    }
    const DailySeries air = dailyLoad(study.record.air);
    const Day knownUntil = study.visible().last;
    return {{depth.days, depth.values, GapRule::forInterval(plan.level.interval, knownUntil)},
            {air.days, air.values, GapRule::forInterval(plan.air.interval, knownUntil)}};
}

void planLoads(const Study& study, InputPlan& plan, Remarks& remarks) {
    LoadPlan& loads = plan.loads;
    loads.set = study.recipe().factors;
    if (loads.set == FactorSet::None) {
        return;
    }
    const DayRange calibration = study.periods.calibration();
    const DailySeries level = dailyLoad(study.record.level);
    loads.baseLevel = baseLevelFor(study, level);
    loads.depthPowers = study.record.damType == DamType::Gravity ? 3 : 4;
    plan.level = {study.record.level->name, level.within(calibration).usualInterval()};
    if (study.record.air) {
        plan.air = {study.record.air->name, study.record.air->daily().within(calibration).usualInterval()};
    }

    loads.origin = latestDay;
    std::vector<DailySeries> targets;
    for (const InputSeries& target : plan.targets) {
        const DailySeries readings = study.record.point(target.name).daily();
        loads.origin = std::min(loads.origin, readings.days.front());
        targets.push_back(readings.within(calibration));
    }
    if (!wantsAir(loads.set)) {
        return;
    }
    const Loads timelines = plannedLoads(study, plan);
    loads.meanDepth = meanWhereKnown(timelines.depth.values(calibration));
    loads.meanAir = meanWhereKnown(timelines.air.values(calibration));
    loads.usesAir = hasEnoughAir(study, timelines.air, targets);
    if (!loads.usesAir) {
        remarks.note(Message::tr("The air temperature is missing for much of the calibration period, so the "
                                 "seasons stand in for it."));
    } else if (loads.set == FactorSet::Hstt) {
        loads.timeConstant = bestTimeConstant(loads, timelines, targets, calibration);
    } else if (loads.set == FactorSet::Htht) {
        loads.lag = sharedLag(timelines.air, targets);
    }
}

} // namespace plumbline
