#include "core/models/nets/kernels.h"

#include <cmath>

// Highway compiles this file once for each instruction set.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/nets/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plumbline::nets::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, 16> floats;
using Floats = hn::Vec<decltype(floats)>;
constexpr std::ptrdiff_t width = hn::MaxLanes(floats);

HWY_INLINE Floats load(const float* from) {
    return hn::LoadU(floats, from);
}

HWY_INLINE void store(Floats value, float* to) {
    hn::StoreU(value, floats, to);
}

HWY_INLINE Floats all(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE float total(Floats value) {
    return hn::GetLane(hn::SumOfLanes(floats, value));
}

HWY_INLINE Floats sigmoid(Floats x) {
    return all(1) / (all(1) + hn::Exp(floats, hn::Clamp(hn::Neg(x), all(-30), all(30))));
}

HWY_INLINE Floats hyperbolicTangent(Floats x) {
    return hn::MulSub(all(2), sigmoid(x + x), all(1));
}

/// The derivatives, from the functions' values.
HWY_INLINE Floats sigmoidSlope(Floats y) {
    return hn::NegMulAdd(y, y, y);
}

HWY_INLINE Floats tangentSlope(Floats y) {
    return hn::NegMulAdd(y, y, all(1));
}

/// y = W·x plus a bias, or plus y itself if there is none.
struct Product {
    const float* weights;
    std::ptrdiff_t rowStride;
    std::ptrdiff_t termStride;
    int rows;
    int terms;
    const float* bias;
    const float* x;
    float* y;
    std::ptrdiff_t lanes;
};

// The tiles are sized to stay in 16 registers, which takes C arrays and fully unrolled loops.
// NOLINTBEGIN(modernize-avoid-c-arrays)
template <int Rows, int Vectors>
HWY_INLINE void productTile(const Product& p, int row, std::ptrdiff_t lane) {
    float* y = p.y + row * p.lanes + lane;
    Floats sums[Rows][Vectors];
#pragma GCC unroll 12
    for (int i = 0; i < Rows * Vectors; ++i) {
        const int r = i / Vectors;
        sums[r][i % Vectors] = p.bias ? all(p.bias[row + r]) : load(y + r * p.lanes + i % Vectors * width);
    }
    const float* weights = p.weights + row * p.rowStride;
    const float* x = p.x + lane;
    for (int term = 0; term < p.terms; ++term, weights += p.termStride, x += p.lanes) {
#pragma GCC unroll 12
        for (int i = 0; i < Rows * Vectors; ++i) {
            Floats& sum = sums[i / Vectors][i % Vectors];
            sum = hn::MulAdd(all(weights[i / Vectors * p.rowStride]), load(x + i % Vectors * width), sum);
        }
    }
#pragma GCC unroll 12
    for (int i = 0; i < Rows * Vectors; ++i) {
        store(sums[i / Vectors][i % Vectors], y + i / Vectors * p.lanes + i % Vectors * width);
    }
}

struct Outer {
    Block<float> gradient;
    Sequence dy;
    Sequence x;
    int steps;
    std::ptrdiff_t lanes;
};

template <int Rows, int Columns>
HWY_INLINE void outerTile(const Outer& o, int row, int column) {
    Floats sums[Rows * Columns];
#pragma GCC unroll 12
    for (Floats& sum : sums) {
        sum = hn::Zero(floats);
    }
    for (int step = 0; step < o.steps; ++step) {
        const float* dy = o.dy.data + step * o.dy.stride + row * o.lanes;
        const float* x = o.x.data + step * o.x.stride + column * o.lanes;
        for (std::ptrdiff_t lane = 0; lane < o.lanes; lane += width) {
#pragma GCC unroll 12
            for (int i = 0; i < Rows * Columns; ++i) {
                sums[i] = hn::MulAdd(load(dy + i / Columns * o.lanes + lane),
                                     load(x + i % Columns * o.lanes + lane), sums[i]);
            }
        }
    }
#pragma GCC unroll 12
    for (int i = 0; i < Rows * Columns; ++i) {
        o.gradient.data[(row + i / Columns) * o.gradient.stride + column + i % Columns] += total(sums[i]);
    }
}
// NOLINTEND(modernize-avoid-c-arrays)

template <int Rows>
HWY_INLINE void productRows(const Product& p, int row) {
    std::ptrdiff_t lane = 0;
    for (; lane + 2 * width <= p.lanes; lane += 2 * width) {
        productTile<Rows, 2>(p, row, lane);
    }
    if (lane < p.lanes) {
        productTile<Rows, 1>(p, row, lane);
    }
}

void multiply(const Product p) {
    int row = 0;
    for (; row + 6 <= p.rows; row += 6) {
        productRows<6>(p, row);
    }
    for (; row + 2 <= p.rows; row += 2) {
        productRows<2>(p, row);
    }
    if (row < p.rows) {
        productRows<1>(p, row);
    }
}

template <int Rows>
HWY_INLINE void outerRows(const Outer& o, int row) {
    int column = 0;
    for (; column + 3 <= o.gradient.columns; column += 3) {
        outerTile<Rows, 3>(o, row, column);
    }
    for (; column < o.gradient.columns; ++column) {
        outerTile<Rows, 1>(o, row, column);
    }
}

} // namespace

void affine(const Block<const float>& w, const float* bias, const float* x, float* y, int lanes) {
    multiply({w.data, w.stride, 1, w.rows, w.columns, bias, x, y, lanes});
}

void addTransposed(const Block<const float>& w, const float* dy, float* dx, int lanes) {
    multiply({w.data, 1, w.stride, w.columns, w.rows, nullptr, dy, dx, lanes});
}

void addOuter(const Block<float>& gradient, Sequence dy, Sequence x, int steps, int lanes) {
    const Outer outer{gradient, dy, x, steps, lanes};
    int row = 0;
    for (; row + 4 <= gradient.rows; row += 4) {
        outerRows<4>(outer, row);
    }
    for (; row < gradient.rows; ++row) {
        outerRows<1>(outer, row);
    }
}

void addRowSums(float* gradient, int rows, Sequence dy, int steps, int lanes) {
    for (int row = 0; row < rows; ++row) {
        Floats sum = hn::Zero(floats);
        for (int step = 0; step < steps; ++step) {
            for (std::ptrdiff_t lane = 0; lane < lanes; lane += width) {
                sum = sum + load(dy.data + step * dy.stride + row * lanes + lane);
            }
        }
        gradient[row] += total(sum);
    }
}

void gruForward(const CellStep& step) {
    const std::ptrdiff_t n = step.size;
    for (std::ptrdiff_t i = 0; i < n; i += width) {
        float* gates = step.fromInput + i;
        const float* fromState = step.fromState + i;
        const Floats reset = sigmoid(load(gates) + load(fromState));
        const Floats update = sigmoid(load(gates + n) + load(fromState + n));
        const Floats fresh =
            hyperbolicTangent(hn::MulAdd(reset, load(fromState + 2 * n), load(gates + 2 * n)));
        store(reset, gates);
        store(update, gates + n);
        store(fresh, gates + 2 * n);
        store(hn::MulAdd(update, load(step.previousState + i) - fresh, fresh), step.state + i);
    }
}

void gruBackward(const CellStep& step, const CellGradients& gradients) {
    const std::ptrdiff_t n = step.size;
    for (std::ptrdiff_t i = 0; i < n; i += width) {
        float* gates = step.fromInput + i;
        float* fromState = step.fromState + i;
        const Floats reset = load(gates);
        const Floats update = load(gates + n);
        const Floats fresh = load(gates + 2 * n);
        const Floats dState = load(gradients.output + i) + load(gradients.state + i);
        const Floats dFresh = dState * (all(1) - update) * tangentSlope(fresh);
        const Floats dUpdate = dState * (load(step.previousState + i) - fresh) * sigmoidSlope(update);
        const Floats dReset = dFresh * load(fromState + 2 * n) * sigmoidSlope(reset);
        store(dReset, gates);
        store(dReset, fromState);
        store(dUpdate, gates + n);
        store(dUpdate, fromState + n);
        store(dFresh, gates + 2 * n);
        store(dFresh * reset, fromState + 2 * n);
        store(dState * update, gradients.state + i);
    }
}

void lstmForward(const CellStep& step) {
    const std::ptrdiff_t n = step.size;
    for (std::ptrdiff_t i = 0; i < n; i += width) {
        float* gates = step.fromInput + i;
        const float* fromState = step.fromState + i;
        const Floats admit = sigmoid(load(gates) + load(fromState));
        const Floats keep = sigmoid(load(gates + n) + load(fromState + n));
        const Floats fresh = hyperbolicTangent(load(gates + 2 * n) + load(fromState + 2 * n));
        const Floats show = sigmoid(load(gates + 3 * n) + load(fromState + 3 * n));
        const Floats memory = hn::MulAdd(keep, load(step.previousMemory + i), admit * fresh);
        store(admit, gates);
        store(keep, gates + n);
        store(fresh, gates + 2 * n);
        store(show, gates + 3 * n);
        store(memory, step.memory + i);
        store(show * hyperbolicTangent(memory), step.state + i);
    }
}

void lstmBackward(const CellStep& step, const CellGradients& gradients) {
    const std::ptrdiff_t n = step.size;
    for (std::ptrdiff_t i = 0; i < n; i += width) {
        float* gates = step.fromInput + i;
        const Floats admit = load(gates);
        const Floats keep = load(gates + n);
        const Floats fresh = load(gates + 2 * n);
        const Floats show = load(gates + 3 * n);
        const Floats squashed = hyperbolicTangent(load(step.memory + i));
        const Floats dState = load(gradients.output + i) + load(gradients.state + i);
        const Floats dMemory = hn::MulAdd(dState * show, tangentSlope(squashed), load(gradients.memory + i));
        store(dMemory * fresh * sigmoidSlope(admit), gates);
        store(dMemory * load(step.previousMemory + i) * sigmoidSlope(keep), gates + n);
        store(dMemory * admit * tangentSlope(fresh), gates + 2 * n);
        store(dState * squashed * sigmoidSlope(show), gates + 3 * n);
        for (std::ptrdiff_t gate = 0; gate < 4; ++gate) {
            store(load(gates + gate * n), step.fromState + i + gate * n);
        }
        store(dMemory * keep, gradients.memory + i);
        store(hn::Zero(floats), gradients.state + i);
    }
}

void adamUpdate(const AdamStep& step) {
    const auto number = static_cast<double>(step.number);
    const Floats rate = all(static_cast<float>(step.rate / (1 - std::pow(0.9, number))));
    const Floats unbias = all(static_cast<float>(1 / (1 - std::pow(0.999, number))));
    for (std::ptrdiff_t i = 0; i < step.size; i += width) {
        const Floats gradient = load(step.gradient + i);
        Floats mean = hn::MulAdd(all(0.9F), load(step.mean + i), all(0.1F) * gradient);
        // The mean of a unit that has gone quiet would otherwise decay into slow subnormal numbers.
        mean = hn::IfThenZeroElse(hn::Abs(mean) < all(1e-30F), mean);
        const Floats square =
            hn::MulAdd(all(0.999F), load(step.square + i), all(0.001F) * gradient * gradient);
        store(mean, step.mean + i);
        store(square, step.square + i);
        store(load(step.weights + i) - rate * mean / (hn::Sqrt(square * unbias) + all(1e-8F)),
              step.weights + i);
    }
}

} // namespace plumbline::nets::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plumbline::nets {

HWY_EXPORT(affine);
HWY_EXPORT(addTransposed);
HWY_EXPORT(addOuter);
HWY_EXPORT(addRowSums);
HWY_EXPORT(gruForward);
HWY_EXPORT(gruBackward);
HWY_EXPORT(lstmForward);
HWY_EXPORT(lstmBackward);
HWY_EXPORT(adamUpdate);

void affine(const Block<const float>& weights, const float* bias, const float* x, float* y, int lanes) {
    HWY_DYNAMIC_DISPATCH(affine)(weights, bias, x, y, lanes);
}

void addTransposed(const Block<const float>& weights, const float* dy, float* dx, int lanes) {
    HWY_DYNAMIC_DISPATCH(addTransposed)(weights, dy, dx, lanes);
}

void addOuter(const Block<float>& gradient, Sequence dy, Sequence x, int steps, int lanes) {
    HWY_DYNAMIC_DISPATCH(addOuter)(gradient, dy, x, steps, lanes);
}

void addRowSums(float* gradient, int rows, Sequence dy, int steps, int lanes) {
    HWY_DYNAMIC_DISPATCH(addRowSums)(gradient, rows, dy, steps, lanes);
}

void gruForward(const CellStep& step) {
    HWY_DYNAMIC_DISPATCH(gruForward)(step);
}

void gruBackward(const CellStep& step, const CellGradients& gradients) {
    HWY_DYNAMIC_DISPATCH(gruBackward)(step, gradients);
}

void lstmForward(const CellStep& step) {
    HWY_DYNAMIC_DISPATCH(lstmForward)(step);
}

void lstmBackward(const CellStep& step, const CellGradients& gradients) {
    HWY_DYNAMIC_DISPATCH(lstmBackward)(step, gradients);
}

void adamUpdate(const AdamStep& step) {
    HWY_DYNAMIC_DISPATCH(adamUpdate)(step);
}

} // namespace plumbline::nets
#endif
