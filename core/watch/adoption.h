#pragma once

#include "core/watch/surveillance.h"
#include "core/watch/track.h"

namespace plumbline {

struct AdoptionRequest {
    /// The recipe, targets and seed of the run to adopt. Its test period plays no part.
    RunRequest run;
    std::optional<Day> until; ///< By default the last reading of any target, unless its date is not credible.
    std::vector<Zones> zoning; ///< The project's. Where it has none, zones are found.
};

/// Models that are ready to be adopted, and what the engineer should know first.
struct Adoption {
    struct Remark {
        std::string point;
        Message text;
        std::optional<Shared<Track>>
            evidence; ///< The point against a model that had not seen those readings.
    };

    Day until = 0;
    std::vector<AdoptedModel> models;
    /// Movements under way, which the new models would take for normal, alerts that nobody has seen, and
    /// points that could not be checked. These must be acknowledged.
    std::vector<Remark> concerns;
    std::vector<Remark> notes; ///< Departures that have ended, and points that were left out.

    /// The point keeps whatever model it has.
    void leaveOut(const std::string& point);
    /// Replaces the points' earlier models. Each keeps the concerns that were accepted with it.
    void applyTo(Surveillance& surveillance) const;
};

/// Why a run cannot be adopted; empty if it is causal and reads the loads alone. Neighbours, or a point's own
/// past, would follow a movement instead of showing it.
Message objectionToAdopting(const RunRequest& run);

/// Why a model could watch nothing: its latest band is over twice as wide as all these readings range. Else
/// empty.
Message doubtAboutBand(const Predictions& calibration, const std::string& unit);

/// Refits each target on all its readings up to `until`. That would make a movement under way look normal, so
/// the last two years are first judged by a model fitted before them, and by the model adopted so far. Each
/// point keeps its first model as a reference.
/// Points that cannot be modelled are left out; throws Error if that is all of them.
Adoption prepareAdoption(const Record& record, const Surveillance& current, const AdoptionRequest& request,
                         const Progress& progress);

} // namespace plumbline
