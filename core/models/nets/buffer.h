#pragma once

#include <boost/align/aligned_allocator.hpp>

#include <vector>

namespace plumbline::nets {

/// Floats that start on a cache line, so that no SIMD load straddles two.
using Buffer = std::vector<float, boost::alignment::aligned_allocator<float, 64>>;

} // namespace plumbline::nets
