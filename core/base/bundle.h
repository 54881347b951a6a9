#pragma once

#include "core/base/error.h"
#include "core/base/shared.h"

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace plumbline {

/// The error for stored data that breaks its own rules. `what` names the part, for a bug report.
Error damagedData(std::string_view what);
/// Throws damagedData() unless a check on stored data holds.
void requireIntact(bool holds, std::string_view what);

/// A tree of plain data: the form in which every value is stored and fingerprinted.
/// packing.h converts values to and from it, so the algorithms know nothing of files.
class Bundle {
public:
    /// A vector if `columns` is 1; otherwise a matrix, one column after another.
    struct Reals {
        Shared<std::vector<double>> values;
        std::int64_t rows = 0;
        std::int64_t columns = 1;
    };
    using Integers = Shared<std::vector<std::int64_t>>;
    using List = std::vector<Bundle>;
    using Map = std::map<std::string, Bundle, std::less<>>;
    using Content = std::variant<std::monostate, bool, std::int64_t, double, std::string, Reals, Integers,
                                 Shared<List>, Shared<Map>>;

    Bundle();
    explicit Bundle(Content content);
    Bundle(const Bundle& other);
    Bundle& operator=(const Bundle& other);
    ~Bundle();

    const Content& content() const { return m_content; }
    bool isNull() const { return std::holds_alternative<std::monostate>(m_content); }

    /// Throws damagedData() if the bundle holds something else.
    template <class T>
    const T& as() const {
        const T* held = std::get_if<T>(&m_content);
        requireIntact(held != nullptr, "type");
        return *held;
    }
    /// A map's member. Throws damagedData() if there is none.
    const Bundle& at(std::string_view key) const;

    /// 32 hexadecimal digits that are equal for equal content.
    std::string fingerprint() const;

private:
    Content m_content;
};

} // namespace plumbline
