#include "core/modes/decomposition.h"

#include "core/base/bundle.h"
#include "core/base/gaps.h"
#include "core/base/parallel.h"
#include "core/modes/causal_filters.h"
#include "core/modes/memd.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr Index fewestDecomposedDays = 60;
constexpr int longestWindow = 512;
constexpr int mostCausalSifts = 10;

/// Readings as they were known on each row.
class Hindsight {
public:
    explicit Hindsight(const MatrixView& readings)
        : m_filled(withGapsFilled(readings)), m_lastRead(readings.rows(), readings.cols()) {
        for (Index column = 0; column < readings.cols(); ++column) {
            Index last = -1;
            for (Index row = 0; row < readings.rows(); ++row) {
                m_lastRead(row, column) = last = std::isnan(readings(row, column)) ? last : row;
            }
        }
    }

    bool hasBegun(Index row, Index column) const { return m_lastRead(row, column) >= 0; }

    /// The `length` rows that end on `row`. The first value stands in before the record, and a point that
    /// has not yet been read is zero.
    Matrix window(Index row, Index length) const {
        return Matrix::NullaryExpr(length, m_filled.cols(), [&](Index i, Index column) {
            const Index last = m_lastRead(row, column);
            return last < 0 ? 0 : m_filled(std::clamp<Index>(row + 1 - length + i, 0, last), column);
        });
    }

private:
    Matrix m_filled;
    Eigen::MatrixX<Index> m_lastRead;
};

void requireEnoughDays(const MatrixView& readings) {
    if (readings.rows() < fewestDecomposedDays) {
        throw Error(
            Message::tr("A decomposition needs at least %1 days, and the period has %2. Choose a longer "
                        "period, or a recipe without decomposition.")
                .arg(fewestDecomposedDays)
                .arg(readings.rows()));
    }
}

/// Sifting finds the fastest modes first, so the ones that it lacks lie next to the slowest.
void padWithZeroModes(std::vector<Matrix>& modes, std::size_t count) {
    const Matrix zero = Matrix::Zero(modes.front().rows(), modes.front().cols());
    modes.insert(modes.begin() + 1, count - modes.size(), zero);
}

ModeSet siftEachChannel(const Matrix& signal, const MemdOptions& options, const Progress& progress) {
    std::vector<ModeSet> channels;
    std::size_t count = 1;
    for (const auto& channel : signal.colwise()) {
        channels.push_back(memd(channel, options, progress.part(1.0 / signal.cols())));
        count = std::max(count, channels.back().modes.size());
    }
    const Matrix zero = Matrix::Zero(signal.rows(), signal.cols());
    ModeSet set{std::vector(count, zero), zero};
    for (Index column = 0; column < signal.cols(); ++column) {
        ModeSet& channel = channels[column];
        padWithZeroModes(channel.modes, count);
        for (std::size_t mode = 0; mode < count; ++mode) {
            set.modes[mode].col(column) = channel.modes[mode];
        }
        if (set.notes.empty()) {
            set.notes = channel.notes;
        }
    }
    return set;
}

ModeSet siftSignal(const Matrix& signal, Decomposition method, const MemdOptions& options,
                   const Progress& progress) {
    return mixesChannels(method) ? memd(signal, options, progress)
                                 : siftEachChannel(signal, options, progress);
}

/// Exactly `count` modes that sum to the signal.
std::vector<Matrix> completeModes(ModeSet set, int count) {
    set.modes.back() += set.remainder;
    padWithZeroModes(set.modes, count);
    return std::move(set.modes);
}

/// Each mode that sifting takes from noise is twice as slow as the last, starting from three readings to a
/// cycle. The window has room for about ten cycles of the slowest.
int siftingWindow(const MatrixView& readings, int modeCount) {
    const double daysPerReading = readings.size() / std::max<double>(1, readings.array().isFinite().count());
    return static_cast<int>(std::min<double>(longestWindow, std::ldexp(8 * daysPerReading, modeCount)));
}

ModePlan planFilters(const MatrixView& readings, const ModeOptions& options) {
    const Matrix signal = withGapsFilled(readings);
    const std::vector<ModeBand> bands = bandsOfSignal(signal, {options.count, options.alpha});
    const ModeSet filters = causalFilters(signal, bands, options.alpha);
    ModePlan plan{.options = options,
                  .modeCount = static_cast<int>(bands.size()),
                  .filters = Matrix(causalFilterLength, std::ssize(bands)),
                  .window = causalFilterLength,
                  .notes = filters.notes};
    const std::vector<Matrix> weights = completeModes(filters, plan.modeCount);
    for (int mode = 0; mode < plan.modeCount; ++mode) {
        plan.filters.col(mode) = weights[mode];
        plan.frequencies.push_back(bands[mode].frequency);
    }
    std::ranges::sort(plan.frequencies);
    return plan;
}

/// The modes on one row: a row for each mode and a column for each point.
Matrix newestModes(const ModePlan& plan, const Hindsight& known, Index row, const Progress& progress) {
    if (plan.options.method == Decomposition::None) {
        return known.window(row, 1);
    }
    if (plan.options.method == Decomposition::Smvmd) {
        return plan.filters.transpose().lazyProduct(known.window(row, plan.window));
    }
    const Matrix window = known.window(row, std::min<Index>(plan.window, row + 1));
    const std::vector<Matrix> modes =
        completeModes(siftSignal(window, plan.options.method, plan.sifting, progress), plan.modeCount);
    Matrix newest(plan.modeCount, window.cols());
    for (int mode = 0; mode < plan.modeCount; ++mode) {
        newest.row(mode) = modes[mode].bottomRows<1>();
    }
    return newest;
}

} // namespace

bool ModePlan::holdsRemainder(std::size_t mode) const {
    return options.method == Decomposition::Smvmd && std::cmp_equal(mode + 1, modeCount);
}

Message ModePlan::modeName(std::size_t mode) const {
    return (holdsRemainder(mode) ? Message::tr("Mode %1 + remainder") : Message::tr("Mode %1")).arg(mode + 1);
}

void ModePlan::checkIntact() const {
    requireIntact(modeCount >= 1 && modeCount <= options.count, "mode plan");
    requireIntact(options.method == Decomposition::None ? modeCount == 1
                                                        : window >= 1 && window <= longestWindow,
                  "mode window");
    requireIntact(
        options.method != Decomposition::Smvmd ||
            (filters.rows() == window && filters.cols() == modeCount && std::ssize(frequencies) == modeCount),
        "mode filters");
    constexpr int mostDirections = 10'000;
    requireIntact(options.method == Decomposition::None || options.method == Decomposition::Smvmd ||
                      (sifting.count == modeCount && sifting.mostSifts <= MemdOptions{}.mostSifts &&
                       sifting.fewestDirections >= 1 && sifting.fewestDirections <= mostDirections),
                  "sifting");
}

ModeSet decompose(const MatrixView& readings, const ModeOptions& options, const Progress& progress) {
    const Matrix signal = withGapsFilled(readings);
    if (options.method == Decomposition::None) {
        return {{signal}, Matrix::Zero(signal.rows(), signal.cols())};
    }
    requireEnoughDays(readings);
    return options.method == Decomposition::Smvmd
               ? smvmd(signal, {options.count, options.alpha})
               : siftSignal(signal, options.method, {.count = options.count}, progress);
}

ModePlan planModes(const MatrixView& readings, const ModeOptions& options, const Progress& progress) {
    if (options.method == Decomposition::None) {
        return {options};
    }
    requireEnoughDays(readings);
    if (options.method == Decomposition::Smvmd) {
        return planFilters(readings, options);
    }
    const ModeSet trial =
        siftSignal(withGapsFilled(readings), options.method, {options.count, mostCausalSifts}, progress);
    const int count = static_cast<int>(trial.modes.size());
    return {.options = options,
            .modeCount = count,
            .window = siftingWindow(readings, count),
            .sifting = {count, mostCausalSifts}};
}

std::vector<Matrix> causalModes(const ModePlan& plan, const MatrixView& readings, std::span<const Index> rows,
                                const Progress& progress) {
    const Hindsight known(readings);
    std::vector<Matrix> modes(plan.modeCount, Matrix(std::ssize(rows), readings.cols()));
    parallelFor(std::ssize(rows), [&](Index i) {
        const Matrix newest = newestModes(plan, known, rows[i], progress.quietPart(1.0 / rows.size()));
        for (Index column = 0; column < readings.cols(); ++column) {
            for (int mode = 0; mode < plan.modeCount; ++mode) {
                modes[mode](i, column) = known.hasBegun(rows[i], column) ? newest(mode, column) : missing;
            }
        }
        progress.throwIfCancelled();
    });
    return modes;
}

std::vector<Matrix> wholeSeriesModes(const ModePlan& plan, const MatrixView& readings,
                                     const Progress& progress) {
    ModeOptions options = plan.options;
    options.count = plan.modeCount;
    return completeModes(decompose(readings, options, progress), plan.modeCount);
}

bool mixesChannels(Decomposition method) {
    return method == Decomposition::Memd;
}

} // namespace plumbline
