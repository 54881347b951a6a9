#pragma once

#include "core/base/numbers.h"
#include "core/record/record.h"

/// A year's extremes against all earlier ones. Like all analysis they see each day's value, less masks and
/// offsets.
namespace plumbline {

struct Extreme {
    double value = missing;
    Day day = 0;
};

struct Extremes {
    Extreme highest;
    Extreme lowest;
    double mean = missing;
    double sum = missing;
    int days = 0;

    /// Nothing if there are no values. Of equal ones the first counts.
    static std::optional<Extremes> of(const DailySeries& series);
    double range() const { return highest.value - lowest.value; }
};

struct CharacteristicValues {
    std::string series;
    std::optional<Extremes> year;
    std::optional<Extremes> earlier;
    /// The rounds that its own usual interval would have had in the gaps of the year, while it was in
    /// service.
    int missedRounds = 0;

    bool isNewHigh() const { return year && earlier && year->highest.value > earlier->highest.value; }
    bool isNewLow() const { return year && earlier && year->lowest.value < earlier->lowest.value; }
    bool isRecord() const { return isNewHigh() || isNewLow(); }
    int daysRead() const { return year ? year->days : 0; }
    /// Whether it was read in the year, or should have been.
    bool wasDue() const { return daysRead() + missedRounds > 0; }
    /// The share of its rounds on which it was read.
    double completeness() const {
        return wasDue() ? static_cast<double>(daysRead()) / (daysRead() + missedRounds) : missing;
    }
};

/// No round counts as missed after `today`.
CharacteristicValues characteristicValues(const Instrument& series, int year, Day today);

/// Throws an Error that names the years that can be asked for, unless a point was read in this one.
void requireReadingsIn(const Record& record, int year);
/// The last year that the readings cover to its December, or else the only one. Throws Error if there are
/// none.
int lastWholeYear(const Record& record);

} // namespace plumbline
