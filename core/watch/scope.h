#pragma once

#include "core/watch/track.h"

#include <set>

namespace plumbline {

/// Whether a point moved alone. It is evidence, and names no cause: one block can slide alone, and a shared
/// wire can move many points.
enum class Scope { Point, Zone, Unknown };
EnumNames<Scope> namesOf(Scope);

struct ScopeEvidence {
    Scope scope = Scope::Unknown;
    Message sentence;
};

/// Compares a point's movement over some days with what its neighbours did. One has moved with it if it is in
/// the same incident, or if its residual has changed the same way by half as many of its own σ, or by three.
/// The scope is the zone if any is in the incident, or if a third of those that report have moved.
ScopeEvidence judgeScope(const std::string& point, DayRange moved, const std::vector<std::string>& incident,
                         const std::set<std::string>& neighbours, const Tracks& tracks);

} // namespace plumbline
