#pragma once

#include "core/base/stored.h"

#include <cstdint>
#include <string_view>

namespace plumbline {

/// The start of a random sequence. Each piece of work derives its own seed from its parent's and its own
/// name, so neither the order of work nor the number of threads changes a result.
struct Seed {
    std::uint64_t value = 1;
    PLUMBLINE_STORED(value)

    Seed derive(std::string_view name) const;
    Seed derive(std::int64_t index) const;
};

} // namespace plumbline
