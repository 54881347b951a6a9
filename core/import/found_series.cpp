#include "core/import/found_series.h"

#include "core/record/record.h"

#include <fmt/format.h>

namespace plumbline {

std::pair<const Origin*, int> FoundSeries::cellAt(Instant time) const {
    for (const Origin& origin : origins) {
        if (const auto at = std::ranges::lower_bound(*origin.times, time);
            at != origin.times->end() && *at == time) {
            return {&origin, (*origin.rows)[at - origin.times->begin()]};
        }
    }
    throw std::logic_error("A reading has no cell");
}

std::string FoundSeries::addressOf(Instant time) const {
    const auto [origin, row] = cellAt(time);
    return origin->place->source + ' ' + origin->place->cell(row, origin->column);
}

std::string FoundSeries::address() const {
    return point.readings.empty() ? source() : addressOf(point.readings.times->front());
}

void FoundSeries::leaveOut(const std::function<bool(double)>& test, OmissionReason reason, std::size_t room) {
    OmissionLog log(findings, findings.omissions.items.size() + room);
    std::vector<Instant> times;
    std::vector<double> values;
    for (std::size_t i = 0; i < point.readings.size(); ++i) {
        const Instant time = (*point.readings.times)[i];
        if (const double value = (*point.readings.values)[i]; test(value)) {
            const auto [origin, row] = cellAt(time);
            log.addCell(*origin->place,
                        {row, origin->column, point.name, time, fmt::format("{:.15g}", value)}, reason);
        } else {
            times.push_back(time);
            values.push_back(value);
        }
    }
    point.readings = {std::move(times), std::move(values)};
}

bool isSameReading(double one, double other) {
    return std::abs(one - other) <= 1e-13 * std::max(std::abs(one), std::abs(other));
}

Series mergeSeries(const Instrument& instrument, const FoundSeries& incoming, bool replace,
                   Listing<Conflict>& conflicts) {
    const Series& stored = instrument.readings;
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
        const auto wasCorrected = [&](const Amendment& amendment) {
            return amendment.time == time && isSameReading(amendment.imported, *other);
        };
        if (kept && other && !isSameReading(*kept, *other) &&
            std::ranges::none_of(instrument.amendments, wasCorrected)) {
            if (replace) {
                std::swap(kept, other);
            }
            conflicts.add(
                {incoming.point.name, time, *kept, *other, incoming.cellAt(time).first->place->source});
        }
        values.push_back(kept ? *kept : *other);
    }
    return {times.size() == stored.size() ? stored.times : std::move(times),
            values == *stored.values ? stored.values : std::move(values)};
}

void absorb(FoundSeries& whole, FoundSeries part) {
    if (whole.origins.empty()) {
        whole = std::move(part);
        return;
    }
    requireSameUnit(whole.point, part);
    if (!part.point.readings.empty() && (whole.point.readings.empty() || part.doubt.empty())) {
        whole.doubt = part.doubt;
    }
    whole.query = whole.query ? whole.query : part.query;
    whole.point.readings = mergeSeries(whole.point, part, false, whole.findings.conflicts);
    whole.findings.append(part.findings);
    whole.origins.insert(whole.origins.end(), part.origins.begin(), part.origins.end());
    fillBlanks(whole.point, part.point);
}

void requireSameUnit(const Instrument& stored, const FoundSeries& incoming) {
    const std::string& unit = incoming.point.unit;
    // "mm H2O" and "m NN" only say more.
    const std::string known = nameKey(usualSpelling(stored.unit.substr(0, stored.unit.find(' '))));
    if (!unit.empty() && !known.empty() && unit != stored.unit && unit != usualSpelling(stored.unit) &&
        nameKey(unit.substr(0, unit.find(' '))) != known) {
        throw Question(Question::Topic::Unit, Message::tr("%1 is in %2, but %3 gives it in %4.")
                                                  .arg(stored.name)
                                                  .arg(stored.unit)
                                                  .arg(incoming.address())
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
    fill(point.position.offset, from.position.offset);
    fill(point.system, from.system);
}

} // namespace plumbline
