#pragma once

#include "core/record/record.h"

namespace plumbline {

/// One thing that the engineer has recorded beside the readings.
struct Correction {
    enum class Kind { Mask, Replacement, Event };

    Kind kind = Kind::Mask;
    std::string series; ///< Empty for an event of the whole dam.
    Instant first = 0;
    Instant last = 0;
    double offset = 0;
    std::string note;
    bool operator==(const Correction&) const = default;
};
EnumNames<Correction::Kind> namesOf(Correction::Kind);

/// In order of time.
std::vector<Correction> correctionsOf(const Record& record);

/// Throws Error if a mask would hide no reading, a replacement has no offset, or an event has no text.
void addCorrection(Record& record, const Correction& correction);
void removeCorrection(Record& record, const Correction& correction);

/// The number of raw readings from `first` to `last`.
std::ptrdiff_t readingsBetween(const Instrument& instrument, Instant first, Instant last);

} // namespace plumbline
