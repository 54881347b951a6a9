#include "core/watch/surveillance.h"

namespace plumbline {

EnumNames<Status> namesOf(Status /*tag*/) {
    return {{Status::Alert, "alert", Message::tr("Alert")},
            {Status::Stale, "stale", Message::tr("Stale")},
            {Status::Suspect, "suspect", Message::tr("Suspect")},
            {Status::Extrapolation, "extrapolation", Message::tr("Extrapolation")},
            {Status::Unmodelled, "unmodelled", Message::tr("Unmodelled")},
            {Status::Ok, "ok", Message::tr("Normal")},
            {Status::Retired, "retired", Message::tr("Retired")}};
}

EnumNames<Cause> namesOf(Cause /*tag*/) {
    return {{Cause::Jump, "jump", Message::tr("Jump")},
            {Cause::Step, "step", Message::tr("Step")},
            {Cause::Drift, "drift", Message::tr("Drift")},
            {Cause::Offset, "offset", Message::tr("Lasting offset")},
            {Cause::Creep, "creep", Message::tr("Slow movement")},
            {Cause::Range, "range", Message::tr("Beyond its past range")},
            {Cause::Change, "change", Message::tr("Sudden change")},
            {Cause::Limit, "limit", Message::tr("Limit crossed")},
            {Cause::Rate, "rate", Message::tr("Rate limit crossed")},
            {Cause::Silence, "silent", Message::tr("No recent reading")},
            {Cause::StuckSensor, "stuck-sensor", Message::tr("Stuck sensor")},
            {Cause::StuckLoad, "stuck-load", Message::tr("Stuck gauge")},
            {Cause::MissingLoad, "missing-load", Message::tr("Loads missing")},
            {Cause::NoHistory, "no-history", Message::tr("Too few readings")},
            {Cause::NewLoads, "new-loads", Message::tr("Record load")},
            {Cause::OutsideBand, "outside-band", Message::tr("Outside the band")}};
}

EnumNames<Suggestion::Kind> namesOf(Suggestion::Kind /*tag*/) {
    return {{Suggestion::Kind::Spike, "spike", Message::tr("Spike")},
            {Suggestion::Kind::Step, "step", Message::tr("Step")},
            {Suggestion::Kind::Zeros, "zeros", Message::tr("Zeros")}};
}

const AdoptedModel* Surveillance::modelOf(std::string_view point) const {
    const auto found = models.find(point);
    return found == models.end() ? nullptr : &found->second;
}

Limits Surveillance::limitsOf(std::string_view point) const {
    const auto found = limits.find(point);
    return found == limits.end() ? Limits{} : found->second;
}

Day Surveillance::beginning() const {
    Day first = latestDay;
    for (const auto& [point, model] : models) {
        // The day that was asked for: a point's own calibration ends with its readings, perhaps years before.
        const FrozenModel& earliest = model.reference ? model.reference->frozen : model.frozen;
        first = std::min(first, earliest.run->request.calibrateUntil.value_or(earliest.until()) + 1);
    }
    for (const auto& [point, set] : limits) {
        first = std::min(first, set.from);
    }
    return first;
}

void Surveillance::checkIntact() const {
    for (const auto& [point, model] : models) {
        requireIntact(point == model.frozen.point &&
                          (!model.reference || point == model.reference->frozen.point),
                      "adopted point");
    }
}

} // namespace plumbline
