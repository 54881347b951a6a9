#include "core/watch/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

Message withUnit(const char* sign, double value, const std::string& unit) {
    const double size = std::abs(value);
    const int decimals =
        size >= 0.1 || size == 0 ? 2 : std::min(9, 1 - static_cast<int>(std::floor(std::log10(size))));
    return Message::verbatim(
        fmt::format("{}{:.{}f}{}{}", sign, size, decimals, unit.empty() ? "" : " ", unit));
}

Message openingOf(const Departure& departure) {
    switch (departure.shape) {
    case Departure::Shape::Jump:
        return departure.ended ? Message::tr("One reading jumped by %2 on %1.")
                               : Message::tr("The reading jumped by %2 on %1. Repeat it now.");
    case Departure::Shape::Step:
        return departure.ended
                   ? Message::tr("The readings stepped on %1, by up to %2.")
                   : Message::tr("The readings stepped on %1, and stand %2 from where they were.");
    case Departure::Shape::Drift:
        return departure.ended
                   ? Message::tr("The readings drifted from %1, by up to %2.")
                   : Message::tr("The readings began to drift about %1, and stand %2 from where they were.");
    case Departure::Shape::Offset:
        break;
    }
    return departure.ended
               ? Message::tr("The readings kept far from the model from %1, by up to %2.")
               : Message::tr("The readings have kept far from the model since %1, and stand %2 from it.");
}

Message closingOf(std::optional<Day> ended) {
    return ended ? Message::tr("The readings were back on %1.").arg(isoDate(*ended)) : Message{};
}

Message openingOf(Cause cause, bool above) {
    if (cause == Cause::Range) {
        return above ? Message::tr("The reading of %1, %2, lies far above its past range, which ends at %3.")
                     : Message::tr("The reading of %1, %2, lies far below its past range, which ends at %3.");
    }
    if (cause == Cause::Change) {
        return Message::tr("The reading of %1 changed by %2, where its history allows %3.");
    }
    if (cause == Cause::Rate) {
        return Message::tr("On %1 the readings changed by %2 a day, beyond the grade %4 limit of %3.");
    }
    return above ? Message::tr("The reading of %1, %2, lies above the grade %4 limit of %3.")
                 : Message::tr("The reading of %1, %2, lies below the grade %4 limit of %3.");
}

} // namespace

Message amount(double value, const std::string& unit) {
    return withUnit(value < 0 ? "−" : "", value, unit);
}

Message signedAmount(double value, const std::string& unit) {
    return withUnit(value < 0 ? "−" : "+", value, unit);
}

Message followedBy(const Message& first, const Message& second) {
    if (first.empty() || second.empty()) {
        return first.empty() ? second : first;
    }
    //: Two sentences.
    return Message::tr("%1 %2").arg(first).arg(second);
}

Message describe(const Departure& departure, const std::string& unit) {
    const double size = departure.ended ? departure.peak : departure.size;
    Message text = openingOf(departure).arg(isoDate(departure.since)).arg(signedAmount(size, unit));
    if (departure.renewed > departure.raised) {
        text = followedBy(text, Message::tr("They jumped again on %1.").arg(isoDate(departure.renewed)));
    }
    if (std::abs(departure.peak) > 1.5 * std::abs(size)) {
        text = followedBy(text, Message::tr("The furthest was %1.").arg(signedAmount(departure.peak, unit)));
    }
    return followedBy(text, closingOf(departure.ended));
}

Message describeCreep(const Departure& creep, const Reference& reference, const std::string& unit) {
    return followedBy(
        Message::tr(
            "The readings have drifted %1 from the first model, calibrated until %2. Later models have "
            "taken this slow movement for normal.")
            .arg(signedAmount(reference.accepted + (creep.ended ? creep.peak : creep.size), unit))
            .arg(isoDate(reference.frozen.until())),
        closingOf(creep.ended));
}

Message describe(Cause cause, const Crossing& crossing, const std::string& unit) {
    Message text = openingOf(cause, crossing.excess > 0)
                       .arg(isoDateTime(crossing.worst.time))
                       .arg(cause == Cause::Change ? signedAmount(crossing.worst.value, unit)
                                                   : amount(crossing.worst.value, unit))
                       .arg(amount(crossing.bound, unit));
    if (cause == Cause::Limit || cause == Cause::Rate) {
        text = text.arg(crossing.grade);
    }
    if (!crossing.ended) {
        return crossing.first == crossing.worst.time && cause != Cause::Limit && cause != Cause::Rate
                   ? followedBy(text, Message::tr("Check it with a repeat reading."))
                   : text;
    }
    return cause == Cause::Limit || cause == Cause::Range
               ? followedBy(text, closingOf(dayOf(*crossing.ended)))
               : text;
}

Message describeStuck(const LoadState& load, DayRange spell) {
    return Message::tr("%1: the gauge seems stuck, having repeated exactly %2 since %3.")
        .arg(load.label)
        .arg(amount(load.lastReading, load.unit))
        .arg(isoDate(spell.first));
}

Message someOf(const std::vector<std::string>& names, int mostNamed) {
    if (std::ssize(names) <= mostNamed + 1) {
        return Message::list(names);
    }
    return Message::tr("%1 and %2 more")
        .arg(Message::list({names.begin(), names.begin() + mostNamed}))
        .arg(names.size() - mostNamed);
}

} // namespace plumbline
