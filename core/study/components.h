#pragma once

#include "core/study/predictions.h"

/// What a model that splits its predictions by cause says about one year of a point.
namespace plumbline {

/// How the movement that the loads do not explain is developing.
struct TimeEffect {
    enum class Trend { Converging, Steady, Accelerating };

    Trend trend = Trend::Steady;
    double rate = 0;        ///< Its change over the last year, in the point's unit.
    double margin = 0;      ///< Half the width of the rate's 95% interval.
    double earlierRate = 0; ///< The mean yearly change of the years before.
};
EnumNames<TimeEffect::Trend> namesOf(TimeEffect::Trend);

/// Judges the readings less their reversible parts, up to the last of them; nothing if they span under three
/// years.
///
/// A yearly change compares two months with the same two months a year earlier, so that what the model misses
/// of the seasons cancels. The scatter of the earlier changes about their own trend gives the interval. The
/// effect is accelerating if the last change exceeds in size, at the 99.8% level, that of the four years
/// before; and converging if it falls short, at the 95% level, of that of the first half of the record. The
/// first level is strict because a report judges hundreds of points, each year.
std::optional<TimeEffect> timeEffectOf(const Predictions& predictions);

struct Components {
    struct Part {
        FactorKind kind = FactorKind::Hydrostatic;
        double amplitude = 0; ///< Its range within the year.
        double share = 0;     ///< Of the sum of the amplitudes.
    };

    DayRange year;
    std::vector<Part> parts;
    std::optional<TimeEffect> timeEffect;
};

/// Nothing if the predictions are not split, or none lies in that year.
std::optional<Components> componentsOf(const Predictions& predictions, DayRange year);

/// As a part of a prediction, such as "Hydrostatic" or "Time effect".
Message partLabel(FactorKind kind);

} // namespace plumbline
