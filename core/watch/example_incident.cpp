#include "core/watch/example_incident.h"

#include <cmath>

namespace plumbline {

void plantIncident(Record& example) {
    constexpr int days = 42;
    const Day onset = example.span()->last - days;
    for (auto point = example.points.begin(); const double size : {3.0, 2.4, 1.6}) {
        DailySeries readings = point->daily();
        for (std::size_t i = 0; i < readings.size(); ++i) {
            readings.values[i] =
                std::round(100 * (readings.values[i] + size * std::max(0, readings.days[i] - onset) / days)) /
                100;
        }
        (point++)->readings = toSeries(readings);
    }
}

} // namespace plumbline
