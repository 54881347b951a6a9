#include "core/study/survey/zone_members.h"

#include <algorithm>

namespace plumbline {

Zones zonesOrFound(const Record& record, std::span<const Zones> zoning, const PointFamily& family, Seed seed,
                   const Progress& progress) {
    const auto stored = std::ranges::find(zoning, family, &Zones::family);
    return stored != zoning.end() ? *stored : findZones(record, family, {}, {}, seed, progress);
}

std::vector<std::string> pointsOfZone(const Record& record, const Zones& zones, int zone) {
    std::vector<std::string> points = record.pointNames(zones.family());
    const std::vector<std::string> members = zones.members(zone);
    std::erase_if(points,
                  [&](const std::string& point) { return !std::ranges::binary_search(members, point); });
    return points;
}

std::vector<std::string> zoneMates(const Record& record, const Zones& zones, const Point& point) {
    const auto own = zones.zoneOf.find(point.name);
    if (own == zones.zoneOf.end()) {
        return {};
    }
    std::vector<std::string> mates = pointsOfZone(record, zones, own->second);
    std::erase_if(mates, [&](const std::string& mate) { return areCopies(record.point(mate), point); });
    return mates;
}

std::vector<Message> remarksOn(const Zones& zones) {
    std::vector<std::string> moved;
    for (const auto& [point, zone] : zones.found) {
        if (zones.zoneOf.contains(point) && zones.zoneOf.at(point) != zone) {
            moved.push_back(point);
        }
    }
    std::vector<Message> remarks = zones.notes;
    if (!moved.empty()) {
        remarks.push_back(Message::tr("Moved by hand: %1.").arg(Message::list(moved)));
    }
    return remarks;
}

} // namespace plumbline
