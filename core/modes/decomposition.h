#pragma once

#include "core/base/enum_names.h"
#include "core/base/numbers.h"
#include "core/base/progress.h"
#include "core/base/stored.h"
#include "core/modes/memd.h"
#include "core/modes/mode_set.h"

#include <span>
#include <vector>

/// The decompositions as a model uses them. `readings` has a row for each day and a column for each
/// point, `missing` where a point was not read. Results have a matrix for each mode, slowest first, with
/// the remainder added to the last, so that they sum to the readings.
namespace plumbline {

enum class Decomposition { None, Smvmd, Memd, Emd };
inline EnumNames<Decomposition> namesOf(Decomposition /*tag*/) {
    return {{Decomposition::None, "none", Message::tr("None")},
            {Decomposition::Smvmd, "smvmd", Message::tr("SMVMD")},
            {Decomposition::Memd, "memd", Message::tr("MEMD")},
            {Decomposition::Emd, "emd", Message::tr("EMD")}};
}

struct ModeOptions {
    Decomposition method = Decomposition::None;
    int count = 4;       ///< The most modes to extract.
    double alpha = 1000; ///< SMVMD's final bandwidth penalty. Larger values give narrower modes.
    PLUMBLINE_STORED(method, count, alpha)
    bool operator==(const ModeOptions&) const = default;
};

/// What calibration freezes about a causal decomposition.
struct ModePlan {
    ModeOptions options;
    int modeCount = 1;
    std::vector<double> frequencies; ///< SMVMD's centres in cycles a day, slowest first.
    Matrix filters;                  ///< SMVMD's filter for each mode, in a column.
    int window = 0;                  ///< The trailing days that one causal value is made from.
    std::vector<Message> notes;      ///< Non-convergence, and anything else that the user should know.
    MemdOptions sifting;             ///< How MEMD and EMD sift each window.
    PLUMBLINE_STORED(options, modeCount, frequencies, filters, window, notes, sifting)

    /// Whether that mode also holds all that the decomposition leaves over, as SMVMD's last does.
    bool holdsRemainder(std::size_t mode) const;
    /// Such as "Mode 2", or "Mode 4 + remainder".
    Message modeName(std::size_t mode) const;
    void checkIntact() const;
};

/// The whole series' modes as they come, for looking at: up to `options.count`, with the remainder apart.
/// Gaps are filled first. Throws Error if the readings are too few.
ModeSet decompose(const MatrixView& readings, const ModeOptions& options, const Progress& progress);

/// Throws Error if the readings are too few.
ModePlan planModes(const MatrixView& readings, const ModeOptions& options, const Progress& progress);

/// Exactly `plan.modeCount` modes on the given rows, each using no later row of `readings`. A gap still
/// open on a row holds its last value, and a point not yet read is `missing` there.
/// SMVMD applies the plan's filters. MEMD and EMD are not linear, so they sift each row's trailing window.
std::vector<Matrix> causalModes(const ModePlan& plan, const MatrixView& readings, std::span<const Index> rows,
                                const Progress& progress);

/// Exactly `plan.modeCount` modes on every row, from the whole series at once, as the papers do.
std::vector<Matrix> wholeSeriesModes(const ModePlan& plan, const MatrixView& readings,
                                     const Progress& progress);

/// Whether one channel's modes depend on the other channels' readings once the plan is frozen.
bool mixesChannels(Decomposition method);

} // namespace plumbline
