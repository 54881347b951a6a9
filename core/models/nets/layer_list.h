#pragma once

#include <string>
#include <vector>

namespace plumbline::nets {

/// One layer of the user's own network. Each takes a sequence of days and gives one, but attention, which
/// gives a single step. A linear output on the last step follows the last layer.
struct LayerSpec {
    enum class Kind { Convolution, Gru, Lstm, Attention, Transformer, Dense, Dropout };

    Kind kind = Kind::Dense;
    int units = 32; ///< Or filters.
    int width = 3;  ///< This and the dilation are the convolution's.
    int dilation = 1;
    int directions = 1; ///< Of a recurrent layer.
    int heads = 4;      ///< Of a transformer encoder.
    double rate = 0.1;  ///< Of dropout.
};

/// Reads layers such as "conv filters=32 width=3 dilation=2". Throws an Error that names the layer and the
/// rule that it breaks.
std::vector<LayerSpec> parseLayers(const std::vector<std::string>& layers);

} // namespace plumbline::nets
