#pragma once

#include "core/base/bundle.h"

#include <functional>

/// A bundle as JSON text whose arrays point into two flat stores, one of reals and one of integers.
///
/// What JSON cannot say is an object with one key: {"$reals": [start, rows, columns]},
/// {"$integers": [start, count]} and {"$real": "nan"}. A map's own key that starts with $ gets a second $.
namespace plumbline {

/// Arrays laid end to end. An array that is shared in memory is stored once.
struct FlatStore {
    std::vector<std::string_view> pieces; ///< Views of the bundle's own memory.
    std::int64_t length = 0;              ///< In elements.
};

struct JsonTree {
    std::string text;
    FlatStore reals;
    FlatStore integers;
};

JsonTree toJsonTree(const Bundle& bundle);

/// Fetches `count` elements from `start`, or throws if the store has no such stretch.
template <class T>
using ArraySource = std::function<Shared<std::vector<T>>(std::int64_t start, std::int64_t count)>;

/// Throws damagedData() on anything that toJsonTree() could not have written.
Bundle fromJsonTree(std::string_view text, const ArraySource<double>& reals,
                    const ArraySource<std::int64_t>& integers);

} // namespace plumbline
