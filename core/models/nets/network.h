#pragma once

#include "core/base/seed.h"
#include "core/models/nets/buffer.h"
#include "core/models/nets/layer.h"

#include <memory>

namespace plumbline::nets {

class Attention;

enum class Architecture {
    Perceptron, ///< One sigmoid hidden layer on the predicted day's factors.
    Gru,
    Lstm,
    CnnBigruAm ///< Convolution, pooling, a bidirectional GRU and attention.
};

struct NetworkShape {
    int factors = 1;
    int window = 1;
    int units = 1;
    int filters = 1; ///< This and the pooling are the CNN's alone.
    int pooling = 1;
    PLUMBLINE_STORED(factors, window, units, filters, pooling)
};

/// A chain of layers that ends in one linear output, with room for one batch. Its weights live outside it,
/// in one array, layer after layer. It serves one thread at a time.
class Network {
public:
    Network(Architecture architecture, const NetworkShape& shape, int batch);

    Extent input() const { return m_input; }
    const std::vector<std::unique_ptr<Layer>>& layers() const { return m_layers; }
    /// Null if the architecture has none.
    const Attention* attention() const { return m_attention; }

    /// Rounded up to whole SIMD registers; the spare weights are never read.
    std::ptrdiff_t weightCount() const;
    /// The output layer starts at zero, so an untrained network adds nothing to the mean of its target.
    Buffer initialWeights(Seed seed) const;
    /// One output for each lane, valid until the next call.
    const Buffer& forward(const Buffer& weights, const Buffer& inputs);

private:
    Extent m_input;
    std::vector<std::unique_ptr<Layer>> m_layers;
    const Attention* m_attention = nullptr;
    std::vector<Buffer> m_outputs;
};

} // namespace plumbline::nets
