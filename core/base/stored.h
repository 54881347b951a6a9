#pragma once

#include <string_view>
#include <tuple>

/// Names the members that pack() writes and unpack() reads (see packing.h).
/// The names become keys in project files. A member that a file lacks keeps its default, so adding one takes
/// nothing more; renaming or reshaping one takes a step in core/project/migrations.
#define PLUMBLINE_STORED(...)                                                                                \
    static constexpr std::string_view storedNames = #__VA_ARGS__;                                            \
    auto storedMembers() {                                                                                   \
        return std::tie(__VA_ARGS__);                                                                        \
    }                                                                                                        \
    auto storedMembers() const {                                                                             \
        return std::tie(__VA_ARGS__);                                                                        \
    }
