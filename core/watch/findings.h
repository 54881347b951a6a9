#pragma once

#include "core/watch/clock.h"
#include "core/watch/scope.h"
#include "core/watch/symptom.h"

namespace plumbline {

/// How one point stands.
struct Finding {
    std::string point;
    Status status = Status::Unmodelled;
    Message why;
    /// All since its watch began. Those that stand come first, the most pressing in front.
    std::vector<Symptom> symptoms;
    std::optional<Scope> scope; ///< Of an alert.
    double severity = 0;        ///< The size of its alert, in the usual σ of points that measure the same.
    Instant lastReading = 0;

    /// The symptom that gives it its status, or null.
    const Symptom* leading() const;
    std::optional<Day> since() const;
    /// The gravest of its alerts that stand.
    std::optional<int> grade() const;
    bool isNew() const;
    bool isAcknowledged() const { return leading() && leading()->acknowledgement && !isNew(); }
    /// `why`, and then the note of its acknowledgement.
    Message explanation() const;
    /// One for each symptom that has none.
    std::vector<Acknowledgement> acknowledged(Day day, const std::string& note) const;
};

/// Points that need a look for one reason: they moved together, or are not being watched.
struct Incident {
    std::vector<std::string> points; ///< Worst first.
    Cause cause = Cause::Step;
    int grade = 0; ///< Of an alert.
    Day since = 0;
    bool isNew = false;
    Message why;
};

enum class Verdict {
    Normal,    ///< Every point in service has a recent reading, it was judged, and no alert stands.
    Unwatched, ///< No alert stands, but some point is not being watched.
    Alert
};

/// How the whole dam stands on one day.
struct Findings {
    Day asOf = 0;
    bool isSetUp = false;
    std::vector<Finding> points;     ///< Worst first.
    std::vector<Incident> incidents; ///< The new ones first, and then the worst.
    std::vector<Incident> lapses;
    Tracks tracks; ///< Of the points in service that have a model.
    std::vector<Message> notes;

    /// Null if there is no such point.
    const Finding* of(std::string_view point) const;
    Index count(Status status) const;
    Verdict verdict() const;
    /// Leaves aside what has been acknowledged.
    Verdict verdictOnNews() const;
};

/// Judges every point by its readings up to `asOf`. An alert stands whatever else is the case.
Findings check(const Record& record, const Surveillance& surveillance, Day asOf, const Progress& progress);

} // namespace plumbline
