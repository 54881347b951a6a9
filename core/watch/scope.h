#pragma once

#include "core/watch/surveillance.h"

namespace plumbline {

/// Whether a point moved alone. It is evidence, and names no cause: one block can slide alone, and a shared
/// wire can move many points.
enum class Scope { Point, Zone, Unknown };
EnumNames<Scope> namesOf(Scope);

struct ScopeEvidence {
    Scope scope = Scope::Unknown;
    Message sentence;
};

using Tracks = std::map<std::string, Track, std::less<>>;

/// Compares a point's departure with what its neighbours did over the same days. A neighbour has moved with
/// it if its residual has changed the same way by half as many of its own standard deviations, or by three.
/// The scope is the zone if half of those that report have, in its zone or else in its section. Where none
/// of those reports, all the points of its kind stand in.
ScopeEvidence judgeScope(const Record& record, const AdoptedModel& model, const Departure& departure,
                         const Tracks& tracks);

} // namespace plumbline
