#include "core/watch/surveillance.h"

namespace plumbline {

EnumNames<Status> namesOf(Status /*tag*/) {
    return {{Status::Alert, "alert", Message::tr("Alert")},
            {Status::Suspect, "suspect", Message::tr("Suspect")},
            {Status::Stale, "stale", Message::tr("Stale")},
            {Status::Extrapolation, "extrapolation", Message::tr("Extrapolation")},
            {Status::Unmodelled, "unmodelled", Message::tr("Unmodelled")},
            {Status::Ok, "ok", Message::tr("Normal")}};
}

EnumNames<Suggestion::Kind> namesOf(Suggestion::Kind /*tag*/) {
    return {{Suggestion::Kind::Spike, "spike", Message::tr("Spike")},
            {Suggestion::Kind::Step, "step", Message::tr("Step")}};
}

const AdoptedModel* Surveillance::modelOf(std::string_view point) const {
    const auto found = models.find(point);
    return found == models.end() ? nullptr : &found->second;
}

Limits Surveillance::limitsOf(std::string_view point) const {
    const auto found = limits.find(point);
    return found == limits.end() ? Limits{} : found->second;
}

void Surveillance::setLimits(const std::string& point, const Limits& bounds) {
    if (bounds.lower && bounds.upper && *bounds.lower >= *bounds.upper) {
        throw Error(Message::tr("The lower limit, %1, must lie below the upper one, %2.")
                        .arg(*bounds.lower)
                        .arg(*bounds.upper));
    }
    if (bounds.lower || bounds.upper) {
        limits[point] = bounds;
    } else {
        limits.erase(point);
    }
}

void Surveillance::checkIntact() const {
    for (const auto& [point, model] : models) {
        requireIntact(point == model.frozen.point, "adopted point");
    }
}

} // namespace plumbline
