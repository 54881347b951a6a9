#pragma once

#include <memory>
#include <utility>

namespace plumbline {

/// An immutable value whose copies share their storage, so that a snapshot of a project costs nothing.
template <class T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}
    // There is no move, which would leave a value that holds nothing.
    Shared(const Shared&) = default;
    Shared& operator=(const Shared&) = default;

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    bool isSameObject(const Shared& other) const { return m_value == other.m_value; }
    friend bool operator==(const Shared& left, const Shared& right) {
        return left.isSameObject(right) || *left == *right;
    }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace plumbline
