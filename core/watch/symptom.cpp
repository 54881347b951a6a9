#include "core/watch/symptom.h"

#include <cmath>

namespace plumbline {
namespace {

/// Later readings may show that a jump was a step, or a step a drift.
Cause familyOf(Cause cause) {
    return cause <= Cause::Offset ? Cause::Step : cause;
}

} // namespace

Status Symptom::status() const {
    switch (cause) {
    case Cause::Silence:
    case Cause::StuckSensor:
    case Cause::StuckLoad:
        return Status::Stale;
    case Cause::MissingLoad:
    case Cause::NoHistory:
        return Status::Unmodelled;
    case Cause::NewLoads:
        return Status::Extrapolation;
    case Cause::OutsideBand:
        return Status::Suspect;
    default:
        return Status::Alert;
    }
}

bool Symptom::isCoveredBy(const Acknowledgement& given) const {
    return familyOf(cause) == familyOf(given.cause) && renewed <= given.through &&
           given.since < ended.value_or(latestDay) + (ended == since ? 1 : 0) && grade <= given.grade &&
           std::abs(size) <= 2 * std::abs(given.size);
}

} // namespace plumbline
