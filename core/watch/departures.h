#pragma once

#include "core/watch/noise.h"

#include <optional>

namespace plumbline {

/// A time during which a point did not behave as its model says.
struct Departure {
    enum class Shape {
        Jump, ///< One reading, which no other has borne out.
        Step,
        Drift,
        Offset ///< It has stood far from the model for months, and came too slowly to be dated.
    };

    Shape shape = Shape::Step;
    Day since = 0;   ///< The most likely onset.
    Day raised = 0;  ///< The reading that raised the alert.
    Day renewed = 0; ///< That, or the latest gross jump since.
    std::optional<Day> ended;
    bool isGross = false;
    double size = 0; ///< From where the residuals were before it, at the latest reading that was away.
    double peak = 0; ///< The largest that it has been.
};

/// A reading that would be a step if the next ones bore it out.
struct Jolt {
    Day day = 0;
    bool rises = false;
    auto operator<=>(const Jolt&) const = default;
};

struct Watch {
    Day from = 0; ///< Earlier residuals only show how the point stood.
    Noise noise;
    double scatter = 0; ///< Of the readings about the standard statistical model; see standardScatter().
    /// The noise of what remains of the residuals without their shared part, if they have one.
    std::optional<Noise> localNoise;
    std::vector<Jolt> borneOut; ///< By the neighbours, on the same day. In order.
    double tolerance = 1;       ///< Multiplies every threshold.
};

struct Detection {
    std::vector<Departure> departures;
    std::vector<Jolt> jolts;
};

/// Judges each residual by those before it. The larger a departure, the less evidence it needs:
///
/// - a gross jump alerts at its first raw reading, and so does a jolt that the neighbours bear out;
/// - a step or a drift alerts once a test of fault_tests.h is sure of it and it is large enough to matter;
/// - an offset alerts once it has lasted for months.
///
/// The tests run on the residuals as they are, which keeps a movement that all points share, and again
/// without their shared part, which finds a smaller movement of one point. A departure lasts until the
/// readings are back.
Detection detect(ResidualsView residuals, const Watch& watch);

/// The last of those rules alone.
std::vector<Departure> findOffsets(ResidualsView residuals, const Watch& watch);

/// The days before a reading that the rules read.
inline constexpr int departureMemory = 365;

} // namespace plumbline
