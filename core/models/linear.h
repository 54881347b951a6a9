#pragma once

#include "core/models/registry.h"
#include "core/models/scaling.h"

namespace plumbline {

/// A constant plus a weighted sum of scaled factors, for each target.
struct LinearMap {
    Scaling scaling;
    Matrix weights; ///< A row for each factor and a column for each target.
    Vector constants;
    PLUMBLINE_STORED(scaling, weights, constants)

    Matrix apply(const MatrixView& inputs) const;
    void checkShape(Index factors, Index targets) const;
};

/// The model of one target. With load factors alone it gives the parts.
std::shared_ptr<const Model> linearModel(LinearMap map);
/// Regressor::load() for such a model.
std::shared_ptr<const Model> loadLinearModel(const Bundle& saved, Index factors, Index targets);

/// Ordinary least squares. The factors are standardised and solved by singular values, so that raw powers of
/// the depth lose no accuracy and factors that repeat each other share their weight. With load factors alone
/// it gives the parts; the hydrostatic and thermal ones average zero over the calibration readings.
std::unique_ptr<Regressor> makeLinear(const RegressorContext& context);

/// Least squares on the factors that stepwiseColumns() keeps.
std::unique_ptr<Regressor> makeStepwise(const RegressorContext& context);

/// Whether it is one of these two, whose models have the classical statistics.
bool isLeastSquares(const Regressor& regressor);
/// The factors to which such a model gives weight.
std::vector<Index> columnsKeptBy(const Bundle& saved, Index factors);

} // namespace plumbline
