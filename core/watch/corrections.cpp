#include "core/watch/corrections.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

template <class T>
void eraseFirst(std::vector<T>& items, const T& item) {
    if (const auto found = std::ranges::find(items, item); found != items.end()) {
        items.erase(found);
    }
}

} // namespace

EnumNames<Correction::Kind> namesOf(Correction::Kind /*tag*/) {
    return {{Correction::Kind::Mask, "mask", Message::tr("Mask")},
            {Correction::Kind::Replacement, "replacement", Message::tr("Sensor replacement")},
            {Correction::Kind::Event, "event", Message::tr("Event")}};
}

std::vector<Correction> correctionsOf(const Record& record) {
    std::vector<Correction> all;
    const auto addThoseOf = [&](const Instrument& instrument) {
        for (const Mask& mask : instrument.masks) {
            all.push_back({Correction::Kind::Mask, instrument.name, mask.first, mask.last, 0, mask.reason});
        }
        for (const auto& [day, offset, note] : instrument.replacements) {
            all.push_back(
                {Correction::Kind::Replacement, instrument.name, startOf(day), startOf(day), offset, note});
        }
    };
    std::ranges::for_each(record.loads, addThoseOf);
    std::ranges::for_each(record.points, addThoseOf);
    for (const Event& event : record.events) {
        all.push_back(
            {Correction::Kind::Event, event.point, startOf(event.day), startOf(event.day), 0, event.text});
    }
    std::ranges::stable_sort(all, {}, &Correction::first);
    return all;
}

void addCorrection(Record& record, const Correction& correction) {
    const auto& [kind, series, first, last, offset, note] = correction;
    switch (kind) {
    case Correction::Kind::Mask:
        if (readingsBetween(record.instrument(series), first, last) == 0) {
            throw Error(Message::tr("%1 has no reading from %2 to %3. Choose another period.")
                            .arg(series)
                            .arg(isoDateTime(first))
                            .arg(isoDateTime(last)));
        }
        record.instrument(series).masks.push_back({first, last, note});
        break;
    case Correction::Kind::Replacement:
        if (!std::isfinite(offset)) {
            throw Error(Message::tr("The replacement needs an offset. Enter it, or have it estimated."));
        }
        record.instrument(series).replacements.push_back({dayOf(first), offset, note});
        break;
    case Correction::Kind::Event:
        if (note.empty()) {
            throw Error(Message::tr("The event has no text. Say what happened."));
        }
        record.events.push_back({dayOf(first), note, series});
        break;
    }
}

void removeCorrection(Record& record, const Correction& correction) {
    const auto& [kind, series, first, last, offset, note] = correction;
    switch (kind) {
    case Correction::Kind::Mask:
        eraseFirst(record.instrument(series).masks, {first, last, note});
        break;
    case Correction::Kind::Replacement:
        eraseFirst(record.instrument(series).replacements, {dayOf(first), offset, note});
        break;
    case Correction::Kind::Event:
        eraseFirst(record.events, {dayOf(first), note, series});
        break;
    }
}

std::ptrdiff_t readingsBetween(const Instrument& instrument, Instant first, Instant last) {
    const std::vector<Instant>& times = *instrument.readings.times;
    return std::max<std::ptrdiff_t>(0, std::ranges::upper_bound(times, last) -
                                           std::ranges::lower_bound(times, first));
}

} // namespace plumbline
