#include "core/watch/experience.h"

#include "core/watch/raw_readings.h"
#include "core/watch/wording.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

bool isTemperature(LoadKind kind) {
    return kind == LoadKind::Air || kind == LoadKind::Thermometer;
}

bool actsSlowly(LoadKind kind) {
    return isTemperature(kind) || kind == LoadKind::Rain;
}

LoadState stateUpTo(const Load& load, const Record& record, Day asOf) {
    constexpr double weatherMemory = 15; // Days.
    LoadState state{load.label(), load.unit, load.kind};
    const DailySeries daily = load.daily({earliestDay, asOf});
    if (daily.empty()) {
        return state;
    }
    const Timeline timeline(daily.days, daily.values,
                            GapRule::forInterval(daily.usualInterval(), load.gapFill));
    state.days = daily.span();
    state.values =
        actsSlowly(load.kind) ? timeline.filtered(state.days, weatherMemory) : timeline.values(state.days);
    if (load.kind == LoadKind::Level && record.baseLevel) {
        state.values = (state.values.array() < *record.baseLevel).select(*record.baseLevel, state.values);
    }
    state.stuck = stuckSpells(dailySpreads(load, state.days));
    state.lastReading = daily.values.back();
    return state;
}

/// A record that is beaten by a hair is no new experience.
double marginOf(LoadKind kind, double range) {
    if (isTemperature(kind)) {
        return 1.5;
    }
    return kind == LoadKind::Level || kind == LoadKind::Tailwater ? std::max(0.05, 0.01 * range)
                                                                  : 0.1 * range;
}

} // namespace

double LoadState::on(Day day) const {
    return days.empty() || day < days.first ? missing : values[std::min(day, days.last) - days.first];
}

LoadStates loadStatesOf(const Record& record, Day asOf) {
    LoadStates states;
    for (const Load& load : record.loads) {
        states.emplace(load.name, stateUpTo(load, record, asOf));
    }
    return states;
}

const LoadState* stateOf(const PlannedLoad& planned, const Record& record, const LoadStates& loads) {
    const Load* load = planned.in(record);
    return load ? &loads.at(load->name) : nullptr;
}

double Excess::share() const {
    return std::max(value - highest, lowest - value) / std::max(highest - lowest, 1e-9);
}

Message Excess::sentence(const LoadState& state) const {
    const bool high = value > highest;
    const Message what =
        actsSlowly(state.kind) ? Message::tr("%1 over the last weeks").arg(state.label) : state.label;
    return (high ? Message::tr("%1: a record high of %2 on %3, where the model has seen %4 at most.")
                 : Message::tr("%1: a record low of %2 on %3, where the model has seen %4 at least."))
        .arg(what)
        .arg(amount(value, state.unit))
        .arg(isoDate(day))
        .arg(amount(high ? highest : lowest, state.unit));
}

Experience::Experience(const FrozenModel& model, std::span<const Day> calibrated, const Record& record,
                       const LoadStates& loads) {
    for (const PlannedLoad& planned : model.plan().loads.loads) {
        if (const LoadState* state = stateOf(planned, record, loads)) {
            Excess range{.load = planned.in(record)->name, .lowest = missing, .highest = missing};
            for (const Day day : calibrated) {
                range.lowest = std::fmin(range.lowest, state->on(day));
                range.highest = std::fmax(range.highest, state->on(day));
            }
            m_ranges.push_back(range);
        }
    }
}

std::optional<Excess> Experience::excessOn(Day day, const LoadStates& loads) const {
    std::optional<Excess> furthest;
    for (const Excess& range : m_ranges) {
        const LoadState& state = loads.at(range.load);
        const double value = state.on(day);
        const double margin = marginOf(state.kind, range.highest - range.lowest);
        if (value < range.lowest - margin || value > range.highest + margin) {
            const Excess excess{range.load, day, value, range.lowest, range.highest};
            furthest = furthest && furthest->share() >= excess.share() ? furthest : excess;
        }
    }
    return furthest;
}

Message cautionAbout(const FrozenModel& model, const Record& record, const Record& imagined, Day day) {
    const Experience experience(model, model.calibration().days, record, loadStatesOf(record, model.until()));
    const LoadStates loads = loadStatesOf(imagined, day);
    const std::optional<Excess> excess = experience.excessOn(day, loads);
    return excess ? excess->sentence(loads.at(excess->load)) : Message{};
}

} // namespace plumbline
