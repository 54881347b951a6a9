#pragma once

#include "core/import/found_series.h"
#include "core/record/load.h"

/// What the readings themselves say, whatever their headings.
namespace plumbline {

/// How one series lies against another.
struct Overlap {
    /// `slack` is the difference that counts as close however still the two are.
    Overlap(const Series& one, const Series& other, double slack = 0);

    std::size_t shared = 0;   ///< Times that both have.
    std::size_t agreeing = 0; ///< Of those, with the same value.
    std::size_t paired = 0;   ///< Readings of the other that lie among those of the one, shared or not.
    std::size_t twinned =
        0; ///< Of those, taken just beside one: in the same round, but not at the same time.
    Instant firstPaired = 0;
    bool overlaps = false; ///< They cover the same time, and do not just meet at its end.
    /// They differ by little more than each moves between readings or, if they do not overlap, in all.
    bool close = false;

    bool agrees() const { return shared > 0 && 2 * agreeing >= shared; }
};

/// Whether the notes above two tables each name an instrument, and not the same.
bool subjectsDiffer(const std::string& one, const std::string& other);

/// Whether the new readings are plainly not of the instrument whose name they have. Readings that lie
/// among its own can show that. Later ones may be as wild as they like, unless only their file or its notes
/// name them.
bool isOtherInstrument(const Instrument& stored, const FoundSeries& incoming);

/// Asks if a column's dates start again, so that the later readings lie among the earlier as another
/// instrument's would. Rows in no order at all are only unsorted.
std::optional<Question> queryAboutRestart(const FoundSeries& series);

/// Leaves out codes such as -9999, unless true readings of the series or of its `kin` come close to them.
void leaveOutGapCodes(FoundSeries& series, const std::vector<const Series*>& kin, std::size_t room);

/// Leaves out the values that no such load can have. Throws a Question if they are too many to be a logger's
/// codes.
void leaveOutImpossible(FoundSeries& series, const Load& load);

} // namespace plumbline
