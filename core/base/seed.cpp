#include "core/base/seed.h"

#include <xxhash.h>

#include <string>

namespace plumbline {

Seed Seed::derive(std::string_view name) const {
    return {XXH3_64bits_withSeed(name.data(), name.size(), value)};
}

Seed Seed::derive(std::int64_t index) const {
    return derive("#" + std::to_string(index));
}

} // namespace plumbline
