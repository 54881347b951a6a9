#pragma once

#include "core/base/packed_column.h"
#include "core/models/regressor.h"

namespace plumbline {

/// One point's predictions. A residual is measured minus predicted.
struct Predictions {
    std::vector<Day> days;
    Vector measured; ///< `missing` on a day without a reading, which a stored run never holds.
    Vector predicted;
    Vector lower; ///< The 95% band.
    Vector upper;
    Parts parts;          ///< Empty if the model has none.
    Matrix measuredModes; ///< A column for each mode; none without decomposition.
    Matrix predictedModes;

    Vector residuals() const { return measured - predicted; }
    Predictions within(DayRange range) const;
    Predictions rows(std::span<const Index> chosen) const;
};

/// Predictions as a run keeps them. What follows from the rest is left out: the irreversible part and the
/// last mode are what remains of their sums.
struct PackedPredictions {
    PackedColumn days;
    PackedColumn measured;
    PackedColumn predicted;
    PackedColumn below; ///< The band's reach from the prediction.
    PackedColumn above;
    std::optional<std::map<FactorKind, PackedColumn>> reversibleParts;
    std::vector<PackedColumn> measuredModes;
    std::vector<PackedColumn> predictedModes;
    PLUMBLINE_STORED(days, measured, predicted, below, above, reversibleParts, measuredModes, predictedModes)

    /// Keeps the readings exactly, the predictions to a hundred-millionth of the readings' scatter, the band
    /// to a ten-thousandth of its width, and parts and modes to a thousandth of the scatter. Those scales
    /// come from the days of `calibration`, so that no later reading changes an earlier number.
    static PackedPredictions of(const Predictions& predictions, DayRange calibration);
    Predictions unpacked() const;
    void checkIntact() const;
};

} // namespace plumbline
