#include "core/study/stages/load_planning.h"

#include "core/factors/temperature_lag.h"
#include "core/models/registry.h"
#include "core/study/stages/periods.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

double baseLevelFor(const Study& study, const Load* level) {
    const DayRange calibration = study.periods.calibration();
    const DailySeries seen = level ? level->daily(calibration) : DailySeries{};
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

double bestTimeConstant(FactorSetChoice choice, LoadPlan candidate, std::span<const Timeline> loads,
                        std::span<const DailySeries> targets, DayRange range) {
    std::vector<double> errors;
    for (const double timeConstant : hsttTimeConstants) {
        choice.timeConstant = timeConstant;
        candidate.terms = termsOf(choice, candidate.loads);
        const Shared table(loadFactors(candidate, loads, range));
        errors.push_back(0);
        for (const DailySeries& target : targets) {
            errors.back() += std::log(leastSquaresError(table, target));
        }
    }
    return hsttTimeConstants[std::ranges::min_element(errors) - errors.begin()];
}

int sharedLag(const Timeline& air, std::span<const DailySeries> targets, Remarks& remarks) {
    int longest = 0;
    for (const DailySeries& target : targets) {
        const Matrix nothing(std::ssize(target.days), 0);
        const LagCurve curve = temperatureLag(target.days, asVector(target.values), air, nothing);
        longest = std::max(longest, curve.mirror ? longestLag : curve.lag);
        if (curve.mirror) {
            remarks.note(Message::tr("The reservoir's season hides the temperature lag, so HTHT keeps all "
                                     "180 days. Set \"lag\" to cut it."));
        }
    }
    return targets.size() > 1 ? roundUpToBandEdge(longest) : longest;
}

} // namespace

double shareKnown(const VectorView& column, Day firstDay, std::span<const Day> days) {
    const auto known =
        std::ranges::count_if(days, [&](Day day) { return !std::isnan(column[day - firstDay]); });
    return days.empty() ? 1 : static_cast<double>(known) / static_cast<double>(days.size());
}

PlannedLoad planLoad(const Study& study, const Load& load, std::optional<double> base) {
    const DayRange calibration = study.periods.calibration();
    PlannedLoad planned{load.name, load.kind,
                        GapRule::forInterval(load.daily(calibration).usualInterval(), load.gapFill), base};
    planned.mean = meanWhereKnown(planned.timeline(study.record, study.visible().last).values(calibration));
    return planned;
}

LoadPlan planLoads(const Study& study, std::span<const std::string> targets, Remarks& remarks) {
    const Record& record = study.record;
    FactorSetChoice choice{study.recipe().factors, record.damType == DamType::Arch ? 4 : 3};
    if (choice.set == FactorSet::None) {
        return {};
    }
    const DayRange calibration = study.periods.calibration();
    const Load* level = record.load(LoadKind::Level);
    const double baseLevel = baseLevelFor(study, level);
    LoadPlan plan{.origin = latestDay};
    plan.loads.push_back(planLoad(study, *level, baseLevel));

    std::vector<DailySeries> readings;
    for (const std::string& target : targets) {
        const DailySeries all = record.point(target).daily();
        plan.origin = std::min(plan.origin, all.days.front());
        readings.push_back(all.within(calibration));
    }
    if (const Load* air = record.load(LoadKind::Air); air && wantsAir(choice.set)) {
        plan.loads.push_back(planLoad(study, *air));
        const std::vector<Timeline> timelines = plan.timelines(record, study.visible().last);
        if (!hasEnoughAir(study, timelines.back(), readings)) {
            plan.loads.pop_back();
        } else if (choice.set == FactorSet::Hstt) {
            choice.timeConstant = bestTimeConstant(choice, plan, timelines, readings, calibration);
        } else if (choice.set == FactorSet::Htht) {
            const std::optional<int> given = study.recipe().lag;
            choice.lag = given ? *given : sharedLag(timelines.back(), readings, remarks);
        }
    }
    if (wantsAir(choice.set) && !plan.load(LoadKind::Air)) {
        remarks.note(Message::tr("The air temperature is missing for much of the calibration period, so the "
                                 "seasons stand in for it."));
    }
    plan.terms = termsOf(choice, plan.loads);
    return plan;
}

} // namespace plumbline
