#include "core/base/random.h"
#include "core/study/examples.h"
#include "core/study/pipeline.h"
#include "core/watch/detectability.h"
#include "tests/core/watch/watched_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

TEST(Detectability, IsUnderHalfOfStandardPracticeOnTheArchExample) {
    const Record record = exampleRecord(DamType::Arch);
    const DetectabilityStudy study = measureDetectability(record, {}, record.pointNames(), Progress{});
    EXPECT_EQ(study.points.size(), record.points.size());
    EXPECT_LE(study.ratios().step, 0.5);
    EXPECT_LE(study.ratios().drift, 0.5);
    EXPECT_LE(study.falseAlertsPerYear(), 0.2);
}

TEST(Detectability, AStepOfTheStatedSizeIsFoundByTheCheckItself) {
    WatchedDam dam;
    const Detectability stated = measureDetectability(dam.record, {}, {"A"}, Progress{}).points.front();
    dam.prepare(stated.heldOut.first - 1, {"A"}).applyTo(dam.surveillance);
    const std::vector<Day> days = dam.record.point("A").daily().within(stated.heldOut).days;
    const auto timesFound = [&](double size) {
        int found = 0;
        for (std::size_t start = 5; start < 205; start += 10) {
            WatchedDam faulty = dam;
            plantStep(faulty.record.point("A"), days[start], size);
            found += faulty.finding("A", days[start + 4]).status == Status::Alert ? 1 : 0;
        }
        return found;
    };
    EXPECT_GE(timesFound(stated.byDefault.step), 15);
    EXPECT_LE(timesFound(stated.byDefault.step / 2), 8);
}

/// The geometric mean of the recommended model's test error over HST's, on gravity dams that are read weekly
/// and have no air temperature. `spoil` changes each point.
double errorOverHst(const std::function<void(Point&, DayRange, Random&)>& spoil) {
    std::vector<double> logarithms;
    for (const std::uint64_t seed : {1, 2, 3}) {
        Record record = exampleRecord(DamType::Gravity, Seed{seed});
        Random random(Seed{seed});
        std::erase_if(record.loads, [](const Load& load) { return load.kind == LoadKind::Air; });
        const DayRange span = *record.span();
        for (Point& point : record.points) {
            changeReadings(point, [](Day day, double value) { return day % 7 == 0 ? value : missing; });
            spoil(point, span, random);
        }
        StageCache cache;
        const Run ours =
            train(record, {builtInRecipe("recommended"), record.pointNames()}, cache, Progress{});
        const Run hst = train(record, {builtInRecipe("hst"), record.pointNames()}, cache, Progress{});
        for (std::size_t i = 0; i < ours.points.size(); ++i) {
            logarithms.push_back(std::log(ours.points[i].test.rmse / hst.points[i].test.rmse));
        }
    }
    const double ratio = std::exp(asVector(logarithms).mean());
    std::cout << "RMSE over HST's: " << ratio << '\n';
    return ratio;
}

TEST(RecommendedOnWeeklyRecords, BeatsHstWithoutTemperature) {
    EXPECT_LT(errorOverHst([](Point&, DayRange, Random&) {}), 1);
}

TEST(RecommendedOnWeeklyRecords, BeatsHstAfterAnUnrecordedRezeroing) {
    EXPECT_LT(errorOverHst([](Point& point, DayRange span, Random& random) {
                  plantStep(point, span.first + static_cast<Day>(random.uniform(0.1, 0.75) * span.length()),
                            3 * random.normal());
              }),
              0.7);
}

TEST(RecommendedOnWeeklyRecords, BeatsHstOnADriftThatStops) {
    EXPECT_LT(errorOverHst([](Point& point, DayRange span, Random& random) {
                  plantDrift(point, span.first, 1);
                  plantDrift(point, span.first + static_cast<Day>(random.uniform(0.3, 0.65) * span.length()),
                             -1);
              }),
              0.9);
}

TEST(RecommendedOnWeeklyRecords, BeatsHstAmongSpikes) {
    EXPECT_LT(errorOverHst([](Point& point, DayRange span, Random& random) {
                  changeReadings(point, [&](Day day, double value) {
                      const bool calibrates = day < span.first + 0.75 * span.length();
                      return value + (calibrates && random.uniform() < 0.03 ? 10 * random.normal() : 0);
                  });
              }),
              0.7);
}

} // namespace
} // namespace plumbline
