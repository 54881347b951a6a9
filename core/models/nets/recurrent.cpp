#include "core/models/nets/buffer.h"
#include "core/models/nets/kernels.h"
#include "core/models/nets/layers.h"

#include <algorithm>
#include <cmath>

namespace plumbline::nets {
namespace {

class Recurrent final : public Layer {
public:
    Recurrent(Extent input, Cell cell, int units, int directions)
        : m_in(input),
          m_out{input.steps, units * directions, input.lanes},
          m_isLstm(cell == Cell::Lstm),
          m_units(units),
          m_directions(directions),
          m_gates{input.steps, (m_isLstm ? 4 : 3) * units, input.lanes},
          m_fromInput(directions * m_gates.size()),
          m_fromState(m_fromInput.size()),
          m_memory(m_out.size()),
          m_zeros(stateSize()),
          m_stateGradient(stateSize()),
          m_memoryGradient(stateSize()) {}

    Extent output() const override { return m_out; }
    std::ptrdiff_t weightCount() const override { return m_directions * weightsPerDirection(); }
    double initialBound() const override { return 1 / std::sqrt(m_units); }

    void forward(const ForwardPass& pass) override {
        for (int direction = 0; direction < m_directions; ++direction) {
            const auto weights = split(pass.weights, direction);
            for (int turn = 0; turn < m_in.steps; ++turn) {
                const CellStep step = cellStep(pass, direction, turn);
                affine(weights.input, weights.inputBias,
                       pass.input + stepOf(direction, turn) * m_in.stepSize(), step.fromInput, m_in.lanes);
                affine(weights.state, weights.stateBias, step.previousState, step.fromState, m_in.lanes);
                (m_isLstm ? lstmForward : gruForward)(step);
            }
        }
    }

    void backward(const ForwardPass& pass, const BackwardPass& gradients) override {
        for (int direction = 0; direction < m_directions; ++direction) {
            backThroughTime(pass, gradients, direction);
            addWeightGradients(pass, gradients, direction);
        }
    }

private:
    template <class Float>
    struct Weights {
        Block<Float> input;
        Block<Float> state;
        Float* inputBias;
        Float* stateBias;
    };

    std::ptrdiff_t stateSize() const { return std::ptrdiff_t{m_units} * m_in.lanes; }
    std::ptrdiff_t weightsPerDirection() const {
        return std::ptrdiff_t{m_gates.channels} * (m_in.channels + m_units + 2);
    }
    int stepOf(int direction, int turn) const { return direction == 0 ? turn : m_in.steps - 1 - turn; }
    std::ptrdiff_t stateOffset(int direction, int turn) const {
        return stepOf(direction, turn) * m_out.stepSize() + direction * stateSize();
    }

    template <class Float>
    Weights<Float> split(Float* all, int direction) const {
        const int rows = m_gates.channels;
        Float* input = all + direction * weightsPerDirection();
        Float* state = input + rows * m_in.channels;
        Float* biases = state + rows * m_units;
        return {{input, rows, m_in.channels, m_in.channels},
                {state, rows, m_units, m_units},
                biases,
                biases + rows};
    }

    CellStep cellStep(const ForwardPass& pass, int direction, int turn) {
        const std::ptrdiff_t gates =
            direction * m_gates.size() + stepOf(direction, turn) * m_gates.stepSize();
        const auto previous = [&](const float* states) {
            return turn == 0 ? m_zeros.data() : states + stateOffset(direction, turn - 1);
        };
        return {.size = stateSize(),
                .fromInput = &m_fromInput[gates],
                .fromState = &m_fromState[gates],
                .previousState = previous(pass.output),
                .state = pass.output + stateOffset(direction, turn),
                .previousMemory = previous(m_memory.data()),
                .memory = &m_memory[stateOffset(direction, turn)]};
    }

    void backThroughTime(const ForwardPass& pass, const BackwardPass& gradients, int direction) {
        const auto weights = split(pass.weights, direction);
        std::ranges::fill(m_stateGradient, 0);
        std::ranges::fill(m_memoryGradient, 0);
        for (int turn = m_in.steps - 1; turn >= 0; --turn) {
            const CellStep step = cellStep(pass, direction, turn);
            (m_isLstm ? lstmBackward : gruBackward)(step,
                                                    {gradients.outputGradient + stateOffset(direction, turn),
                                                     m_stateGradient.data(), m_memoryGradient.data()});
            if (turn > 0) {
                addTransposed(weights.state, step.fromState, m_stateGradient.data(), m_in.lanes);
            }
            if (gradients.inputGradient) {
                addTransposed(weights.input, step.fromInput,
                              gradients.inputGradient + stepOf(direction, turn) * m_in.stepSize(),
                              m_in.lanes);
            }
        }
    }

    void addWeightGradients(const ForwardPass& pass, const BackwardPass& gradients, int direction) const {
        const auto gradient = split(gradients.weightGradient, direction);
        const Sequence fromInput{&m_fromInput[direction * m_gates.size()], m_gates.stepSize()};
        const Sequence fromState{&m_fromState[direction * m_gates.size()], m_gates.stepSize()};
        addOuter(gradient.input, fromInput, {pass.input, m_in.stepSize()}, m_in.steps, m_in.lanes);
        addRowSums(gradient.inputBias, m_gates.channels, fromInput, m_in.steps, m_in.lanes);
        addRowSums(gradient.stateBias, m_gates.channels, fromState, m_in.steps, m_in.lanes);
        if (m_in.steps > 1) {
            // Each step's gates meet the state of the step before it, in this direction's order.
            const float* gates = fromState.data + (direction == 0 ? m_gates.stepSize() : 0);
            const float* states = pass.output + (direction == 0 ? 0 : m_out.stepSize() + stateSize());
            addOuter(gradient.state, {gates, m_gates.stepSize()}, {states, m_out.stepSize()}, m_in.steps - 1,
                     m_in.lanes);
        }
    }

    Extent m_in;
    Extent m_out;
    bool m_isLstm;
    int m_units;
    int m_directions;
    Extent m_gates; ///< Of one direction.
    Buffer m_fromInput;
    Buffer m_fromState;
    Buffer m_memory;
    Buffer m_zeros;
    Buffer m_stateGradient;
    Buffer m_memoryGradient;
};

} // namespace

std::unique_ptr<Layer> recurrent(Extent input, Cell cell, int units, int directions) {
    return std::make_unique<Recurrent>(input, cell, units, directions);
}

} // namespace plumbline::nets
