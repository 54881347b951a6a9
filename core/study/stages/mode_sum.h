#pragma once

#include "core/study/stages/inputs.h"

namespace plumbline {

/// A fitted model of one mode, with the factors that it reads.
struct ModeModel {
    std::shared_ptr<const Model> model;
    Shared<FactorTable> table;
};

/// The modes' predictions for every target of a group, on the days that have the factors of them all.
class ModeSum {
public:
    /// The models were fitted up to `fittedUntil`. Throws Error if a prediction is not a finite number.
    ModeSum(const Inputs& inputs, std::span<const ModeModel> models, Day fittedUntil, DayRange period);

    /// Whether it is one model with a variance, which that has scaled by back-tests of its own.
    bool hasOwnBand() const { return m_modes.size() == 1 && m_modes.front().variance.size() > 0; }
    /// Adds one target's residuals here, weighted by their age on the last day of calibration.
    void addErrors(ForecastErrors& forecasts, Index target, Day calibratedUntil) const;
    Predictions predictions(Index target, Band band) const;

private:
    Vector varianceOf(Index target) const;

    const Inputs& m_inputs;
    std::vector<Index> m_rows; ///< Of the inputs.
    std::vector<Day> m_days;
    Vector m_yearsAhead;
    std::vector<ModelOutput> m_modes;
};

/// Drops the days on which the point was not read.
Predictions onReadingDays(const Predictions& predictions);

/// Puts `replacement` in place of the same days of `predictions`.
void overwriteDays(Predictions& predictions, const Predictions& replacement);

} // namespace plumbline
