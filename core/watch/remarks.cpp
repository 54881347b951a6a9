#include "core/watch/remarks.h"

#include "core/base/parallel.h"
#include "core/study/pipeline.h"
#include "core/watch/clock.h"
#include "core/watch/wording.h"

namespace plumbline {
namespace {

/// A load is read more often than the points, and may have peaked between their rounds.
Excess atItsPeak(Excess excess, const LoadState& load) {
    constexpr int longestRound = 31;
    const double sign = excess.value > excess.highest ? 1 : -1;
    const Day last = std::min(excess.day + longestRound, load.days.last);
    for (Day day = excess.day - longestRound; day <= last; ++day) {
        if (sign * load.on(day) > sign * excess.value) {
            excess.day = day;
            excess.value = load.on(day);
        }
    }
    return excess;
}

/// For each load and side, the furthest that it has been beyond any model's experience.
void addRecordLoads(std::vector<Message>& notes, const Tracks& tracks, const LoadStates& loads) {
    std::map<std::pair<std::string, bool>, Excess> furthest;
    for (const auto& [point, track] : tracks) {
        for (const Excess& excess : track.excesses) {
            const bool high = excess.value > excess.highest;
            const auto rank = [high](const Excess& one) {
                return high ? std::pair(one.value, one.highest) : std::pair(-one.value, -one.lowest);
            };
            Excess& held = furthest.try_emplace({excess.load, high}, excess).first->second;
            held = rank(excess) > rank(held) ? excess : held;
        }
    }
    for (const auto& [key, excess] : furthest) {
        const LoadState& load = loads.at(excess.load);
        notes.push_back(atItsPeak(excess, load).sentence(load));
    }
}

void addFutureReadings(std::vector<Message>& notes, const Occasion& occasion) {
    const Day present = std::max(today(), occasion.asOf);
    std::vector<std::string> names;
    Day furthest = present;
    for (const Instrument* instrument : occasion.record.instruments()) {
        if (const DailySeries later = instrument->daily({present + 1, latestDay}); !later.empty()) {
            names.push_back(instrument->name);
            furthest = std::max(furthest, later.days.back());
        }
    }
    if (!names.empty()) {
        notes.push_back(
            Message::tr(
                "Readings of %1 are dated in the future, up to %2, and are not judged. Check their dates.")
                .arg(someOf(names))
                .arg(isoDate(furthest)));
    }
}

void addEditedModels(std::vector<Message>& notes, const Occasion& occasion, const Tracks& tracks) {
    std::vector<std::string> edited;
    for (const auto& [point, track] : tracks) {
        edited.push_back(point);
    }
    parallelFor(std::ssize(edited), [&](Index i) {
        if (!isOutOfDate(*occasion.surveillance.modelOf(edited[i])->frozen.run, occasion.record)) {
            edited[i].clear();
        }
    });
    std::erase(edited, "");
    if (!edited.empty()) {
        notes.push_back(Message::tr("Readings or loads that the models of %1 were calibrated on have "
                                    "since been edited. Adopt them again.")
                            .arg(someOf(edited)));
    }
}

} // namespace

std::vector<Message> remarksOn(const Occasion& occasion, const Tracks& tracks) {
    std::vector<Message> notes;
    if (!occasion.surveillance.isSetUp()) {
        notes.push_back(Message::tr(
            "This project has neither an adopted model nor a limit, so the dam is not being watched."));
    }
    addRecordLoads(notes, tracks, occasion.loads);
    for (const auto& [name, load] : occasion.loads) {
        if (!load.stuck.empty() && load.stuck.back().last == load.days.last) {
            notes.push_back(describeStuck(load, load.stuck.back()));
        }
    }
    addFutureReadings(notes, occasion);
    addEditedModels(notes, occasion, tracks);
    return notes;
}

} // namespace plumbline
