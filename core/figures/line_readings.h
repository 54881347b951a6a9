#pragma once

#include "core/figures/catalogue.h"

/// What the figures of several points at one time have in common.
namespace plumbline {

/// The line that the subject names, or else the one through its point. Throws Error if there is none.
InstrumentLine lineOf(const FigureSubject& subject);

/// The reading nearest to a day, within half the interval at which the point was read about then; or
/// `missing`.
double readingNear(const DailySeries& readings, Day day);

/// A day that a profile shows, named with its reservoir level.
struct ProfileDate {
    Day day = 0;
    Message name;
};

/// The subject's dates, in order. If it has none: those of the lowest, highest and latest of these readings.
std::vector<ProfileDate> profileDates(const FigureSubject& subject, const DailySeries& readings);

/// Points whose readings can be set side by side.
struct ComparableReadings {
    enum class Zero { Common, OnlyIfAsked };

    std::vector<const Point*> points;
    std::vector<DailySeries> readings;
    std::optional<Day> reference; ///< The day whose readings have been taken off, if any have.
    std::vector<Message> notes;   ///< What was done to them, and who was left out.

    /// Keeps those of the kind and unit of the subject's point, or else of the first, and gives them one
    /// positive sense. Movements count from an instrument's own zero, so if they were first read on different
    /// days, and the subject has no reference date, they are made to count from the latest of those days.
    static ComparableReadings of(const FigureSubject& subject, const std::vector<std::string>& names,
                                 Zero zero = Zero::Common);

    /// Those of the subject's point, or else of the one read last, within the subject's window.
    DailySeries leading(const FigureSubject& subject) const;
    Message axisTitle(DamType type) const;
};

} // namespace plumbline
