#include "core/models/gp/blocks.h"

#include "core/scoring/band.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline::gp {
namespace {

constexpr int week = 7;
constexpr int fewestBlocks = 100;
constexpr int recentDays = 260 * week;

} // namespace

Blocks::Blocks(std::span<const Day> days) {
    const int length = std::clamp((days.back() - days.front()) / fewestBlocks, 1, week);
    const auto blockOf = [&](Day day) {
        const double age = days.back() - day;
        return static_cast<int>((age <= recentDays ? age : recentDays * (1 + std::log(age / recentDays))) /
                                length);
    };
    for (Index i = 0; i < std::ssize(days); ++i) {
        if (i == 0 || blockOf(days[i]) != blockOf(days[i - 1])) {
            m_starts.push_back(i);
        }
    }
    m_starts.push_back(std::ssize(days));
    for (std::size_t block = 0; block + 1 < m_starts.size(); ++block) {
        m_days.push_back(std::midpoint(days[m_starts[block]], days[m_starts[block + 1] - 1]));
    }
}

Matrix Blocks::means(const MatrixView& values) const {
    return Matrix::NullaryExpr(count(), values.cols(), [&](Index block, Index column) {
        return values.col(column).segment(m_starts[block], m_starts[block + 1] - m_starts[block]).mean();
    });
}

double Blocks::varianceWithin(const VectorView& values) const {
    Vector departures = values;
    Vector weights = Vector::Zero(values.size());
    for (Index block = 0; block < count(); ++block) {
        const Index size = m_starts[block + 1] - m_starts[block];
        auto own = departures.segment(m_starts[block], size);
        own.array() -= own.mean();
        // The long blocks of the distant past hold slower movements, which the model has states for.
        weights.segment(m_starts[block], size)
            .setConstant(m_days.back() - m_days[block] <= recentDays ? 1 : 0);
    }
    return std::pow(typicalError(departures, weights), 2);
}

} // namespace plumbline::gp
