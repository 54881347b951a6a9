#include "core/figures/line_readings.h"

#include "core/figures/readings_figure.h"
#include "core/figures/traces.h"
#include "core/record/lines.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

bool countsFromItsOwnZero(Quantity quantity) {
    return quantity != Quantity::PiezometricLevel && quantity != Quantity::Seepage &&
           quantity != Quantity::Temperature && quantity != Quantity::Other;
}

bool areOpposite(Sense one, Sense other) {
    using enum Sense;
    constexpr std::array<std::pair<Sense, Sense>, 4> pairs{
        {{Downstream, Upstream}, {Left, Right}, {Up, Down}, {Opening, Closing}}};
    return std::ranges::count(pairs, std::pair(one, other)) +
               std::ranges::count(pairs, std::pair(other, one)) >
           0;
}

bool measureAlike(const Point& one, const Point& other) {
    return one.family() == other.family() && one.unit == other.unit;
}

/// The latest first reading, if the others lie more than a round before it.
std::optional<Day> commonZero(const std::vector<DailySeries>& readings, DayRange window) {
    const DailySeries* latest = nullptr;
    Day earliest = latestDay;
    for (const DailySeries& series : readings) {
        if (!series.within(window).empty()) {
            earliest = std::min(earliest, series.days.front());
            latest = !latest || series.days.front() > latest->days.front() ? &series : latest;
        }
    }
    const bool differ = latest && latest->days.front() - earliest > latest->usualInterval();
    return differ ? std::optional(latest->days.front()) : std::nullopt;
}

void takeOffReference(ComparableReadings& all) {
    std::vector<std::string> unread;
    for (auto i = std::ssize(all.points) - 1; i >= 0; --i) {
        const double zero = readingNear(all.readings[i], *all.reference);
        if (std::isnan(zero)) {
            unread.insert(unread.begin(), all.points[i]->name);
            all.points.erase(all.points.begin() + i);
            all.readings.erase(all.readings.begin() + i);
            continue;
        }
        for (double& value : all.readings[i].values) {
            value -= zero;
        }
    }
    if (all.points.empty()) {
        throw Error(Message::tr("None of these points was read on %1. Choose another date.")
                        .arg(isoDate(*all.reference)));
    }
    if (!unread.empty()) {
        all.notes.push_back(Message::tr("Not read on %1, and left out: %2.")
                                .arg(isoDate(*all.reference))
                                .arg(Message::list(unread)));
    }
}

} // namespace

InstrumentLine lineOf(const FigureSubject& subject) {
    if (!subject.line.empty()) {
        return lineNamed(subject.record(), subject.line);
    }
    if (std::optional<InstrumentLine> line = lineThrough(subject.record(), subject.point().name)) {
        return std::move(*line);
    }
    throw Error(Message::tr("%1 is on no instrument line. Make one under Data, Instruments, Lines.")
                    .arg(subject.point().name));
}

double readingNear(const DailySeries& readings, Day day) {
    const auto next = std::ranges::lower_bound(readings.days, day) - readings.days.begin();
    if (readings.empty()) {
        return missing;
    }
    const bool earlier = next == std::ssize(readings.days) ||
                         (next > 0 && day - readings.days[next - 1] <= readings.days[next] - day);
    const Index nearest = earlier ? next - 1 : next;
    return 2 * std::abs(readings.days[nearest] - day) <= intervalAround(readings.days, next)
               ? readings.values[nearest]
               : missing;
}

std::vector<ProfileDate> profileDates(const FigureSubject& subject, const DailySeries& readings) {
    std::vector<Day> days = subject.dates;
    if (days.empty() && readings.empty()) {
        throw Error(
            Message::tr("%1 has no readings in this period. Choose a longer one.").arg(subject.point().name));
    }
    if (days.empty()) {
        const auto [lowest, highest] = std::ranges::minmax_element(readings.values);
        days = {readings.days[lowest - readings.values.begin()],
                readings.days[highest - readings.values.begin()], readings.days.back()};
    }
    std::ranges::sort(days);
    days.erase(std::ranges::unique(days).begin(), days.end());
    const Load* reservoir = subject.record().load(LoadKind::Level);
    std::vector<ProfileDate> dates;
    for (const Day day : days) {
        const double level = reservoir ? reservoir->daily({day, day}).on(day) : missing;
        dates.push_back({day, std::isnan(level)
                                  ? Message::verbatim(isoDate(day))
                                  : Message::tr("%1, level %2 m").arg(isoDate(day)).arg(level, 1)});
    }
    return dates;
}

ComparableReadings ComparableReadings::of(const FigureSubject& subject, const std::vector<std::string>& names,
                                          Zero zero) {
    const Record& record = subject.record();
    const Point& model =
        std::ranges::contains(names, subject.point().name) ? subject.point() : record.point(names.at(0));
    ComparableReadings all{.reference = subject.reference, .notes = senseNotes(model)};
    std::vector<std::string> unlike;
    for (const std::string& name : names) {
        const Point& point = record.point(name);
        if (!measureAlike(point, model)) {
            unlike.push_back(name);
            continue;
        }
        all.points.push_back(&point);
        for (double& value : all.readings.emplace_back(point.daily()).values) {
            value = areOpposite(point.positiveSense, model.positiveSense) ? -value : value;
        }
    }
    if (!unlike.empty()) {
        all.notes.push_back(
            Message::tr("Of another kind or unit, and left out: %1.").arg(Message::list(unlike)));
    }
    if (!all.reference && zero == Zero::Common && countsFromItsOwnZero(model.kind.quantity)) {
        all.reference = commonZero(all.readings, subject.window);
    }
    if (all.reference != subject.reference) {
        all.notes.push_back(
            Message::tr("The instruments were zeroed on different days, so all count from the latest."));
    }
    if (all.reference) {
        takeOffReference(all);
    }
    return all;
}

DailySeries ComparableReadings::leading(const FigureSubject& subject) const {
    const DayRange window{
        std::max(subject.window.first, subject.reference ? earliestDay : reference.value_or(earliestDay)),
        subject.window.last};
    const auto own = std::ranges::find(points, &subject.point());
    if (own != points.end()) {
        return readings[own - points.begin()].within(window);
    }
    const auto lastDay = [](const DailySeries& one) { return one.empty() ? earliestDay : one.days.back(); };
    return std::ranges::max_element(readings, {}, lastDay)->within(window);
}

Message ComparableReadings::axisTitle(DamType type) const {
    const Point& point = *points.front();
    return reference ? withUnit(Message::tr("Change since %1").arg(isoDate(*reference)), point.unit)
                     : readingTitle(point, type);
}

} // namespace plumbline
