#include "core/modes/smvmd.h"

#include "core/modes/gain_update.h"
#include "core/modes/spectrum.h"

#include <algorithm>

namespace plumbline {
namespace {

using Eigen::ArrayXd;

constexpr int mostBandIterations = 99;
constexpr double alphaGrowth = 1.414; // NOLINT(modernize-use-std-numbers): the paper's value, not √2.
constexpr double gainTolerance = 1e-7;
constexpr double powerTolerance = 1e-5;

ArrayXd repulsionOf(const ArrayXd& penalty) {
    return penalty.square().max(1e-300).inverse();
}

PooledSpectrum poolChannels(const MatrixView& spectrum) {
    constexpr Index block = PooledSpectrum::rowBlock;
    const Index n = spectrum.rows();
    const ArrayXd zero = ArrayXd::Zero((n + block - 1) / block * block);
    PooledSpectrum pooled{zero, zero, zero};
    pooled.frequencies.head(n) = frequenciesOf(n);
    pooled.power.head(n - 1) = spectrum.topRows(n - 1).rowwise().squaredNorm();
    return pooled;
}

/// Takes one band, and adds to the repulsion that keeps later ones away from it.
ModeBand takeBand(PooledSpectrum& spectrum, double finalAlpha) {
    ModeBand band{.frequency = 0.25};
    ArrayXd gain = ArrayXd::Zero(spectrum.power.size());
    double alpha = 1;
    double energy = 0;
    while (!band.converged && band.iterations < mostBandIterations) {
        const GainSums sums = updateGain(spectrum, alpha, band.frequency, gain);
        if (band.iterations++ > 0) {
            alpha = std::min(alphaGrowth * alpha, finalAlpha);
        }
        band.frequency = sums.energy > 0 ? sums.moment / sums.energy : 0;
        band.converged = sums.change / (energy + 2.2e-16) <= gainTolerance && alpha == finalAlpha;
        energy = sums.energy;
    }
    spectrum.repulsion += repulsionOf(alpha * (spectrum.frequencies - band.frequency).square());
    band.gain = gain;
    return band;
}

ModeSet assembleModes(const MatrixView& signal, const Matrix& line, const Matrix& spectrum,
                      std::vector<ModeBand> bands) {
    std::ranges::stable_sort(bands, {}, &ModeBand::frequency);
    ModeSet set{.remainder = signal};
    for (ModeBand& band : bands) {
        band.gain.tail<1>().setZero(); // The method leaves out the Nyquist frequency.
        Matrix& mode = set.modes.emplace_back(inverseSineTransform(band.gain.asDiagonal() * spectrum));
        if (set.modes.size() == 1) {
            mode += line;
        }
        set.remainder -= mode;
        if (!band.converged) {
            set.notes.push_back(Message::tr("The centre frequency of mode %1 was still moving after %2 "
                                            "iterations. The mode may be no more than noise.")
                                    .arg(set.modes.size())
                                    .arg(band.iterations));
        }
    }
    return set;
}

} // namespace

std::vector<ModeBand> findBands(const MatrixView& spectrum, const SmvmdOptions& options) {
    PooledSpectrum pooled = poolChannels(spectrum);
    ArrayXd untaken = ArrayXd::Ones(pooled.power.size());
    std::vector<ModeBand> bands;
    do {
        ModeBand& band = bands.emplace_back(takeBand(pooled, options.alpha));
        untaken -= band.gain.array();
        band.gain.conservativeResize(spectrum.rows());
    } while (std::ssize(bands) < options.count &&
             (untaken.square() * pooled.power).sum() > powerTolerance * pooled.power.sum());
    return bands;
}

std::vector<ModeBand> settledBands(std::vector<ModeBand> bands, double alpha, Index samples) {
    const ArrayXd frequencies = frequenciesOf(samples);
    ArrayXd repulsion = ArrayXd::Zero(samples);
    for (ModeBand& band : bands) {
        const ArrayXd penalty = alpha * (frequencies - band.frequency).square();
        band.gain = (1 + (1 + penalty.square()) * (2 * penalty + repulsion)).inverse();
        repulsion += repulsionOf(penalty);
    }
    return bands;
}

ModeSet splitByBands(const MatrixView& signal, std::vector<ModeBand> bands) {
    const Matrix line = endLine(signal);
    return assembleModes(signal, line, sineTransform(signal - line), std::move(bands));
}

std::vector<ModeBand> bandsOfSignal(const MatrixView& signal, const SmvmdOptions& options) {
    return findBands(sineTransform(signal - endLine(signal)), options);
}

ModeSet smvmd(const MatrixView& signal, const SmvmdOptions& options) {
    const Matrix line = endLine(signal);
    const Matrix spectrum = sineTransform(signal - line);
    return assembleModes(signal, line, spectrum, findBands(spectrum, options));
}

} // namespace plumbline
