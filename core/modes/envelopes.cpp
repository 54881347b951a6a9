#include "core/modes/envelopes.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/modes/envelopes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plumbline::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, channelBlock>;
using Lanes = hn::Vec<Tag>;

HWY_INLINE Index laneCount() {
    return static_cast<Index>(hn::Lanes(Tag()));
}

HWY_INLINE Lanes all(double value) {
    return hn::Set(Tag(), value);
}

/// One equation for the spline's slopes s at knot i, given the slopes m of the chords:
/// below·s(i−1) + diagonal·s(i) + above·s(i+1) = first·m(chord) + second·m(chord+1).
struct Equation {
    double below;
    double diagonal;
    double above;
    Index chord;
    double first;
    double second;
};

HWY_INLINE Equation equationAt(std::span<const Knot> knots, Index i) {
    const Index last = std::ssize(knots) - 1;
    const Index chord = std::clamp<Index>(i - 1, 0, last - 2);
    const double left = knots[chord + 1].time - knots[chord].time;
    const double right = knots[chord + 2].time - knots[chord + 1].time;
    const double both = left + right;
    if (i > 0 && i < last) {
        return {right, 2 * both, left, chord, 3 * right, 3 * left};
    }
    if (last == 2) { // Three knots make a parabola.
        return i == 0 ? Equation{0, 1, 1, chord, 2, 0} : Equation{1, 1, 0, chord, 0, 2};
    }
    return i == 0 ? Equation{0, right, both, chord, (left + 2 * both) * right / both, left * left / both}
                  : Equation{both, left, 0, chord, right * right / both, (right + 2 * both) * left / both};
}

/// Fills `chords`, `inverseSteps` and `slopes` by the Thomas algorithm.
void solveSlopes(const Matrix& signal, std::span<const Knot> knots, Envelopes& work) {
    const Index channels = signal.rows();
    const Index last = std::ssize(knots) - 1;
    const double* const values = signal.data();
    double* const chords = work.chords.data();
    double* const slopes = work.slopes.data();
    double* const ratios = work.ratios.data();
    for (Index i = 0; i < last; ++i) {
        const Lanes inverse = all(work.inverseSteps[i] = 1.0 / (knots[i + 1].time - knots[i].time));
        for (Index c = 0; c < channels; c += laneCount()) {
            const Lanes rise = hn::Sub(hn::LoadU(Tag(), values + knots[i + 1].sample * channels + c),
                                       hn::LoadU(Tag(), values + knots[i].sample * channels + c));
            hn::StoreU(hn::Mul(rise, inverse), Tag(), chords + i * channels + c);
        }
    }
    double ratio = 0;
    for (Index i = 0; i <= last; ++i) {
        const Equation row = equationAt(knots, i);
        const double pivot = 1 / (row.diagonal - row.below * ratio);
        ratios[i] = ratio = row.above * pivot;
        const double* const chord = chords + row.chord * channels;
        for (Index c = 0; c < channels; c += laneCount()) {
            Lanes known = hn::Mul(all(row.first), hn::LoadU(Tag(), chord + c));
            known = hn::MulAdd(all(row.second), hn::LoadU(Tag(), chord + channels + c), known);
            if (i > 0) {
                known =
                    hn::NegMulAdd(all(row.below), hn::LoadU(Tag(), slopes + (i - 1) * channels + c), known);
            }
            hn::StoreU(hn::Mul(known, all(pivot)), Tag(), slopes + i * channels + c);
        }
    }
    for (Index i = last - 1; i >= 0; --i) {
        for (double* slope = slopes + i * channels; slope < slopes + (i + 1) * channels;
             slope += laneCount()) {
            const Lanes next = hn::LoadU(Tag(), slope + channels);
            hn::StoreU(hn::NegMulAdd(all(ratios[i]), next, hn::LoadU(Tag(), slope)), Tag(), slope);
        }
    }
}

void drawSpline(const Matrix& signal, std::span<const Knot> knots, Envelopes& work, Matrix& envelope) {
    solveSlopes(signal, knots, work);
    const Index channels = signal.rows();
    const Index samples = signal.cols();
    double* const drawn = envelope.data();
    for (Index i = 0; i + 1 < std::ssize(knots); ++i) {
        const Index first = std::max(knots[i].time, 0);
        const Index end = knots[i + 1].time >= samples - 1 ? samples : knots[i + 1].time;
        const Lanes inverse = all(work.inverseSteps[i]);
        for (Index c = 0; c < channels; c += laneCount()) {
            const Lanes value = hn::LoadU(Tag(), &signal(c, knots[i].sample));
            const Lanes slope = hn::LoadU(Tag(), &work.slopes(c, i));
            const Lanes chord = hn::LoadU(Tag(), &work.chords(c, i));
            const Lanes sag = hn::Sub(chord, slope);
            const Lanes bend = hn::Sub(hn::Sub(hn::LoadU(Tag(), &work.slopes(c, i + 1)), chord), sag);
            const Lanes quadratic = hn::Mul(hn::Sub(sag, bend), inverse);
            const Lanes cubic = hn::Mul(hn::Mul(bend, inverse), inverse);
            Lanes u = all(static_cast<double>(first - knots[i].time));
            for (Index t = first; t < end; ++t) {
                const Lanes y = hn::MulAdd(hn::MulAdd(hn::MulAdd(cubic, u, quadratic), u, slope), u, value);
                hn::StoreU(y, Tag(), drawn + t * channels + c);
                u = hn::Add(u, all(1));
            }
        }
    }
}

void addEnvelopes(const Matrix& signal, const Extrema& extrema, Envelopes& work) {
    drawSpline(signal, extrema.maxima(), work, work.upper);
    drawSpline(signal, extrema.minima(), work, work.lower);
    const Index channels = signal.rows();
    const double* const uppers = work.upper.data();
    const double* const lowers = work.lower.data();
    double* const sums = work.sum.data();
    double* const squares = work.squares.data();
    for (Index t = 0, samples = signal.cols(); t < samples; ++t) {
        Lanes square = hn::Zero(Tag());
        for (Index at = t * channels; at < (t + 1) * channels; at += laneCount()) {
            const Lanes upper = hn::LoadU(Tag(), uppers + at);
            const Lanes lower = hn::LoadU(Tag(), lowers + at);
            hn::StoreU(hn::Add(hn::LoadU(Tag(), sums + at), hn::Add(upper, lower)), Tag(), sums + at);
            square = hn::MulAdd(hn::Sub(upper, lower), hn::Sub(upper, lower), square);
        }
        squares[t] = hn::GetLane(hn::SumOfLanes(Tag(), square));
    }
}

} // namespace
} // namespace plumbline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plumbline {
namespace {

HWY_EXPORT(addEnvelopes);

/// At most every other sample is a maximum, and up to two more knots lie beyond each end.
Index mostKnots(Index samples) {
    return samples / 2 + 4;
}

} // namespace

Envelopes::Envelopes(Index channels, Index samples)
    : sum(channels, samples),
      width(samples),
      upper(channels, samples),
      lower(channels, samples),
      chords(channels, mostKnots(samples)),
      slopes(channels, mostKnots(samples)),
      inverseSteps(mostKnots(samples)),
      ratios(mostKnots(samples)),
      squares(samples) {
    clear();
}

void Envelopes::clear() {
    sum.setZero();
    width.setZero();
    directions = 0;
}

void Envelopes::add(const Matrix& signal, const Extrema& extrema) {
    HWY_DYNAMIC_DISPATCH(addEnvelopes)(signal, extrema, *this);
    width += squares.cwiseSqrt();
    ++directions;
}

} // namespace plumbline
#endif
