#pragma once

#include "core/modes/decomposition.h"
#include "core/record/record.h"

namespace plumbline {

/// One mode of several points, or what their modes leave.
struct SurveyedMode {
    Matrix values;           ///< A column for each point; `missing` on the days that it was not read.
    double period = missing; ///< In days, at the centre of the points' pooled power.
    double share = missing;  ///< The target's variance here, as a share of the sum over all the parts.
    Vector amplitudes;       ///< Of the target, at each of the survey's `periods`.
};

/// A target and its neighbours decomposed over the target's whole record, for looking at. Every day's modes
/// depend on later days, so no causal model is fed with these.
struct ModeSurvey {
    ModeOptions options;
    std::vector<std::string> points; ///< The target, then its neighbours, best correlated first.
    std::string unit;
    Day firstDay = 0;
    Vector periods; ///< Of the spectra, in days.
    SurveyedMode readings;
    std::vector<SurveyedMode> parts; ///< The modes, slowest first, and last the remainder.
    std::vector<Message> notes;

    int modeCount() const { return static_cast<int>(parts.size()) - 1; }
    /// "Mode 2" or "Remainder".
    Message partName(int part) const;
    /// One point's column of a part, on the days that it was read.
    DailySeries seriesOf(const SurveyedMode& part, Index point) const;
};

/// Throws Error if the options are out of range, or the target's record is too short or never changes.
ModeSurvey surveyModes(const Record& record, const Point& target, std::span<const std::string> neighbours,
                       const ModeOptions& options, const Progress& progress);

} // namespace plumbline
