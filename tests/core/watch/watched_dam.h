#pragma once

#include "core/study/recipe_file.h"
#include "core/watch/adoption.h"
#include "core/watch/findings.h"
#include "tests/support/small_dam.h"

namespace plumbline {

/// Adds `size` to a point's readings from a day on.
inline void plantStep(Instrument& instrument, Day from, double size) {
    changeReadings(instrument, [=](Day day, double value) { return value + (day >= from ? size : 0); });
}

inline void plantDrift(Instrument& instrument, Day from, double perYear) {
    changeReadings(instrument, [=](Day day, double value) {
        return value + std::max(0, day - from) * perYear / daysPerYear;
    });
}

/// Adds `size` to the one reading that comes last up to a day, and returns that reading's day.
inline Day plantSpike(Instrument& instrument, Day upTo, double size) {
    const Day spiked = instrument.daily({earliestDay, upTo}).days.back();
    changeReadings(instrument, [=](Day day, double value) { return value + (day == spiked ? size : 0); });
    return spiked;
}

/// Repeats the last reading before a day from then on.
inline void stick(Instrument& instrument, Day from) {
    const double held = instrument.daily({earliestDay, from - 1}).values.back();
    changeReadings(instrument, [=](Day day, double value) { return day >= from ? held : value; });
}

/// Adds a reading, which must come after the rest.
inline void append(Instrument& instrument, Instant time, double value) {
    std::vector<Instant> times = *instrument.readings.times;
    std::vector<double> values = *instrument.readings.values;
    times.push_back(time);
    values.push_back(value);
    instrument.readings = {std::move(times), std::move(values)};
}

inline void dropReadings(Instrument& instrument, Day from) {
    changeReadings(instrument, [=](Day day, double value) { return day >= from ? missing : value; });
}

/// The small dam, read twice a week for five years, with the zones A–B–C and D, adopted before its last year.
struct WatchedDam {
    Record record = smallDam({.days = 1827, .interval = 3});
    Day last = record.span()->last;
    Day until = last - 365;
    Surveillance surveillance;

    Adoption prepare(Day day, std::vector<std::string> targets = {"A", "B", "C", "D"}) const {
        Zones zones;
        zones.kind = record.points.front().kind;
        zones.zoneOf = {{"A", 1}, {"B", 1}, {"C", 1}, {"D", 2}};
        return prepareAdoption(record, surveillance,
                               {{builtInRecipe("recommended"), std::move(targets)}, day, {zones}},
                               Progress{});
    }
    Findings findings(std::optional<Day> asOf = {}) const {
        return check(record, surveillance, asOf.value_or(last), Progress{});
    }
    Finding finding(std::string_view point, std::optional<Day> asOf = {}) const {
        return *findings(asOf).of(point);
    }
    void acknowledge(std::string_view point, Day day) {
        std::ranges::copy(finding(point, day).acknowledged(day, "Seen"),
                          std::back_inserter(surveillance.acknowledgements));
    }
};

/// A copy of one dam that is adopted once for all tests.
inline WatchedDam watchedDam() {
    static const WatchedDam adopted = [] {
        WatchedDam dam;
        dam.prepare(dam.until).applyTo(dam.surveillance);
        return dam;
    }();
    return adopted;
}

} // namespace plumbline
