#pragma once

#include "core/watch/scope.h"

namespace plumbline {

/// How one point stands.
struct Finding {
    std::string point;
    Status status = Status::Unmodelled;
    Message why;
    std::optional<Day> since;
    std::optional<Scope> scope; ///< Of an alert.
    double size = 0;            ///< Of the departure, in the point's unit.
    bool isBlind = false;       ///< It has a model, but no recent reading that the model can judge.
    std::optional<Acknowledgement> acknowledgement;

    /// `why`, and then the note of its acknowledgement.
    Message explanation() const;
    bool canBeAcknowledged() const { return since.has_value(); }
    Acknowledgement acknowledged(Day day, std::string note) const;
};

/// How the whole dam stands on one day.
struct Findings {
    Day asOf = 0;
    std::vector<Finding> points; ///< Worst first.
    Tracks tracks;               ///< Of the points that have a model.
    std::vector<Message> notes;

    /// Null if there is no such point.
    const Finding* of(std::string_view point) const;
    Index count(Status status) const;
};

/// By this computer's clock and time zone.
Day today();

/// Judges every point by its readings up to `asOf`. An alert stands whatever else is the case.
Findings check(const Record& record, const Surveillance& surveillance, Day asOf, const Progress& progress);

} // namespace plumbline
