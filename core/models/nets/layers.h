#pragma once

#include "core/models/nets/layer.h"

#include <memory>

namespace plumbline::nets {

/// A convolution of width 3 over the steps, padded with zeros, and then ReLU.
/// Weights: [filter][tap][channel], then a bias for each filter.
std::unique_ptr<Layer> convolution(Extent input, int filters);

/// The maximum over each run of `width` steps. The last run ends on the last step; steps left over are
/// dropped.
std::unique_ptr<Layer> maxPooling(Extent input, int width);

enum class Cell { Gru, Lstm };

/// The state after every step. A second direction reads the steps backwards, and its channels follow.
/// Weights, for each direction as in PyTorch: input matrix, state matrix, input bias, state bias.
std::unique_ptr<Layer> recurrent(Extent input, Cell cell, int units, int directions);

enum class Activation { None, Sigmoid };

/// A fully connected layer on the last step alone. Weights: [unit][channel], then a bias for each unit.
std::unique_ptr<Layer> dense(Extent input, int units, Activation activation);

} // namespace plumbline::nets
