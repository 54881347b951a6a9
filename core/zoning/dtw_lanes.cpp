#include "core/zoning/dtw_lanes.h"

#include <algorithm>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/zoning/dtw_lanes.cpp"
#include <hwy/aligned_allocator.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plumbline::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<double>;
using Lanes = hn::Vec<Tag>;

constexpr double unreachable = std::numeric_limits<double>::infinity();
constexpr Index rowsPerSweep = 6;

/// Fills one cell. `left` then holds it, and `diagonal` and `above` are ready for the cell below.
HWY_INLINE void fillCell(Lanes x, Lanes y, Lanes& left, Lanes& diagonal, Lanes& above) {
    const Lanes difference = hn::Sub(x, y);
    above = hn::MulAdd(difference, difference, hn::Min(left, hn::Min(diagonal, above)));
    diagonal = left;
    left = above;
}

/// One row of the table, with each pair in a lane. Slot j + 1 holds column j, and slot 0 the border.
class Table {
public:
    explicit Table(std::span<const SeriesPair> pairs)
        : m_columns(std::ssize(pairs.front().y)),
          m_x(interleave(pairs, &SeriesPair::x)),
          m_y(interleave(pairs, &SeriesPair::y)),
          m_row(hwy::AllocateAligned<double>((m_columns + 1) * width())) {
        std::fill_n(m_row.get(), (m_columns + 1) * width(), unreachable);
        std::fill_n(m_row.get(), width(), 0.0);
    }

    static Index width() { return static_cast<Index>(hn::Lanes(Tag())); }
    double corner(Index lane) const { return m_row[m_columns * width() + lane]; }

    void sweepOneRow(Index i, Index band) {
        double* const row = m_row.get();
        const Index first = std::clamp<Index>(i - band, 0, m_columns);
        const Index end = std::min(i + band + 1, m_columns);
        const Lanes x = load(m_x.get(), i);
        Lanes left = hn::Set(Tag(), unreachable);
        Lanes next = exchange(row, first, left);
        for (Index j = first; j < end; ++j) {
            Lanes diagonal = next;
            Lanes above = next = load(row, j + 1);
            fillCell(x, load(m_y.get(), j), left, diagonal, above);
            exchange(row, j + 1, left);
        }
    }

    /// Six rows advance together: their chains of dependent cells overlap, and five never touch memory.
    void sweepSixRows(Index i) {
        double* const row = m_row.get();
        const double* const x = m_x.get() + i * width();
        const double* const ys = m_y.get();
        Lanes left0 = hn::Set(Tag(), unreachable);
        Lanes left1 = left0;
        Lanes left2 = left0;
        Lanes left3 = left0;
        Lanes left4 = left0;
        Lanes left5 = left0;
        Lanes next = exchange(row, 0, left0);
        for (Index j = 0, end = m_columns; j < end; ++j) {
            const Lanes y = load(ys, j);
            Lanes diagonal = next;
            Lanes above = next = load(row, j + 1);
            fillCell(load(x, 0), y, left0, diagonal, above);
            fillCell(load(x, 1), y, left1, diagonal, above);
            fillCell(load(x, 2), y, left2, diagonal, above);
            fillCell(load(x, 3), y, left3, diagonal, above);
            fillCell(load(x, 4), y, left4, diagonal, above);
            fillCell(load(x, 5), y, left5, diagonal, above);
            exchange(row, j + 1, left5);
        }
    }

private:
    using Buffer = hwy::AlignedFreeUniquePtr<double[]>; // NOLINT(modernize-avoid-c-arrays): Highway's type.

    static Lanes load(const double* slots, Index slot) { return hn::Load(Tag(), slots + slot * width()); }

    static Lanes exchange(double* slots, Index slot, Lanes value) {
        const Lanes old = load(slots, slot);
        hn::Store(value, Tag(), slots + slot * width());
        return old;
    }

    /// Spare lanes repeat the last pair.
    static Buffer interleave(std::span<const SeriesPair> pairs, std::span<const double> SeriesPair::* side) {
        const Index length = std::ssize(pairs.front().*side);
        Buffer slots = hwy::AllocateAligned<double>(length * width());
        for (Index lane = 0; lane < width(); ++lane) {
            const std::span<const double> series = pairs[std::min(lane, std::ssize(pairs) - 1)].*side;
            for (Index i = 0; i < length; ++i) {
                slots[i * width() + lane] = series[i];
            }
        }
        return slots;
    }

    Index m_columns;
    Buffer m_x;
    Buffer m_y;
    Buffer m_row;
};

void warp(std::span<const SeriesPair> pairs, std::optional<Index> band, std::span<double> squares) {
    const Index rows = std::ssize(pairs.front().x);
    const Index reach = band.value_or(rows + std::ssize(pairs.front().y));
    for (Index first = 0; first < std::ssize(pairs); first += Table::width()) {
        const Index count = std::min(Table::width(), std::ssize(pairs) - first);
        Table table(pairs.subspan(first, count));
        Index i = 0;
        for (; !band && i + rowsPerSweep <= rows; i += rowsPerSweep) {
            table.sweepSixRows(i);
        }
        for (; i < rows; ++i) {
            table.sweepOneRow(i, reach);
        }
        for (Index lane = 0; lane < count; ++lane) {
            squares[first + lane] = table.corner(lane);
        }
    }
}

} // namespace
} // namespace plumbline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plumbline {

HWY_EXPORT(warp);

void warpInLanes(std::span<const SeriesPair> pairs, std::optional<Index> band, std::span<double> squares) {
    HWY_DYNAMIC_DISPATCH(warp)(pairs, band, squares);
}

} // namespace plumbline
#endif
