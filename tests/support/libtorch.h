#pragma once

#include "core/models/nets/own_network.h"
#include "tests/support/errors.h"

namespace plumbline {

/// Whether this build has the module that the user's own network needs.
inline bool hasLibtorch() {
    return !errorOf([] { nets::layeredNetwork({}, {}, 0); }).contains("without it");
}

} // namespace plumbline
