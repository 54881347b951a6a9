#pragma once

#include "core/study/pipeline.h"
#include "core/study/stages/study.h"

namespace plumbline {

/// The work done for one target, or for several that share a model.
struct GroupOutcome {
    GroupFit fit;
    std::vector<PointResult> points;
    Remarks remarks;
};

GroupOutcome trainGroup(const Study& study, std::span<const std::string> targets,
                        std::span<const Zones> zones, const Progress& progress);

/// Stops after the screening, so the outcome has no models and no points.
GroupOutcome screenGroup(const Study& study, std::span<const std::string> targets,
                         std::span<const Zones> zones, CountCurves curves, const Progress& progress);

} // namespace plumbline
