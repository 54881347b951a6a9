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

Message openingOf(Departure::Kind kind) {
    switch (kind) {
    case Departure::Kind::Sudden:
        return Message::tr("The readings jumped on %1, and stand %2 from where they were.");
    case Departure::Kind::Large:
        return Message::tr("The readings went far outside the band on %1, and stand %2 from the model.");
    case Departure::Kind::Persistent:
        return Message::tr("The readings have kept outside the band since %1, and stand %2 from the model.");
    case Departure::Kind::Accumulating:
        break;
    }
    return Message::tr("The readings are drifting: since %1 they have stood apart from those of the months "
                       "before, now by %2.");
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
    if (departure.ended) {
        return Message::tr("The readings departed by up to %1 from %2, and were back on %3.")
            .arg(signedAmount(departure.size, unit))
            .arg(isoDate(departure.since))
            .arg(isoDate(*departure.ended));
    }
    return openingOf(departure.kind).arg(isoDate(departure.since)).arg(signedAmount(departure.size, unit));
}

} // namespace plumbline
