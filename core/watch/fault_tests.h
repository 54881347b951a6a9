#pragma once

#include "core/watch/noise.h"

#include <cmath>
#include <optional>

namespace plumbline {

/// What is new in a residual: its distance from what the earlier ones led us to expect.
struct Innovation {
    double value = 0;
    double deviation = 0;
};

/// The hypothesis that a step or a steady drift began on some day, with the evidence for it so far.
struct Fault {
    Day onset = 0;
    int readings = 0;       ///< Since then.
    double match = 0;       ///< The sum of its signature times the innovations, over their variance.
    double information = 0; ///< The same sum of its signature squared.
    double level = 0;       ///< How much of a unit fault the filter has taken for each part of the noise.
    double disturbance = 0;

    /// The most likely height of the step, or rate of the drift in a day.
    double size() const { return match / information; }
    /// That size in its standard errors. Its square is twice the logarithm of the likelihood ratio.
    double score() const { return information > 0 ? std::abs(match) / std::sqrt(information) : 0; }
};

/// Generalised likelihood-ratio tests for a step and for a drift of unknown size and onset.
///
/// A Kalman filter whitens the residuals. A fault would leave a known signature in its innovations, which
/// fades as the filter takes the fault for noise. Each hypothesis follows its own signature and matches it
/// with the innovations. So on a smooth series the tests attend to changes, and on a rough one to means.
class FaultTests {
public:
    struct Horizon {
        Day from = earliestDay; ///< Earlier residuals only teach the filter.
        int stepReadings = 0;   ///< A hypothesis is dropped once it is older than this.
        int driftDays = 0;
        int driftSpacing = 14; ///< The days between the onsets that are tried.
    };

    FaultTests(const Noise& noise, Horizon horizon);

    /// Residuals must come in order of their days.
    Innovation observe(const Residual& residual);
    /// Takes the last residual for the new level, and drops every hypothesis.
    void settle();

    /// Oldest first.
    const std::vector<Fault>& steps() const { return m_steps; }
    const std::vector<Fault>& drifts() const { return m_drifts; }

private:
    void renewHypotheses(Day day, int elapsed);

    Noise m_noise;
    Horizon m_horizon;
    std::optional<Residual> m_last;
    Eigen::Vector2d m_state = Eigen::Vector2d::Zero(); ///< The level and the disturbance.
    Eigen::Matrix2d m_covariance;
    std::vector<Fault> m_steps;
    std::vector<Fault> m_drifts;
};

} // namespace plumbline
