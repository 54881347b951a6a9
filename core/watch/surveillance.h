#pragma once

#include "core/watch/frozen_model.h"

namespace plumbline {

/// Worst first.
enum class Status {
    Alert,         ///< A persistent or accumulating departure, or a reading beyond a fixed limit.
    Suspect,       ///< The latest reading lies outside the band.
    Stale,         ///< The instrument has fallen silent.
    Extrapolation, ///< The loads lie beyond the model's experience.
    Unmodelled,    ///< No model is adopted, or the latest reading lacks its loads.
    Ok
};
EnumNames<Status> namesOf(Status);

/// A frozen model with the circumstances of its adoption.
struct AdoptedModel {
    FrozenModel frozen;
    std::vector<std::string> zone; ///< The other points of its zone.
    std::vector<Message> accepted; ///< What the engineer acknowledged in adopting it.
    PLUMBLINE_STORED(frozen, zone, accepted)
};

/// Fixed bounds on a point's readings, in its unit.
struct Limits {
    std::optional<double> lower;
    std::optional<double> upper;
    PLUMBLINE_STORED(lower, upper)

    bool allow(double reading) const {
        return reading >= lower.value_or(reading) && reading <= upper.value_or(reading);
    }
};

/// The engineer has seen a finding. That never changes its status.
struct Acknowledgement {
    std::string point;
    Status status = Status::Alert;
    Day since = 0;
    double size = 0; ///< Of the departure at the time. The acknowledgement lapses if that doubles.
    Message finding;
    Day day = 0;
    std::string note;
    PLUMBLINE_STORED(point, status, since, size, finding, day, note)
};

/// A spike or a step that the readings seem to hold.
struct Suggestion {
    enum class Kind { Spike, Step };

    std::string point;
    Kind kind = Kind::Spike;
    Day day = 0;
    double size = 0;
    PLUMBLINE_STORED(point, kind, day, size)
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
    /// Throws Error unless the lower limit lies below the upper.
    void setLimits(const std::string& point, const Limits& bounds);
    void checkIntact() const;
};

} // namespace plumbline
