#include "core/base/random.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "core/study/simulation/site_weather.h"
#include "tests/bench/row.h"

#include <numeric>

namespace plumbline {
namespace {

constexpr Index dayCount = 7305;
constexpr Index testDays = 730;

/// The columns are the river's level, the air temperature, the rain and the head of a well that follows them.
Matrix simulatedWell() {
    const Seed seed;
    Random random(seed);
    const Vector spells = fadingNoise(dayCount, 4, seed.derive("weather"));
    const Vector flows = fadingNoise(dayCount, 20, seed.derive("river"));
    const Vector wander = fadingNoise(dayCount, 30, seed.derive("wander"));
    Matrix columns(dayCount, 4);
    double recharged = 0;
    double banked = 0;
    for (Index day = 0; day < dayCount; ++day) {
        const double air = 12 + 9 * std::sin(2 * std::numbers::pi * day / daysPerYear) + 3 * spells[day];
        const double rain = std::max(0.0, 10 * random.normal() - 3);
        recharged += (rain - 0.15 * air - recharged) / 60;
        banked += (flows[day] - banked) / 15;
        columns.row(day) << 100 + flows[day], air, rain,
            102 + 0.8 * recharged + 0.5 * banked + 0.1 * wander[day];
    }
    return columns;
}

Record recordOf(const Matrix& columns) {
    std::vector<Day> days(dayCount);
    std::iota(days.begin(), days.end(), 0);
    const auto series = [&](Index column) { return toSeries({days, toStdVector(columns.col(column))}); };
    Record record{.loads = {Load::of(LoadKind::Level, {"river", "m", series(0)}),
                            Load::of(LoadKind::Air, {"air", "°C", series(1)}),
                            Load::of(LoadKind::Rain, {"rain", "mm", series(2)})}};
    Point& well = record.points.emplace_back();
    well.name = "well";
    well.readings = series(3);
    return record;
}

} // namespace

BenchRow benchRow() {
    const Matrix columns = simulatedWell();
    const auto testError = [record = recordOf(columns)] {
        StageCache cache;
        const RunRequest request{
            .recipe = builtInRecipe("recommended"), .targets = {"well"}, .testFrom = dayCount - testDays};
        return Matrix{{train(record, request, cache, Progress{}).points.front().test.rmse}};
    };
    return {{{"columns", columns}, {"test_days", Matrix{{testDays}}}}, testError};
}

} // namespace plumbline
