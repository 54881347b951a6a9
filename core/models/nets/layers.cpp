#include "core/models/nets/layers.h"

#include "core/models/nets/buffer.h"
#include "core/models/nets/kernels.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace plumbline::nets {
namespace {

using FlatView = Eigen::Map<const Eigen::ArrayXf>;
using Flat = Eigen::Map<Eigen::ArrayXf>;

class Convolution final : public Layer {
public:
    Convolution(Extent input, int filters)
        : m_in(input), m_out{input.steps, filters, input.lanes}, m_sumGradient(m_out.size()) {}

    Extent output() const override { return m_out; }
    std::ptrdiff_t weightCount() const override { return biasOffset() + m_out.channels; }
    double initialBound() const override { return 1 / std::sqrt(stride()); }

    void forward(const ForwardPass& pass) override {
        for (int step = 0; step < m_in.steps; ++step) {
            affine(tapsAt(pass.weights, step), pass.weights + biasOffset(), pass.input + firstInputAt(step),
                   pass.output + step * m_out.stepSize(), m_in.lanes);
        }
        Flat output(pass.output, m_out.size());
        output = output.max(0);
    }

    void backward(const ForwardPass& pass, const BackwardPass& gradients) override {
        // ReLU passes the gradient where it passed the sum. Blocks of a fixed size let the compiler use SIMD.
        float* dy = m_sumGradient.data();
        for (std::ptrdiff_t first = 0; first < m_out.size(); first += laneMultiple) {
            std::array<float, laneMultiple> passed{};
            for (int lane = 0; lane < laneMultiple; ++lane) {
                const float gradient = gradients.outputGradient[first + lane];
                passed[lane] = pass.output[first + lane] > 0 ? gradient : 0;
            }
            std::ranges::copy(passed, dy + first);
        }
        for (int tap = 0; tap < taps; ++tap) {
            addOuter(
                {gradients.weightGradient + tap * m_in.channels, m_out.channels, m_in.channels, stride()},
                {dy + (tap == 0 ? m_out.stepSize() : 0), m_out.stepSize()},
                {pass.input + (tap == 2 ? m_in.stepSize() : 0), m_in.stepSize()},
                tap == 1 ? m_in.steps : m_in.steps - 1, m_in.lanes);
        }
        addRowSums(gradients.weightGradient + biasOffset(), m_out.channels, {dy, m_out.stepSize()},
                   m_in.steps, m_in.lanes);
        for (int step = 0; gradients.inputGradient && step < m_in.steps; ++step) {
            addTransposed(tapsAt(pass.weights, step), dy + step * m_out.stepSize(),
                          gradients.inputGradient + firstInputAt(step), m_in.lanes);
        }
    }

private:
    static constexpr int taps = 3;

    int stride() const { return taps * m_in.channels; }
    std::ptrdiff_t biasOffset() const { return std::ptrdiff_t{m_out.channels} * stride(); }
    std::ptrdiff_t firstInputAt(int step) const { return std::max(step - 1, 0) * m_in.stepSize(); }

    /// The taps that fall inside the window. Their inputs lie one after another, so a step is one product.
    Block<const float> tapsAt(const float* weights, int step) const {
        const int first = step == 0 ? 1 : 0;
        const int end = step == m_in.steps - 1 ? taps - 1 : taps;
        return {weights + first * m_in.channels, m_out.channels, (end - first) * m_in.channels, stride()};
    }

    Extent m_in;
    Extent m_out;
    Buffer m_sumGradient;
};

class MaxPooling final : public Layer {
public:
    MaxPooling(Extent input, int width)
        : m_width(width),
          m_out{input.steps / width, input.channels, input.lanes},
          m_dropped(input.steps % width),
          m_winners(m_out.size()) {}

    Extent output() const override { return m_out; }
    std::ptrdiff_t weightCount() const override { return 0; }
    double initialBound() const override { return 0; }

    void forward(const ForwardPass& pass) override {
        const std::ptrdiff_t size = m_out.stepSize();
        for (int step = 0; step < m_out.steps; ++step) {
            for (std::ptrdiff_t i = 0; i < size; ++i) {
                const std::ptrdiff_t first = (m_dropped + step * m_width) * size + i;
                std::ptrdiff_t winner = first;
                for (std::ptrdiff_t rival = first + size; rival < first + m_width * size; rival += size) {
                    winner = pass.input[rival] > pass.input[winner] ? rival : winner;
                }
                m_winners[step * size + i] = winner;
                pass.output[step * size + i] = pass.input[winner];
            }
        }
    }

    void backward(const ForwardPass& /*pass*/, const BackwardPass& gradients) override {
        for (std::ptrdiff_t i = 0; gradients.inputGradient && i < m_out.size(); ++i) {
            gradients.inputGradient[m_winners[i]] += gradients.outputGradient[i];
        }
    }

private:
    int m_width;
    Extent m_out;
    int m_dropped;
    std::vector<std::ptrdiff_t> m_winners;
};

class Dense final : public Layer {
public:
    Dense(Extent input, int units, Activation activation)
        : m_in(input), m_out{1, units, input.lanes}, m_activation(activation) {}

    Extent output() const override { return m_out; }
    std::ptrdiff_t weightCount() const override { return biasOffset() + m_out.channels; }
    double initialBound() const override { return 1 / std::sqrt(m_in.channels); }

    void forward(const ForwardPass& pass) override {
        affine(matrixIn(pass.weights), pass.weights + biasOffset(), pass.input + lastStep(), pass.output,
               m_in.lanes);
        if (m_activation == Activation::Sigmoid) {
            Flat output(pass.output, m_out.size());
            output = output.logistic();
        }
    }

    void backward(const ForwardPass& pass, const BackwardPass& gradients) override {
        Eigen::ArrayXf dy = FlatView(gradients.outputGradient, m_out.size());
        if (m_activation == Activation::Sigmoid) {
            const FlatView output(pass.output, m_out.size());
            dy *= output * (1 - output);
        }
        addOuter(matrixIn(gradients.weightGradient), {dy.data()}, {pass.input + lastStep()}, 1, m_in.lanes);
        addRowSums(gradients.weightGradient + biasOffset(), m_out.channels, {dy.data()}, 1, m_in.lanes);
        if (gradients.inputGradient) {
            addTransposed(matrixIn(pass.weights), dy.data(), gradients.inputGradient + lastStep(),
                          m_in.lanes);
        }
    }

private:
    std::ptrdiff_t biasOffset() const { return std::ptrdiff_t{m_out.channels} * m_in.channels; }
    std::ptrdiff_t lastStep() const { return m_in.size() - m_in.stepSize(); }

    template <class Float>
    Block<Float> matrixIn(Float* weights) const {
        return {weights, m_out.channels, m_in.channels, m_in.channels};
    }

    Extent m_in;
    Extent m_out;
    Activation m_activation;
};

} // namespace

std::unique_ptr<Layer> convolution(Extent input, int filters) {
    return std::make_unique<Convolution>(input, filters);
}

std::unique_ptr<Layer> maxPooling(Extent input, int width) {
    return std::make_unique<MaxPooling>(input, width);
}

std::unique_ptr<Layer> dense(Extent input, int units, Activation activation) {
    return std::make_unique<Dense>(input, units, activation);
}

} // namespace plumbline::nets
