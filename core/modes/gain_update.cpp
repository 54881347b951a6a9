#include "core/modes/gain_update.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/modes/gain_update.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plumbline::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

GainSums updateInLanes(const PooledSpectrum& spectrum, double alpha, double centre, Eigen::ArrayXd& gain) {
    const hn::CappedTag<double, PooledSpectrum::rowBlock> tag;
    const auto one = hn::Set(tag, 1);
    auto change = hn::Zero(tag);
    auto energy = hn::Zero(tag);
    auto moment = hn::Zero(tag);
    for (Index row = 0; row < gain.size(); row += static_cast<Index>(hn::Lanes(tag))) {
        const auto frequency = hn::LoadU(tag, &spectrum.frequencies[row]);
        const auto power = hn::LoadU(tag, &spectrum.power[row]);
        const auto offset = hn::Sub(frequency, hn::Set(tag, centre));
        const auto q = hn::Mul(hn::Set(tag, alpha), hn::Mul(offset, offset));
        const auto square = hn::Mul(q, q);
        const auto damping = hn::Add(hn::Add(one, hn::Add(q, q)), hn::LoadU(tag, &spectrum.repulsion[row]));
        const auto old = hn::LoadU(tag, &gain[row]);
        const auto next = hn::Div(hn::MulAdd(square, old, one), hn::Mul(hn::Add(one, square), damping));
        hn::StoreU(next, tag, &gain[row]);

        const auto step = hn::Sub(next, old);
        const auto taken = hn::Mul(hn::Mul(next, next), power);
        change = hn::MulAdd(hn::Mul(step, step), power, change);
        energy = hn::Add(taken, energy);
        moment = hn::MulAdd(frequency, taken, moment);
    }
    return {hn::GetLane(hn::SumOfLanes(tag, change)), hn::GetLane(hn::SumOfLanes(tag, energy)),
            hn::GetLane(hn::SumOfLanes(tag, moment))};
}

} // namespace
} // namespace plumbline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plumbline {

HWY_EXPORT(updateInLanes);

GainSums updateGain(const PooledSpectrum& spectrum, double alpha, double centre, Eigen::ArrayXd& gain) {
    return HWY_DYNAMIC_DISPATCH(updateInLanes)(spectrum, alpha, centre, gain);
}

} // namespace plumbline
#endif
