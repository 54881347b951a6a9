#pragma once

#include "core/base/progress.h"

#include <vector>

namespace plumbline {

/// A curve that grows as a job runs.
struct LiveCurve {
    Curve curve = Curve::Tuner;
    Message subject;
    std::vector<double> x;
    std::vector<double> y;
};

} // namespace plumbline
