#include "core/study/simulation/site_weather.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plumbline {
namespace {

double ruleLevel(const Climate& climate, Day day) {
    const Date date = dateOf(day);
    return std::lerp(climate.ruleCurve[date.month - 1], climate.ruleCurve[date.month % 12],
                     (date.day - 1) / 31.0);
}

/// From −1 in mid-January to 1 in mid-July.
double summerness(Day day) {
    return -std::cos(2 * std::numbers::pi * (day - 15) / daysPerYear);
}

} // namespace

double SiteWeather::upstreamFace(Index day, double elevation) const {
    constexpr double thermocline = 30; // Metres over which the surface's warmth fades.
    const double depth = level[day] - elevation;
    return depth <= 0 ? air[day] : std::lerp(deepWater, surfaceWater[day], std::exp(-depth / thermocline));
}

SiteWeather simulateWeather(const Climate& climate, DayRange range, Seed seed) {
    const Index length = range.length();
    const Vector spells = fadingNoise(length, 4, seed.derive("spells"));
    const Vector mildYears = fadingNoise(length, 150, seed.derive("years"));
    const Vector clouds = fadingNoise(length, 3, seed.derive("clouds"));
    const Vector wetness = fadingNoise(length, 120, seed.derive("wetness"));
    const Vector flows = fadingNoise(length, 3, seed.derive("flows"));

    SiteWeather site{Vector(length), Vector(length), Vector(length), Vector(length), climate.deepWater};
    double level = ruleLevel(climate, range.first);
    double water = climate.meanAir;
    for (Index i = 0; i < length; ++i) {
        const auto day = static_cast<Day>(range.first + i);
        const double season = summerness(day);
        site.air[i] =
            climate.meanAir + climate.airSwing * season + climate.weather * (spells[i] + mildYears[i] / 3);
        site.sunshine[i] = std::max(0.0, 3 + season + 1.5 * clouds[i]);
        water += (site.air[i] - water) / 25;
        site.surfaceWater[i] = std::max(water, 4.0);

        // The operator steers towards the rule curve, and generates less at weekends.
        const double aim = ruleLevel(climate, day) + climate.yearlyVariation * wetness[i];
        const double weekend = (day % 7 == 2 || day % 7 == 3) ? 0.5 : -0.2;
        level += (aim - level) / 15 + climate.dailyVariation * (flows[i] + weekend);
        level = std::min(level, climate.spillway);
        site.level[i] = level;
    }
    return site;
}

Vector fadingNoise(Index length, double days, Seed seed) {
    Random random(seed);
    const double memory = std::exp(-1 / days);
    Vector noise(length);
    double state = random.normal();
    for (double& value : noise) {
        state = memory * state + std::sqrt(1 - memory * memory) * random.normal();
        value = state;
    }
    return noise;
}

} // namespace plumbline
