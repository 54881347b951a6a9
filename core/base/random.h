#pragma once

#include "core/base/seed.h"

#include <cstddef>
#include <random>
#include <utility>
#include <vector>

namespace plumbline {

/// Random numbers that are the same on every platform, which the standard distributions are not.
class Random {
public:
    explicit Random(Seed seed) : m_engine(seed.value) {}

    /// In [0, 1).
    double uniform();
    double uniform(double low, double high);
    /// In [0, count).
    std::ptrdiff_t index(std::ptrdiff_t count);
    double normal();

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[index(static_cast<std::ptrdiff_t>(left))]);
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace plumbline
