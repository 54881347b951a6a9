#pragma once

#include "core/watch/frozen_model.h"
#include "core/watch/limits.h"

namespace plumbline {

/// Worst first.
enum class Status {
    Alert,         ///< It has moved, or crossed a limit, and either is still away or nobody has seen that.
    Stale,         ///< The instrument has fallen silent, or it or a gauge is stuck.
    Suspect,       ///< The latest reading lies outside the band.
    Extrapolation, ///< The loads lie beyond the model's experience.
    Unmodelled,    ///< No model is adopted, or the latest reading lacks its loads.
    Ok,
    Retired
};
EnumNames<Status> namesOf(Status);

/// What was seen at a point.
enum class Cause {
    // Alerts.
    Jump,
    Step,
    Drift,
    Offset,
    Creep, ///< Away from the point's first model, which later ones have followed.
    Range,
    Change,
    Limit,
    Rate,
    // The point is not being watched.
    Silence,
    StuckSensor,
    StuckLoad,
    MissingLoad,
    NoHistory,
    // Worth knowing.
    NewLoads,
    OutsideBand
};
EnumNames<Cause> namesOf(Cause);

/// A point's first model. Each later one learns a slow movement as a trend, so only this one can show it.
struct Reference {
    FrozenModel frozen;
    double accepted = 0;     ///< The distance from it that the engineer has accepted as normal.
    Day since = earliestDay; ///< When that last changed.
    PLUMBLINE_STORED(frozen, accepted, since)
};

/// A frozen model with the circumstances of its adoption.
struct AdoptedModel {
    FrozenModel frozen;
    std::vector<std::string> zone; ///< The other points of its zone.
    std::vector<Message>
        accepted; ///< What the engineer acknowledged in adopting it and the models before it.
    std::optional<Reference> reference; ///< Nothing while it is the first itself.
    PLUMBLINE_STORED(frozen, zone, accepted, reference)
};

/// The engineer has seen a finding, as it then stood.
struct Acknowledgement {
    std::string point;
    Cause cause = Cause::Step;
    Day since = 0;
    double size = 0; ///< The acknowledgement lapses if that doubles, or the grade rises.
    int grade = gravestGrade;
    Instant through =
        0; ///< The last reading that had been seen. One imported later is news, whatever its date.
    Message finding;
    Day day = 0;
    std::string note;
    PLUMBLINE_STORED(point, cause, since, size, grade, through, finding, day, note)
};

/// A fault that the readings seem to hold.
struct Suggestion {
    enum class Kind { Spike, Step, Zeros };

    std::string point; ///< Or a load, if it has zeros.
    Kind kind = Kind::Spike;
    Day day = 0;
    double size = 0;
    std::optional<Instant> first; ///< Of a run of zeros.
    std::optional<Instant> last;
    PLUMBLINE_STORED(point, kind, day, size, first, last)
    bool operator==(const Suggestion&) const = default;
};
EnumNames<Suggestion::Kind> namesOf(Suggestion::Kind);

/// What a project keeps for surveillance. Findings are not kept: they follow from this and the record.
struct Surveillance {
    std::map<std::string, AdoptedModel, std::less<>> models; ///< By point.
    std::map<std::string, Limits, std::less<>> limits;
    std::vector<Acknowledgement> acknowledgements;
    std::vector<Suggestion> rejected;
    PLUMBLINE_STORED(models, limits, acknowledgements, rejected)

    /// Null if the point has none.
    const AdoptedModel* modelOf(std::string_view point) const;
    Limits limitsOf(std::string_view point) const;
    /// Whether there is a model or a limit at all.
    bool isSetUp() const { return !models.empty() || !limits.empty(); }
    /// The first day that any model or limit has had to judge.
    Day beginning() const;
    void checkIntact() const;
};

} // namespace plumbline
