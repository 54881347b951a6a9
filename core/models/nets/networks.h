#pragma once

#include "core/models/registry.h"

/// The regressors that are neural networks, on standardised factors and targets.
namespace plumbline {

/// The gravity-dam paper's back-propagation network: one sigmoid hidden layer and plain gradient descent.
std::unique_ptr<Regressor> makeBpnn(const RegressorContext& context);

/// The arch-dam paper's network: a convolution, a bidirectional GRU and attention, over a window of days.
std::unique_ptr<Regressor> makeCnnBigruAm(const RegressorContext& context);

/// One recurrent layer over a window of days, read at its last day.
std::unique_ptr<Regressor> makeGru(const RegressorContext& context);
std::unique_ptr<Regressor> makeLstm(const RegressorContext& context);

/// A network of the context's layers; see layer_list.h. It alone needs libtorch, to fit and to predict.
std::unique_ptr<Regressor> makeOwnNetwork(const RegressorContext& context);

} // namespace plumbline
