#pragma once

#include "core/watch/surveillance.h"

namespace plumbline {

struct AdoptionRequest {
    /// The recipe, targets and seed of the run to adopt. Its test period plays no part.
    RunRequest run;
    std::optional<Day> until;  ///< By default the last reading of any target.
    std::vector<Zones> zoning; ///< The project's. Where it has none, zones are found.
};

/// Models that are ready to be adopted, and what the engineer should know first.
struct Adoption {
    struct Remark {
        std::string point;
        Message text;
    };

    Day until = 0;
    std::vector<AdoptedModel> models;
    /// Movements under way, which the new models would take for normal, and points that could not be checked
    /// for them. These must be acknowledged.
    std::vector<Remark> concerns;
    std::vector<Remark> notes; ///< Departures that have ended, and points that were left out.

    /// Replaces the points' earlier models. Each keeps the concerns that were accepted with it.
    void applyTo(Surveillance& surveillance) const;
};

/// Why a run cannot be adopted; empty if it is causal and reads the loads alone. Neighbours, or a point's own
/// past, would follow a movement instead of showing it.
Message objectionToAdopting(const RunRequest& run);

/// Refits each target on all its readings up to `until`. That would make a movement under way look normal, so
/// the last two years are first judged by a model fitted before them, and by the model adopted so far.
/// Points that cannot be modelled are left out; throws Error if that is all of them.
Adoption prepareAdoption(const Record& record, const Surveillance& current, const AdoptionRequest& request,
                         const Progress& progress);

} // namespace plumbline
