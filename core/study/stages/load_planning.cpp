#include "core/study/stages/load_planning.h"

#include "core/factors/temperature_lag.h"
#include "core/models/registry.h"
#include "core/study/stages/own_terms.h"
#include "core/study/stages/periods.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

double baseLevelFor(const Study& study, const Load& level) {
    const DayRange calibration = study.periods.calibration();
    const DailySeries seen = level.daily(calibration);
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
    // No depth is negative, so with the base at the lowest level a model would not see a deeper drawdown.
    const double headroom = study.recipe().factors == FactorSet::AllLoads ? (highest - lowest) / 4 : 0;
    return study.record.baseLevel.value_or(lowest - headroom);
}

/// The days of calibration on which any target was read, and the loads chosen so far are known.
class UsableReadings {
public:
    UsableReadings(const Study& study, std::span<const DailySeries> targets)
        : m_study(&study), m_days(daysRead(targets, study.periods.calibration())) {}

    /// Whether these are at least that share of `all`, both in training and in validation.
    bool holds(double share, const UsableReadings& all) const {
        const auto inTraining = [this](const std::vector<Day>& days) {
            return std::ranges::upper_bound(days, m_study->periods.train.last) - days.begin();
        };
        return inTraining(m_days) >= share * inTraining(all.m_days) &&
               std::ssize(m_days) - inTraining(m_days) >=
                   share * (std::ssize(all.m_days) - inTraining(all.m_days));
    }

    /// Those of these on which a load is known too.
    UsableReadings with(const PlannedLoad& load) const {
        const DayRange calibration = m_study->periods.calibration();
        const Vector values = load.timeline(m_study->record, m_study->visible().last).values(calibration);
        UsableReadings kept = *this;
        std::erase_if(kept.m_days, [&](Day day) { return std::isnan(values[day - calibration.first]); });
        return kept;
    }

    /// Whether these go on to about the end of `all`.
    bool lastAsLongAs(const UsableReadings& all) const {
        constexpr int lately = 60;
        return !m_days.empty() && m_days.back() >= all.m_days.back() - lately;
    }

private:
    const Study* m_study;
    std::vector<Day> m_days;
};

/// The named sets read what they always do. Otherwise the user's choice decides, or else the quantity.
bool isWanted(const Study& study, std::span<const std::string> targets, const Load& load) {
    return !readsEveryLoad(study.recipe().factors) ||
           std::ranges::any_of(targets, [&](const std::string& target) {
               const Point& point = study.record.point(target);
               return point.loads ? std::ranges::contains(*point.loads, nameKey(load.name), nameKey)
                                  : actsOn(load.kind, point.kind.quantity);
           });
}

/// Adds the rain, the tailwater and the rest, unless their gaps would cost more readings than they are worth,
/// or they have stopped and would leave every later reading without a prediction.
void addFurtherLoads(LoadPlan& plan, const Study& study, std::span<const std::string> targets,
                     UsableReadings usable, Remarks& remarks) {
    constexpr double leastKept = 0.8;
    constexpr std::size_t mostLoads = 50;
    for (const PlannedLoad& planned : plan.loads) {
        usable = usable.with(planned);
    }
    // Each load is judged against the same readings, so that many small losses cannot add up to a large one.
    UsableReadings kept = usable;
    for (const Load& load : study.record.loads) {
        if (load.kind == LoadKind::Level || load.kind == LoadKind::Air || !isWanted(study, targets, load)) {
            continue;
        }
        const PlannedLoad planned = planLoad(study, load);
        UsableReadings next = kept.with(planned);
        if (plan.loads.size() == mostLoads) {
            remarks.note(Message::tr("A model reads at most %1 loads, and the later ones are left out. "
                                     "Choose each point's loads.")
                             .arg(mostLoads));
        } else if (next.holds(leastKept, usable) && next.lastAsLongAs(usable) &&
                   load.isInService(study.periods.validation.last + 1)) {
            plan.loads.push_back(planned);
            kept = std::move(next);
        } else {
            remarks.note(Message::tr("The load %1 is left out where it is missing for much of the "
                                     "calibration period, or at its end.")
                             .arg(load.name));
        }
    }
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
    const DailySeries seen = load.daily(calibration);
    PlannedLoad planned{load.name, load.kind, GapRule::forInterval(seen.usualInterval(), load.gapFill), base};
    if (load.gapFill == GapFill::Zero && !std::ranges::contains(seen.values, 0.0)) {
        // The site notes only the days with rain, so a gap as long as its dry season is no gap in the record.
        constexpr int longestDrySeason = 270;
        for (std::size_t i = 1; i < seen.size(); ++i) {
            const int dry = std::min(2 * (seen.days[i] - seen.days[i - 1]), longestDrySeason);
            planned.gaps.longestHold = planned.gaps.longestBridge = std::max(planned.gaps.longestBridge, dry);
        }
    }
    planned.mean = meanWhereKnown(planned.timeline(study.record, study.visible().last).values(calibration));
    return planned;
}

LoadPlan planLoads(const Study& study, std::span<const std::string> targets, Remarks& remarks) {
    const Record& record = study.record;
    const bool mayArch = record.damType == DamType::Arch || record.damType == DamType::Unstated;
    FactorSetChoice choice{study.recipe().factors, mayArch ? 4 : 3};
    if (choice.set == FactorSet::None && study.recipe().terms.empty()) {
        return {};
    }
    const DayRange calibration = study.periods.calibration();
    LoadPlan plan{.origin = latestDay};
    std::vector<DailySeries> readings;
    for (const std::string& target : targets) {
        const DailySeries all = record.point(target).daily();
        plan.origin = std::min(plan.origin, all.days.front());
        readings.push_back(all.within(calibration));
    }
    const UsableReadings usable(study, readings);

    if (choice.set == FactorSet::None) {
        addOwnTerms(plan, study);
        return plan;
    }

    if (const Load* level = record.load(LoadKind::Level); !level) {
        remarks.note(
            Message::tr("The project has no reservoir level, so the model has no hydrostatic part. If the "
                        "level was measured, import it, naming its column as the level."));
    } else if (isWanted(study, targets, *level)) {
        plan.loads.push_back(planLoad(study, *level, baseLevelFor(study, *level)));
    }
    const Load* air = record.load(LoadKind::Air);
    if (wantsAir(choice.set) && (!air || isWanted(study, targets, *air))) {
        // A temperature record that began late or ended early would cost more readings than it is worth.
        constexpr double leastKept = 0.6;
        if (air && usable.with(planLoad(study, *air)).holds(leastKept, usable)) {
            plan.loads.push_back(planLoad(study, *air));
        } else {
            remarks.note(
                Message::tr("The air temperature is missing for much of the calibration period, so the "
                            "seasons stand in for it."));
        }
    }

    if (readsEveryLoad(choice.set)) {
        choice.lagsBehindLevel = std::ranges::any_of(targets, [&](const std::string& target) {
            const Quantity quantity = record.point(target).kind.quantity;
            return quantity == Quantity::PiezometricLevel || quantity == Quantity::Seepage;
        });
        addFurtherLoads(plan, study, targets, usable, remarks);
    } else if (choice.set == FactorSet::Hstt && plan.load(LoadKind::Air)) {
        choice.timeConstant = bestTimeConstant(choice, plan, plan.timelines(record, study.visible().last),
                                               readings, calibration);
    } else if (choice.set == FactorSet::Htht && plan.load(LoadKind::Air)) {
        const std::optional<int> given = study.recipe().lag;
        choice.lag =
            given ? *given
                  : sharedLag(plan.loads.back().timeline(record, study.visible().last), readings, remarks);
    }
    plan.terms = termsOf(choice, plan.loads);
    addOwnTerms(plan, study);
    return plan;
}

} // namespace plumbline
