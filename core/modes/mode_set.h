#pragma once

#include "core/base/message.h"
#include "core/base/numbers.h"

namespace plumbline {

/// A signal taken apart. Each matrix has a row for each sample and a column for each channel.
struct ModeSet {
    std::vector<Matrix> modes;  ///< Slowest first. There is always at least one.
    Matrix remainder;           ///< The signal less all of its modes.
    std::vector<Message> notes; ///< Iterations that did not converge.
};

} // namespace plumbline
