#pragma once

#include "core/base/numbers.h"
#include "core/base/random.h"

#include <numbers>

namespace plumbline {

inline Eigen::ArrayXd tone(Index samples, double period, double phase = 0) {
    return (Eigen::ArrayXd::LinSpaced(samples, 0, samples - 1) * 2 * std::numbers::pi / period + phase).sin();
}

/// Two years of three channels: an offset, a drift, and tones of a year, 14 days and 5 days.
inline Matrix damLikeSignal(double noise = 0) {
    constexpr Index n = 731;
    Random random({1});
    Matrix signal = noise * Matrix::NullaryExpr(n, 3, [&] { return random.normal(); });
    for (int c = 0; c < 3; ++c) {
        signal.col(c).array() += 20 + 2 * c + 0.002 * Eigen::ArrayXd::LinSpaced(n, 0, n - 1) +
                                 (8 - c) * tone(n, 365.25, 0.1 * c) + 0.5 * tone(n, 14, c) + 0.2 * tone(n, 5);
    }
    return signal;
}

inline Matrix sumOf(const std::vector<Matrix>& modes) {
    Matrix sum = Matrix::Zero(modes.front().rows(), modes.front().cols());
    for (const Matrix& mode : modes) {
        sum += mode;
    }
    return sum;
}

} // namespace plumbline
