#include "tests/support/small_dam.h"

#include "core/base/random.h"

#include <cmath>

namespace plumbline {

Record smallDam(const SmallDamOptions& options) {
    const Day start = parseIsoDate("2020-01-01");
    Random random(options.seed);
    DailySeries level;
    DailySeries air;
    std::vector<DailySeries> points(4);
    double concrete = 10;
    Day nextRound = start;
    for (Day day = start - 200; day < start + options.days; ++day) {
        const double depth = 40 + 8 * std::sin(day / 23.0) + 4 * std::sin(day / 7.0) + 0.2 * random.normal();
        const double temperature = 10 + 9 * std::sin(day / 58.13) + 2 * random.normal();
        concrete += (temperature - concrete) / 12;
        level.days.push_back(day);
        level.values.push_back(100 + depth);
        air.days.push_back(day);
        air.values.push_back(temperature);
        if (day < nextRound) {
            continue;
        }
        nextRound = day + options.interval + static_cast<int>(random.index(1 + options.interval / 3));
        for (std::size_t i = 0; i < points.size(); ++i) {
            const double size = 1 + 0.1 * static_cast<double>(i);
            if (random.uniform() > 0.03) {
                points[i].days.push_back(day);
                points[i].values.push_back(size * (depth * depth / 150 - 0.3 * concrete) +
                                           0.05 * random.normal());
            }
        }
    }

    Record record{.name = "Small dam", .baseLevel = 100};
    record.loads.push_back(Load::of(LoadKind::Level, {"level", "m", toSeries(level)}));
    record.loads.push_back(Load::of(LoadKind::Air, {"air", "°C", toSeries(air)}));
    for (std::size_t i = 0; i < points.size(); ++i) {
        Point point;
        point.name = std::string(1, static_cast<char>('A' + i));
        point.unit = "mm";
        point.readings = toSeries(points[i]);
        point.kind = {Quantity::Displacement, Direction::Radial};
        record.points.push_back(std::move(point));
    }
    return record;
}

void changeReadings(Instrument& instrument, const std::function<double(Day, double)>& change) {
    std::vector<Instant> times;
    std::vector<double> values;
    for (std::size_t i = 0; i < instrument.readings.size(); ++i) {
        const Instant time = (*instrument.readings.times)[i];
        if (const double value = change(dayOf(time), (*instrument.readings.values)[i]); !std::isnan(value)) {
            times.push_back(time);
            values.push_back(value);
        }
    }
    instrument.readings = {std::move(times), std::move(values)};
}

} // namespace plumbline
