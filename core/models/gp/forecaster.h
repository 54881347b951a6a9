#pragma once

#include "core/base/packed_column.h"
#include "core/models/gp/basis.h"
#include "core/models/gp/state_space.h"
#include "core/models/regressor.h"

namespace plumbline::gp {

/// A fitted model as it is stored, with all that its predictions depend on.
///
/// A prediction is functions · weights, plus what lasts of the states. Its variance has four shares: what
/// comes and goes, what the states may do after the last day, the doubt about the weights and states, and
/// that about a level beyond experience.
struct Forecaster {
    Basis basis;
    Memories memories;
    PackedColumn weights;
    PackedColumn days;    ///< Of calibration, increasing.
    PackedColumn lasting; ///< The level plus the slow process, on each of them.
    Vector lastAgeing;    ///< The functions of the irreversible part on the last of them.
    Vector lastStates;
    Matrix lastCovariance; ///< Given the weights.
    Vector stateVariances;
    double whiteVariance = 0;
    /// The doubt, as a matrix S whose SᵀS is the covariance of the weights and then the last states. One
    /// column after another.
    PackedColumn spread;
    std::optional<Extrapolation> extrapolation;
    double growth = 0; ///< The share by which the first three grow for each year after the last day.
    PLUMBLINE_STORED(basis, memories, weights, days, lasting, lastAgeing, lastStates, lastCovariance,
                     stateVariances, whiteVariance, spread, extrapolation, growth)

    /// `inputs` has a row of factors for each day.
    ModelOutput predict(const Matrix& inputs, std::span<const Day> when) const;
    void checkIntact() const;
};

} // namespace plumbline::gp
