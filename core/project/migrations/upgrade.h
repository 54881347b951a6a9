#pragma once

#include "core/base/bundle.h"

namespace plumbline {

/// A project that was stored in any released format, in the shape of the current one.
///
/// Each step turns one format into the next. It spells out the keys and constants of both, and uses none of
/// the product's structs or defaults, which will have changed by the time that it runs.
Bundle upgraded(const Bundle& project, int format);

} // namespace plumbline
