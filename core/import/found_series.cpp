#include "core/import/found_series.h"

namespace plumbline {

bool isSameReading(double one, double other) {
    return std::abs(one - other) <= 1e-13 * std::max(std::abs(one), std::abs(other));
}

Series mergeSeries(const Series& stored, const FoundSeries& incoming, bool replace,
                   Listing<Conflict>& conflicts) {
    const Series& fresh = incoming.point.readings;
    if (stored.empty() || fresh.empty()) {
        return stored.empty() ? fresh : stored;
    }
    std::vector<Instant> times;
    std::ranges::set_union(*stored.times, *fresh.times, std::back_inserter(times));
    times.shrink_to_fit();
    std::vector<double> values;
    values.reserve(times.size());
    std::size_t nextStored = 0;
    std::size_t nextFresh = 0;
    const auto take = [](const Series& series, std::size_t& next, Instant time) {
        const bool has = next < series.size() && (*series.times)[next] == time;
        return has ? std::optional((*series.values)[next++]) : std::nullopt;
    };
    for (const Instant time : times) {
        auto kept = take(stored, nextStored, time);
        auto other = take(fresh, nextFresh, time);
        if (kept && other && !isSameReading(*kept, *other)) {
            if (replace) {
                std::swap(kept, other);
            }
            conflicts.add({incoming.point.name, time, *kept, *other, incoming.source});
        }
        values.push_back(kept ? *kept : *other);
    }
    return {times.size() == stored.size() ? stored.times : std::move(times),
            values == *stored.values ? stored.values : std::move(values)};
}

void requireSameUnit(const Instrument& stored, const FoundSeries& incoming) {
    const std::string& unit = incoming.point.unit;
    const std::string known = unitNamed(stored.unit);
    if (!unit.empty() && !known.empty() && unit != known && unit != stored.unit) {
        throw Error(
            Message::tr("%1 is in %2, but %3 gives it in %4. Convert the readings, or leave that column out.")
                .arg(stored.name)
                .arg(stored.unit)
                .arg(incoming.source)
                .arg(unit));
    }
}

void fillBlanks(Point& point, const Point& from) {
    const auto fill = []<class T>(T& field, const T& value) { field = field == T{} ? value : field; };
    fill(point.unit, from.unit);
    fill(point.kind.quantity, from.kind.quantity);
    fill(point.kind.direction, from.kind.direction);
    fill(point.position.section, from.position.section);
    fill(point.position.chainage, from.position.chainage);
    fill(point.position.elevation, from.position.elevation);
}

} // namespace plumbline
