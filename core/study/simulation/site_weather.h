#pragma once

#include "core/base/calendar.h"
#include "core/base/numbers.h"
#include "core/base/seed.h"

#include <array>

namespace plumbline {

/// The climate of a simulated site, and how its reservoir is run.
struct Climate {
    double meanAir = 0;                 ///< °C.
    double airSwing = 0;                ///< Half the difference between summer and winter.
    double weather = 0;                 ///< The standard deviation of warm and cold spells.
    double deepWater = 0;               ///< The temperature at the bottom of the reservoir.
    std::array<double, 12> ruleCurve{}; ///< The level aimed at on the first of each month, m.
    double yearlyVariation = 0;         ///< By how much wet and dry years miss it, m.
    double dailyVariation = 0;          ///< The daily change from floods and generation, m.
    double spillway = 0;                ///< The level is never higher.
};

/// What a simulated dam is exposed to, day by day.
struct SiteWeather {
    Vector level;
    Vector air;
    Vector sunshine;     ///< Extra warmth of the downstream face, which no instrument records.
    Vector surfaceWater; ///< Temperature.
    double deepWater = 0;

    /// The temperature of the upstream face at an elevation: of the water below the level, else of the air.
    double upstreamFace(Index day, double elevation) const;
};

SiteWeather simulateWeather(const Climate& climate, DayRange range, Seed seed);

/// Stationary noise with a standard deviation of 1 whose memory fades over `days`.
Vector fadingNoise(Index length, double days, Seed seed);

} // namespace plumbline
