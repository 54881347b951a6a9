#pragma once

#include "core/base/message.h"
#include "core/watch/departures.h"

namespace plumbline {

/// Such as "0.42 mm": to hundredths, or to two significant digits if that is finer.
Message amount(double value, const std::string& unit);
/// As amount(), with its sign.
Message signedAmount(double value, const std::string& unit);

/// Two sentences, one after the other. Either may be empty.
Message followedBy(const Message& first, const Message& second);

/// A sentence on what was seen and, if it has ended, on when.
Message describe(const Departure& departure, const std::string& unit);

} // namespace plumbline
