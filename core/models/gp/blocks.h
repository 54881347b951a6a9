#pragma once

#include "core/base/calendar.h"
#include "core/base/numbers.h"

namespace plumbline::gp {

/// Readings gathered into blocks, so that a model can be fitted to their means.
///
/// From one day to the next a smooth series hardly moves, and a fit to daily readings would spend itself on
/// those small moves and not on the months that it must forecast. So a block is a week long, or less in a
/// record of under two years. Beyond five years back it lengthens with its age, which favours the dam as it
/// is now and makes the number of blocks grow only as the logarithm of the record.
class Blocks {
public:
    /// `days` must increase, and hold at least one.
    explicit Blocks(std::span<const Day> days);

    Index count() const { return std::ssize(m_days); }
    /// The middle of each block.
    const std::vector<Day>& days() const { return m_days; }
    /// The number of readings in the first few blocks.
    Index readingsIn(Index blocks) const { return m_starts[blocks]; }
    /// `values` has a row for each reading, and the result one for each block.
    Matrix means(const MatrixView& values) const;
    /// The variance that taking means removes from these values, with spikes clipped.
    double varianceWithin(const VectorView& values) const;

private:
    std::vector<Index> m_starts; ///< Of each block among the readings, and then their number.
    std::vector<Day> m_days;
};

} // namespace plumbline::gp
