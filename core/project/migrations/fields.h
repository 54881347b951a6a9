#pragma once

#include "core/base/packing.h"

#include <functional>

namespace plumbline {

/// The members of one stored struct, open to change. Every method throws damagedData() where a member is
/// absent or of another type.
class Fields {
public:
    using Change = std::function<void(Fields&)>;

    Fields() = default;
    explicit Fields(const Bundle& bundle) : m_members(*bundle.as<Shared<Bundle::Map>>()) {}

    Bundle bundle() const { return Bundle(Shared(m_members)); }
    const Bundle& at(std::string_view key) const;
    template <class T>
    T get(std::string_view key) const {
        return unpack<T>(at(key));
    }

    /// Removes a member, and returns it.
    Bundle take(std::string_view key);
    template <class T>
    Fields& set(const std::string& key, const T& value) {
        m_members[key] = pack(value);
        return *this;
    }
    Fields& set(const std::string& key, const char* text) { return set(key, std::string(text)); }
    Fields& set(const std::string& key, const Fields& members) { return set(key, members.bundle()); }

    /// Changes the struct that a member holds.
    void change(const std::string& key, const Change& changeOne);
    /// Changes each struct of the list or map that a member holds.
    void changeEach(const std::string& key, const Change& changeOne);

private:
    Bundle::Map m_members;
};

} // namespace plumbline
