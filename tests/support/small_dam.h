#pragma once

#include "core/base/seed.h"
#include "core/record/record.h"

#include <functional>

namespace plumbline {

struct SmallDamOptions {
    Seed seed;
    int days = 500;
    int interval = 1; ///< The points are read about this often, irregularly, and each misses some rounds.
};

/// A cheap record for tests: daily loads that start 200 days early, and the points A to D, in mm.
Record smallDam(const SmallDamOptions& options = {});

/// Replaces each of an instrument's values by `change(day, value)`; `missing` removes the reading.
void changeReadings(Instrument& instrument, const std::function<double(Day, double)>& change);

} // namespace plumbline
