#pragma once

#include "core/base/bundle.h"
#include "core/base/enum_names.h"
#include "core/base/numbers.h"
#include "core/base/stored.h"

#include <optional>
#include <utility>

/// pack() and unpack() convert between values and bundles. They know numbers, strings, named enumerations,
/// Vector, Matrix, optional, vector, map keyed by strings or a named enumeration, Shared, and structs with
/// PLUMBLINE_STORED. unpack() checks every type and size, and then calls the struct's own `checkIntact()` if
/// it has one. It refuses a key that it does not know, which the next save would lose.
/// A struct that files hold by the thousand may declare `storesChangesOnly`: pack() then leaves out the
/// members that are at their defaults, which thereby become part of the format. Include this header from
/// source files only: headers need just stored.h.
namespace plumbline {

template <class T>
struct Packer;

template <class T>
Bundle pack(const T& value) {
    return Packer<T>::pack(value);
}

template <class T>
T unpack(const Bundle& bundle) {
    return Packer<T>::unpack(bundle);
}

/// One fingerprint of several values.
template <class... T>
std::string fingerprintOf(const T&... values) {
    return Bundle(Shared(Bundle::List{pack(values)...})).fingerprint();
}

template <class T>
concept WholeNumber = std::integral<T> && !std::same_as<T, bool>;

template <class T>
    requires std::same_as<T, bool> || std::same_as<T, double> || std::same_as<T, std::string>
struct Packer<T> {
    static Bundle pack(const T& value) { return Bundle(value); }
    static T unpack(const Bundle& bundle) { return bundle.as<T>(); }
};

template <WholeNumber T>
struct Packer<T> {
    static Bundle pack(T value) { return Bundle(static_cast<std::int64_t>(value)); }
    static T unpack(const Bundle& bundle) { return narrow(bundle.as<std::int64_t>()); }
    static T narrow(std::int64_t value) {
        requireIntact(sizeof(T) == sizeof(value) || std::in_range<T>(value), "integer");
        return static_cast<T>(value);
    }
};

template <NamedEnum T>
struct Packer<T> {
    static Bundle pack(T value) { return Bundle(nameOf(value)); }
    static T unpack(const Bundle& bundle) { return parseEnum<T>(bundle.as<std::string>()); }
};

template <>
struct Packer<Bundle> {
    static Bundle pack(const Bundle& value) { return value; }
    static Bundle unpack(const Bundle& bundle) { return bundle; }
};

template <>
struct Packer<Matrix> {
    static Bundle pack(const Matrix& value);
    static Matrix unpack(const Bundle& bundle);
};

template <>
struct Packer<Vector> {
    static Bundle pack(const Vector& value);
    static Vector unpack(const Bundle& bundle);
};

template <>
struct Packer<Shared<std::vector<double>>> {
    static Bundle pack(const Shared<std::vector<double>>& value);
    static Shared<std::vector<double>> unpack(const Bundle& bundle);
};

template <>
struct Packer<Bundle::Integers> {
    static Bundle pack(const Bundle::Integers& value) { return Bundle(value); }
    static Bundle::Integers unpack(const Bundle& bundle) { return bundle.as<Bundle::Integers>(); }
};

template <class T>
struct Packer<Shared<T>> {
    static Bundle pack(const Shared<T>& value) { return Packer<T>::pack(*value); }
    static Shared<T> unpack(const Bundle& bundle) { return Packer<T>::unpack(bundle); }
};

template <class T>
struct Packer<std::optional<T>> {
    static Bundle pack(const std::optional<T>& value) { return value ? Packer<T>::pack(*value) : Bundle(); }
    static std::optional<T> unpack(const Bundle& bundle) {
        return bundle.isNull() ? std::nullopt : std::optional<T>(Packer<T>::unpack(bundle));
    }
};

template <>
struct Packer<std::vector<double>> {
    using Array = Packer<Shared<std::vector<double>>>;
    static Bundle pack(const std::vector<double>& values) { return Array::pack(values); }
    static std::vector<double> unpack(const Bundle& bundle) { return *Array::unpack(bundle); }
};

template <WholeNumber T>
struct Packer<std::vector<T>> {
    static Bundle pack(const std::vector<T>& values) {
        return Bundle(Bundle::Integers(std::vector<std::int64_t>(values.begin(), values.end())));
    }
    static std::vector<T> unpack(const Bundle& bundle) {
        std::vector<T> values;
        for (const std::int64_t value : *bundle.as<Bundle::Integers>()) {
            values.push_back(Packer<T>::narrow(value));
        }
        return values;
    }
};

template <class T>
struct Packer<std::vector<T>> {
    static Bundle pack(const std::vector<T>& values) {
        Bundle::List list;
        for (const T& value : values) {
            list.push_back(Packer<T>::pack(value));
        }
        return Bundle(Shared(std::move(list)));
    }
    static std::vector<T> unpack(const Bundle& bundle) {
        std::vector<T> values;
        for (const Bundle& item : *bundle.as<Shared<Bundle::List>>()) {
            values.push_back(Packer<T>::unpack(item));
        }
        return values;
    }
};

template <class Key, class T, class Less>
struct Packer<std::map<Key, T, Less>> {
    static Bundle pack(const std::map<Key, T, Less>& values) {
        Bundle::Map map;
        for (const auto& [key, value] : values) {
            map.emplace(Packer<Key>::pack(key).template as<std::string>(), Packer<T>::pack(value));
        }
        return Bundle(Shared(std::move(map)));
    }
    static std::map<Key, T, Less> unpack(const Bundle& bundle) {
        std::map<Key, T, Less> values;
        for (const auto& [key, item] : *bundle.as<Shared<Bundle::Map>>()) {
            values.emplace(Packer<Key>::unpack(Bundle(key)), Packer<T>::unpack(item));
        }
        return values;
    }
};

/// Removes the first name from a list such as "days, values" and returns it.
std::string_view takeStoredName(std::string_view& names);

/// The member of a stored struct for each of its names, or null where it has none.
/// Throws Error if it has a member of another name.
std::vector<const Bundle*> storedMembersIn(const Bundle& bundle, std::string_view names);

template <class T>
    requires requires { T::storedNames; }
struct Packer<T> {
    static Bundle pack(const T& value) {
        Bundle::Map map = membersOf(value);
        if constexpr (requires { T::storesChangesOnly; }) {
            static const Bundle::Map defaults = membersOf(T{});
            std::erase_if(map, [](const auto& member) {
                return member.second.fingerprint() == defaults.at(member.first).fingerprint();
            });
        }
        return Bundle(Shared(std::move(map)));
    }
    static T unpack(const Bundle& bundle) {
        T value;
        const std::vector<const Bundle*> stored = storedMembersIn(bundle, T::storedNames);
        auto next = stored.begin();
        std::apply([&](auto&... member) { (unpackIfStored(member, *next++), ...); }, value.storedMembers());
        if constexpr (requires { value.checkIntact(); }) {
            value.checkIntact();
        }
        return value;
    }

private:
    static Bundle::Map membersOf(const T& value) {
        Bundle::Map map;
        std::string_view names = T::storedNames;
        std::apply(
            [&](const auto&... member) {
                (map.emplace(takeStoredName(names), plumbline::pack(member)), ...);
            },
            value.storedMembers());
        return map;
    }

    template <class Member>
    static void unpackIfStored(Member& member, const Bundle* stored) {
        if (stored) {
            member = Packer<Member>::unpack(*stored);
        }
    }
};

} // namespace plumbline
