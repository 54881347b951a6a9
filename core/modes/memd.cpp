#include "core/modes/memd.h"

#include "core/modes/envelopes.h"

#include <boost/math/special_functions/prime.hpp>

#include <algorithm>
#include <numbers>

namespace plumbline {
namespace {

double radicalInverse(Index number, Index base) {
    double inverse = 0;
    for (double weight = 1.0 / base; number > 0; number /= base) {
        inverse += static_cast<double>(number % base) * weight;
        weight /= base;
    }
    return inverse;
}

/// The ith of `count` directions, counting from 1.
Vector hammersleyDirection(Index channels, Index i, Index count) {
    const double along = 2 * (i + 0.5) / count - 1;
    if (channels == 2) {
        const double angle = std::numbers::pi * i / count;
        return Vector{{std::cos(angle), std::sin(angle)}};
    }
    if (channels == 3) {
        const double z = std::min(along, 1.0);
        const double angle = 2 * std::numbers::pi * radicalInverse(i, 2);
        return Vector{{std::sqrt(1 - z * z) * std::cos(angle), std::sqrt(1 - z * z) * std::sin(angle), z}};
    }
    Vector direction(channels);
    direction[0] = along;
    for (Index axis = 1; axis < channels; ++axis) {
        direction[axis] = 2 * radicalInverse(i, boost::math::prime(axis - 1)) - 1;
    }
    direction.tail<1>() = direction.tail<1>().cwiseAbs();
    return direction.normalized();
}

/// Sifts signals that have a column for each sample and are padded to whole blocks of channels.
class Sifter {
public:
    Sifter(Index channels, const Matrix& signal, const MemdOptions& options)
        : m_rule(channels == 1 ? options.oneChannel : options.manyChannels),
          m_directions(channels, channels == 1 ? 1 : std::max<Index>(options.fewestDirections, 2 * channels)),
          m_envelopes(signal.rows(), signal.cols()) {
        for (Index i = 0; i < m_directions.cols(); ++i) {
            m_directions.col(i) = hammersleyDirection(channels, i + 1, m_directions.cols());
        }
    }

    /// Draws the envelopes. False if no direction has the three extrema that they need.
    bool envelop(const Matrix& signal) {
        m_envelopes.clear();
        m_projections.noalias() = signal.topRows(m_directions.rows()).transpose() * m_directions;
        for (const auto& projection : m_projections.colwise()) {
            if (m_extrema.find(std::span(projection.data(), projection.size()))) {
                m_envelopes.add(signal, m_extrema);
            }
        }
        return m_envelopes.directions > 0;
    }

    /// Turns a signal that has just been enveloped into its fastest mode. False if it ran out of sifts.
    bool sift(Matrix& mode, int mostSifts, const Progress& progress) {
        for (int sifts = 0; sifts < mostSifts; ++sifts) {
            progress.throwIfCancelled();
            if ((sifts > 0 && !envelop(mode)) || isMode()) {
                return true;
            }
            mode -= m_envelopes.sum * (0.5 / m_envelopes.directions);
        }
        return false;
    }

private:
    bool isMode() const {
        const bool single = m_directions.rows() == 1;
        const Eigen::ArrayXd offset = m_envelopes.sum.colwise().norm();
        const auto width = m_envelopes.width.array();
        return (offset > m_rule.usual * width).count() <= m_rule.share * offset.size() &&
               !(offset > m_rule.largest * width).any() &&
               (!single || std::abs(zeroCrossings() - m_extrema.count()) <= 1);
    }

    Index zeroCrossings() const {
        const auto positive = m_projections.col(0).array() > 0;
        return (positive.head(positive.size() - 1) != positive.tail(positive.size() - 1)).count();
    }

    SiftRule m_rule;
    Matrix m_directions;
    Matrix m_projections;
    Extrema m_extrema;
    Envelopes m_envelopes;
};

} // namespace

ModeSet memd(const MatrixView& signal, const MemdOptions& options, const Progress& progress) {
    const Index channels = signal.cols();
    Matrix rest = Matrix::Zero((channels + channelBlock - 1) / channelBlock * channelBlock, signal.rows());
    rest.topRows(channels) = signal.transpose();
    const double negligible = 1e-10 * rest.cwiseAbs().maxCoeff();

    Sifter sifter(channels, rest, options);
    ModeSet set{.remainder = Matrix::Zero(signal.rows(), channels)};
    bool settled = true;
    while (std::ssize(set.modes) + 1 < options.count && rest.cwiseAbs().maxCoeff() > negligible &&
           sifter.envelop(rest)) {
        Matrix mode = rest;
        settled = sifter.sift(mode, options.mostSifts, progress) && settled;
        rest -= mode;
        set.modes.emplace_back(mode.topRows(channels).transpose());
        progress.advance(1.0 / (options.count - 1));
    }
    set.modes.emplace_back(rest.topRows(channels).transpose());
    std::ranges::reverse(set.modes);
    if (!settled) {
        set.notes.push_back(
            Message::tr("Sifting was stopped after %1 rounds, so a mode may mix fast and slow movements.")
                .arg(options.mostSifts));
    }
    return set;
}

} // namespace plumbline
