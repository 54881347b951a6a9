#include "core/watch/experience.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

LoadStates LoadStates::on(std::span<const Day> days, const Record& record, const InputPlan& plan) {
    constexpr double weatherMemory = 15; // Days.
    LoadStates loads{Vector::Constant(std::ssize(days), missing),
                     Vector::Constant(std::ssize(days), missing)};
    if (days.empty()) {
        return loads;
    }
    const DayRange range{days.front(), days.back()};
    const Eigen::ArrayXi rows = Eigen::Map<const Eigen::ArrayXi>(days.data(), std::ssize(days)) - range.first;
    if (const PlannedLoad* planned = plan.loads.load(LoadKind::Level)) {
        PlannedLoad aboveDatum = *planned;
        aboveDatum.base.reset();
        const Vector level = aboveDatum.timeline(record, latestDay).values(range)(rows);
        const double base = record.baseLevel.value_or(-std::numeric_limits<double>::infinity());
        loads.level = (level.array() < base).select(base, level);
    }
    if (const PlannedLoad* air = plan.loads.load(LoadKind::Air)) {
        loads.weather = air->timeline(record, latestDay).filtered(range, weatherMemory)(rows);
    }
    return loads;
}

Experience Experience::of(const LoadStates& loads) {
    using Eigen::PropagateNumbers;
    return {loads.level.minCoeff<PropagateNumbers>(), loads.level.maxCoeff<PropagateNumbers>(),
            loads.weather.minCoeff<PropagateNumbers>(), loads.weather.maxCoeff<PropagateNumbers>()};
}

Message Experience::excess(const LoadStates& loads, Index row) const {
    // A record that is beaten by a hair is no new experience.
    const double levelMargin = std::max(0.05, 0.01 * (highestLevel - lowestLevel));
    constexpr double weatherMargin = 1.5;
    if (const double level = loads.level[row];
        level < lowestLevel - levelMargin || level > highestLevel + levelMargin) {
        return Message::tr("The level, %1 m, lies outside the %2 to %3 m that the model has seen.")
            .arg(level, 2)
            .arg(lowestLevel, 2)
            .arg(highestLevel, 2);
    }
    if (const double weather = loads.weather[row];
        weather < coldest - weatherMargin || weather > warmest + weatherMargin) {
        return Message::tr(
                   "The air of the last weeks, %1 °C, lies outside the %2 to %3 °C that the model has seen.")
            .arg(weather, 1)
            .arg(coldest, 1)
            .arg(warmest, 1);
    }
    return {};
}

} // namespace plumbline
