#include "core/watch/scope.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// In the point's own σ; `missing` if it has no model, or was not read both before those days and in them.
double changeOver(DayRange moved, const std::string& point, const Tracks& tracks) {
    const auto track = tracks.find(point);
    if (track == tracks.end()) {
        return missing;
    }
    const auto lastOf = [&](DayRange days) {
        const ResidualsView all = within(track->second.residuals, days);
        return medianOf(all.last(std::min<std::size_t>(5, all.size())));
    };
    return (lastOf(moved) - lastOf({earliestDay, moved.first - 1})) / track->second.watch.noise.deviation;
}

} // namespace

EnumNames<Scope> namesOf(Scope /*tag*/) {
    return {{Scope::Point, "point", Message::tr("Alone")},
            {Scope::Zone, "zone", Message::tr("With its neighbours")},
            {Scope::Unknown, "unknown", Message::tr("Unknown")}};
}

ScopeEvidence judgeScope(const std::string& point, DayRange moved, const std::vector<std::string>& incident,
                         const std::set<std::string>& neighbours, const Tracks& tracks) {
    const double own = changeOver(moved, point, tracks);
    const double enough = std::clamp(std::abs(own) / 2, 1.0, 3.0);
    int alerting = 0;
    int movedToo = 0;
    int reporting = 0;
    for (const std::string& neighbour : neighbours) {
        const bool isInIncident = std::ranges::contains(incident, neighbour);
        const double change = std::copysign(1, own) * changeOver(moved, neighbour, tracks);
        alerting += isInIncident ? 1 : 0;
        movedToo += isInIncident || change >= enough ? 1 : 0;
        reporting += isInIncident || !std::isnan(change) ? 1 : 0;
    }
    // A limit can be crossed, or a day's mean be left in place, with no departure from the model.
    if (alerting == 0 && (std::isnan(own) || std::abs(own) < 1)) {
        return {};
    }
    if (reporting == 0) {
        return {Scope::Unknown,
                Message::tr("No neighbour reports, so it is not known whether it moved alone.")};
    }
    if (movedToo == 0) {
        return {Scope::Point,
                Message::tr("It moved alone: 0 of %1 neighbours moved with it.").arg(reporting)};
    }
    return {alerting > 0 || 3 * movedToo >= reporting ? Scope::Zone : Scope::Point,
            Message::tr("%1 of %2 neighbours moved with it.").arg(movedToo).arg(reporting)};
}

} // namespace plumbline
