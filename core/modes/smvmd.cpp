#include "core/modes/smvmd.h"

#include "core/modes/spectrum.h"

#include <algorithm>

namespace plumbline {
namespace {

using Eigen::ArrayXd;

constexpr int mostBandIterations = 99;
constexpr double alphaGrowth = 1.414;
constexpr double gainTolerance = 1e-7;
constexpr double powerTolerance = 1e-5;

ArrayXd repulsionOf(const ArrayXd& penalty) {
    return penalty.square().max(1e-300).inverse();
}

/// Takes one band, and adds to the repulsion S that keeps later ones away from it.
ModeBand takeBand(const ArrayXd& power, const ArrayXd& frequencies, double finalAlpha, ArrayXd& repulsion) {
    ModeBand band{.frequency = 0.25};
    double alpha = std::min(1.0, finalAlpha);
    ArrayXd penalty = alpha * (frequencies - band.frequency).square();
    ArrayXd gain = ArrayXd::Zero(power.size());
    ArrayXd next(power.size());
    double energy = 0;
    while (!band.converged && band.iterations < mostBandIterations) {
        ++band.iterations;
        next = (1 + penalty.square() * gain) / ((1 + penalty.square()) * (1 + 2 * penalty + repulsion));
        const double change = ((next - gain).square() * power).sum() / (energy + 2.2e-16);
        gain.swap(next);
        energy = (gain.square() * power).sum();
        band.frequency = energy > 0 ? (frequencies * gain.square() * power).sum() / energy : 0;
        penalty = alpha * (frequencies - band.frequency).square();
        band.converged = change <= gainTolerance && alpha == finalAlpha;
        alpha = std::min(alphaGrowth * alpha, finalAlpha);
    }
    repulsion += repulsionOf(penalty);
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
    const ArrayXd frequencies = frequenciesOf(spectrum.rows());
    ArrayXd power = spectrum.rowwise().squaredNorm();
    power.tail<1>().setZero();
    ArrayXd repulsion = ArrayXd::Zero(power.size());
    ArrayXd untaken = ArrayXd::Ones(power.size());
    std::vector<ModeBand> bands;
    do {
        bands.push_back(takeBand(power, frequencies, options.alpha, repulsion));
        untaken -= bands.back().gain.array();
    } while (std::ssize(bands) < options.count &&
             (untaken.square() * power).sum() > powerTolerance * power.sum());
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
