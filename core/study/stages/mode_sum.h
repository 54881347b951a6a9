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
    /// Throws Error if a prediction is not a finite number.
    ModeSum(const Inputs& inputs, std::span<const ModeModel> models, DayRange period);

    /// The band calibrated on one target's residuals here.
    Band calibrate(Index target) const;
    Predictions predictions(Index target, Band band) const;

private:
    Vector varianceOf(Index target) const;

    const Inputs& m_inputs;
    std::vector<Index> m_rows; ///< Of the inputs.
    std::vector<Day> m_days;
    std::vector<ModelOutput> m_modes;
};

/// Drops the days on which the point was not read.
Predictions onReadingDays(const Predictions& predictions);

/// Puts `replacement` in place of the same days of `predictions`.
void overwriteDays(Predictions& predictions, const Predictions& replacement);

} // namespace plumbline
