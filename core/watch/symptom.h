#pragma once

#include "core/watch/surveillance.h"

namespace plumbline {

/// One thing that was seen at a point.
struct Symptom {
    Cause cause = Cause::Step;
    Message text;
    Day since = 0;
    Instant renewed = 0; ///< The reading that raised it, or raised it again.
    std::optional<Day> ended;
    double size = 0; ///< At its largest, with its sign.
    int grade = 0;   ///< Of an alert.
    std::optional<Acknowledgement> acknowledgement;

    Status status() const;
    bool isAlert() const { return cause <= Cause::Rate; }
    /// Whether it means that the point is not being watched.
    bool isLapse() const { return cause >= Cause::Silence && cause <= Cause::NoHistory; }
    /// Whether it needs a look that it has not had.
    bool isNew() const { return (isAlert() || isLapse()) && !acknowledgement; }
    /// It stays until a person has seen it, even if the readings have come back.
    bool stands() const { return !ended || !acknowledgement; }
    /// It is what was acknowledged, and has neither doubled, nor risen in grade, nor been raised again since.
    bool isCoveredBy(const Acknowledgement& given) const;
};

} // namespace plumbline
