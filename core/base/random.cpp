#include "core/base/random.h"

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>

namespace plumbline {

double Random::uniform() {
    return boost::random::uniform_01<double>()(m_engine);
}

double Random::uniform(double low, double high) {
    return low + (high - low) * uniform();
}

std::ptrdiff_t Random::index(std::ptrdiff_t count) {
    return boost::random::uniform_int_distribution<std::ptrdiff_t>(0, count - 1)(m_engine);
}

double Random::normal() {
    return boost::random::normal_distribution<double>()(m_engine);
}

} // namespace plumbline
