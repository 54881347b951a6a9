#include "core/watch/scope.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

struct Windows {
    DayRange before;
    DayRange after;
};

/// A small jump is soon lost in the wander that all points share, so it is judged by the days that showed it.
Windows windowsOf(const Departure& departure, const Residuals& own) {
    const bool smallJump = departure.kind == Departure::Kind::Sudden &&
                           std::abs(departure.size) < 2 * std::abs(departure.initialSize);
    if (smallJump) {
        return {departure.before, {departure.since, departure.raised + own.temperament.interval}};
    }
    const int lately = std::max(30, 3 * own.temperament.interval);
    return {departure.before, {std::max(departure.since, own.days.back() - lately), latestDay}};
}

/// In the point's own standard deviations; `missing` if it was not read in both windows.
double changeOf(const Residuals& residuals, const Windows& windows) {
    const Index start = residuals.indexOf(windows.after.first);
    const Index end = residuals.indexOf(windows.after.last + 1);
    const Index endBefore = residuals.indexOf(windows.before.last + 1);
    const Index startBefore =
        std::max<Index>(0, std::min(residuals.indexOf(windows.before.first), endBefore - 3));
    return (median(residuals.values.segment(start, end - start)) -
            median(residuals.values.segment(startBefore, endBefore - startBefore))) /
           residuals.temperament.deviation;
}

struct Poll {
    int moved = 0;
    int reporting = 0;

    bool agrees() const { return reporting > 0 && 2 * moved >= reporting; }
};

} // namespace

EnumNames<Scope> namesOf(Scope /*tag*/) {
    return {{Scope::Point, "point", Message::tr("Alone")},
            {Scope::Zone, "zone", Message::tr("With its neighbours")},
            {Scope::Unknown, "unknown", Message::tr("Unknown")}};
}

ScopeEvidence judgeScope(const Record& record, const AdoptedModel& model, const Departure& departure,
                         const Tracks& tracks) {
    const Point& point = record.point(model.frozen.point);
    const Residuals& own = tracks.at(point.name).residuals;
    const Windows windows = windowsOf(departure, own);
    const double size = windows.after.last == latestDay ? departure.size : departure.initialSize;
    const double enough = std::min(3.0, std::abs(size) / own.temperament.deviation / 2);

    const auto poll = [&](const auto& isNeighbour) {
        Poll result;
        for (const Point& other : record.points) {
            const auto track = tracks.find(other.name);
            if (&other == &point || track == tracks.end() || other.kind != point.kind ||
                areCopies(point, other) || !isNeighbour(other)) {
                continue;
            }
            const double change = changeOf(track->second.residuals, windows);
            result.reporting += std::isnan(change) ? 0 : 1;
            result.moved += std::copysign(1, size) * change >= enough ? 1 : 0;
        }
        return result;
    };
    Poll zone = poll([&](const Point& other) { return std::ranges::count(model.zone, other.name) > 0; });
    const Poll section = poll([&](const Point& other) {
        return !point.position.section.empty() && other.position.section == point.position.section;
    });
    if (zone.reporting + section.reporting == 0) {
        zone = poll([](const Point& /*other*/) { return true; });
    }

    const Poll& telling = zone.agrees() || (zone.reporting > 0 && !section.agrees()) ? zone : section;
    if (telling.reporting == 0) {
        return {Scope::Unknown,
                Message::tr("No neighbour reports, so it is not known whether it moved alone.")};
    }
    if (!telling.agrees()) {
        return {Scope::Point, Message::tr("It moved alone: of %1 neighbours that report, %2 moved with it.")
                                  .arg(telling.reporting)
                                  .arg(telling.moved)};
    }
    return {Scope::Zone, (&telling == &zone ? Message::tr("Its zone moved with it: %1 of %2 neighbours.")
                                            : Message::tr("Its section moved with it: %1 of %2 neighbours."))
                             .arg(telling.moved)
                             .arg(telling.reporting)};
}

} // namespace plumbline
