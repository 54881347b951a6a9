#pragma once

#include "core/base/error.h"

#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// An enumerator's name in files and commands, and its label on the screen.
template <class Enum>
struct EnumName {
    Enum value;
    std::string name;
    Message label;
};

template <class Enum>
using EnumNames = std::vector<EnumName<Enum>>;

/// An enumeration with a function `EnumNames<Enum> namesOf(Enum)` declared beside it.
template <class Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
const EnumNames<Enum>& enumNames() {
    static const EnumNames<Enum> names = namesOf(Enum{});
    return names;
}

template <NamedEnum Enum>
const EnumName<Enum>& entryOf(Enum value) {
    for (const auto& entry : enumNames<Enum>()) {
        if (entry.value == value) {
            return entry;
        }
    }
    throw std::logic_error("An enumerator has no name");
}

template <NamedEnum Enum>
const std::string& nameOf(Enum value) {
    return entryOf(value).name;
}

template <NamedEnum Enum>
const Message& labelOf(Enum value) {
    return entryOf(value).label;
}

template <NamedEnum Enum>
std::vector<std::string> allNames() {
    std::vector<std::string> names;
    for (const auto& entry : enumNames<Enum>()) {
        names.push_back(entry.name);
    }
    return names;
}

/// The error for a name that is none of the known ones.
Error unknownChoice(std::string_view name, const std::vector<std::string>& known);

template <NamedEnum Enum>
Enum parseEnum(std::string_view name) {
    for (const auto& entry : enumNames<Enum>()) {
        if (entry.name == name) {
            return entry.value;
        }
    }
    throw unknownChoice(name, allNames<Enum>());
}

} // namespace plumbline
