#include "core/watch/warning_indices.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace plumbline {
namespace {

using Bound = std::optional<double> Bounds::*;

/// Logs a reading that passes a bound of some grade. `outwards` is the sign of the way beyond it.
bool logIfBeyond(CrossingLog& log, Reading reading, const Limits& limits, Bound bound, double outwards) {
    std::optional<double> mildest;
    int gravest = 0;
    for (int grade = 1; grade <= gravestGrade; ++grade) {
        const std::optional<double> limit = limits.grades[grade - 1].*bound;
        // Offsets and differences leave rounding errors, and a reading on the limit is within it.
        if (limit && outwards * (reading.value - *limit) > 1e-10 * std::max(1.0, std::abs(*limit))) {
            mildest = mildest.value_or(*limit);
            gravest = grade;
        }
    }
    if (mildest) {
        log.beyond(reading, *(limits.grades[gravest - 1].*bound), reading.value - *mildest, gravest);
    }
    return mildest.has_value();
}

using PerGrade = std::array<double, gravestGrade>;

Vector valuesOf(std::span<const Reading> readings) {
    Vector values(std::ssize(readings));
    std::ranges::transform(readings, values.begin(), &Reading::value);
    return values;
}

PerGrade aboveMean(const Vector& values, PerGrade deviations) {
    const auto count = static_cast<double>(values.size());
    for (double& limit : deviations) {
        limit = values.mean() + limit * standardDeviation(values) * std::sqrt(count / (count - 1));
    }
    return deviations;
}

/// Of the years that have readings in all four quarters.
Vector yearlyMaxima(std::span<const Reading> readings) {
    struct Year {
        double highest = -std::numeric_limits<double>::infinity();
        std::set<int> quarters;
    };
    std::map<int, Year> years;
    for (const Reading& reading : readings) {
        const Date date = dateOf(dayOf(reading.time));
        Year& year = years[date.year];
        year.highest = std::max(year.highest, reading.value);
        year.quarters.insert((date.month - 1) / 3);
    }
    std::vector<double> maxima;
    for (const auto& [number, year] : years) {
        if (year.quarters.size() == 4) {
            maxima.push_back(year.highest);
        }
    }
    return asVector(maxima);
}

PerGrade upperLimits(std::span<const Reading> readings, LimitMethod method, const std::string& name) {
    constexpr Index fewestYears = 3;
    const Vector values = valuesOf(readings);
    if (method == LimitMethod::Extremes) {
        const double highest = values.maxCoeff();
        const double range = highest - values.minCoeff();
        return {highest, highest + 0.1 * range, highest + 0.25 * range};
    }
    if (method == LimitMethod::Sigma) {
        return aboveMean(values, {2, 3, 4});
    }
    const Vector maxima = yearlyMaxima(readings);
    if (maxima.size() < fewestYears) {
        throw Error(
            Message::tr("%1 has %2 whole years of readings, and the small-probability method needs %3.")
                .arg(name)
                .arg(maxima.size())
                .arg(fewestYears));
    }
    return aboveMean(maxima, {1.644854, 2.326348, 3.090232});
}

/// Up, to a thousandth of the power of ten below `scale`.
double roundedUp(double value, double scale) {
    const double steps = std::pow(10, 3 - std::floor(std::log10(scale)));
    return std::ceil(value * steps - 1e-6) / steps;
}

std::vector<Reading> changed(std::vector<Reading> readings, double (*change)(double)) {
    for (Reading& reading : readings) {
        reading.value = change(reading.value);
    }
    return readings;
}

double sizeOf(double value) {
    return std::abs(value);
}

} // namespace

LimitCrossings crossingsOf(const Instrument& instrument, const Limits& limits, DayRange judged) {
    // The first rate needs the reading before, however long ago that was.
    const std::vector<Reading> readings = rawReadings(instrument, {earliestDay, judged.last});
    const std::vector<Reading> rates = changed(dailyRates(readings), sizeOf);
    CrossingLog ofValue;
    CrossingLog ofRate;
    for (auto i =
             std::ranges::lower_bound(readings, startOf(judged.first), {}, &Reading::time) - readings.begin();
         i < std::ssize(readings); ++i) {
        if (!logIfBeyond(ofValue, readings[i], limits, &Bounds::upper, 1) &&
            !logIfBeyond(ofValue, readings[i], limits, &Bounds::lower, -1)) {
            ofValue.within(readings[i].time);
        }
        if (!logIfBeyond(ofRate, rates[i], limits, &Bounds::rate, 1)) {
            ofRate.within(readings[i].time);
        }
    }
    return {ofValue.crossings(), ofRate.crossings()};
}

EnumNames<LimitMethod> namesOf(LimitMethod /*tag*/) {
    return {{LimitMethod::Extremes, "extremes", Message::tr("Past extremes")},
            {LimitMethod::Sigma, "sigma", Message::tr("Mean ± kσ")},
            {LimitMethod::Probability, "probability", Message::tr("Small probability")}};
}

std::vector<Bounds> proposeLimits(const Instrument& instrument, LimitMethod method, Day until) {
    constexpr std::size_t fewestReadings = 12;
    const std::vector<Reading> readings = rawReadings(instrument, {earliestDay, until});
    if (readings.size() < fewestReadings) {
        throw Error(Message::tr("%1 has %2 readings, and limits can be proposed from %3 or more.")
                        .arg(instrument.name)
                        .arg(readings.size())
                        .arg(fewestReadings));
    }
    const Vector values = valuesOf(readings);
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double range = highest - lowest;
    if (range == 0) {
        throw Error(Message::tr("%1 has never changed, so its past suggests no limit. Set one yourself.")
                        .arg(instrument.name));
    }
    const std::vector<Reading> rates = changed(dailyRates(readings), sizeOf);
    const PerGrade upper = upperLimits(readings, method, instrument.name);
    const PerGrade lower =
        upperLimits(changed(readings, [](double value) { return -value; }), method, instrument.name);
    const PerGrade rate = upperLimits(std::span(rates).subspan(1), method, instrument.name);
    std::vector<Bounds> grades(gravestGrade);
    for (std::size_t i = 0; i < grades.size(); ++i) {
        grades[i] = {0 - roundedUp(lower[i], range), roundedUp(upper[i], range),
                     rate[i] > 0 ? std::optional(roundedUp(rate[i], rate[i])) : std::nullopt};
    }
    return grades;
}

} // namespace plumbline
