#pragma once

#include "core/base/message.h"
#include "core/watch/crossings.h"
#include "core/watch/departures.h"
#include "core/watch/experience.h"
#include "core/watch/surveillance.h"

namespace plumbline {

/// Such as "0.42 mm": to hundredths, or to two significant digits if that is finer.
Message amount(double value, const std::string& unit);
/// As amount(), with its sign.
Message signedAmount(double value, const std::string& unit);

/// Two sentences, one after the other. Either may be empty.
Message followedBy(const Message& first, const Message& second);

/// A sentence on what was seen and, if it has ended, on when.
Message describe(const Departure& departure, const std::string& unit);
/// The same for a departure from a point's first model.
Message describeCreep(const Departure& creep, const Reference& reference, const std::string& unit);
/// The same for a crossing of a limit, or of a point's history.
Message describe(Cause cause, const Crossing& crossing, const std::string& unit);
Message describeStuck(const LoadState& load, DayRange spell);

/// The first few names, and how many more there are.
Message someOf(const std::vector<std::string>& names, int mostNamed = 5);

} // namespace plumbline
