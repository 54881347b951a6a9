#pragma once

#include "core/study/zones.h"

#include <span>

namespace plumbline {

/// The user's zones of a family if there are any, and otherwise those of the whole record by default choices.
Zones zonesOrFound(const Record& record, std::span<const Zones> zoning, const PointFamily& family, Seed seed,
                   const Progress& progress);

/// The points of a zone that the record still has, in its order.
std::vector<std::string> pointsOfZone(const Record& record, const Zones& zones, int zone);

/// The other points of a point's zone, but for its copies.
std::vector<std::string> zoneMates(const Record& record, const Zones& zones, const Point& point);

/// The zones' notes, and which points the user has moved.
std::vector<Message> remarksOn(const Zones& zones);

} // namespace plumbline
