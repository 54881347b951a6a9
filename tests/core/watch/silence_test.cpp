#include "core/base/random.h"
#include "tests/core/watch/watched_dam.h"

#include <gmock/gmock.h>

/// Ways in which a moving or unwatched dam could pass for normal.
namespace plumbline {
namespace {

using testing::HasSubstr;

Cause causeAt(const WatchedDam& dam, std::string_view point, std::optional<Day> asOf = {}) {
    const Finding finding = dam.finding(point, asOf);
    return finding.leading() ? finding.leading()->cause : throw std::logic_error(finding.why.english());
}

TEST(Silence, EveryPointMovingAtOnceIsOneIncidentAtTheFirstReading) {
    WatchedDam dam = watchedDam();
    for (Point& point : dam.record.points) {
        plantSpike(point, dam.last, 25);
    }
    const Findings findings = dam.findings();
    ASSERT_EQ(findings.incidents.size(), 1);
    EXPECT_EQ(findings.incidents[0].points.size(), 4);
    EXPECT_EQ(findings.incidents[0].grade, 3);
    EXPECT_THAT(findings.incidents[0].why.english(), HasSubstr("Repeat it now"));
}

TEST(Silence, NeighboursBearOutAReadingThatAloneWouldWaitForTheNext) {
    const auto alertsAfter = [](std::initializer_list<const char*> points, double size) {
        WatchedDam dam = watchedDam();
        for (const char* point : points) {
            plantSpike(dam.record.point(point), dam.last, size);
        }
        return dam.finding("A").status == Status::Alert;
    };
    double size = 1;
    while (alertsAfter({"A"}, size)) {
        size *= 0.95;
    }
    EXPECT_TRUE(alertsAfter({"A", "B", "C", "D"}, size));
}

TEST(Silence, AWildReadingStaysAnAlertWhenItsPointFallsSilent) {
    WatchedDam dam = watchedDam();
    const Day spiked = plantSpike(dam.record.point("A"), dam.last - 200, 500);
    dropReadings(dam.record.point("A"), spiked + 1);
    for (const int later : {0, 30, 89, 200}) {
        EXPECT_EQ(dam.finding("A", spiked + later).status, Status::Alert) << later;
    }
    EXPECT_THAT(dam.finding("A").why.english(), HasSubstr("has not been read"));
}

/// Raises the reservoir to 4 m over its record for the last ten days, and moves the points by their own law.
void flood(WatchedDam& dam) {
    Load& level = *dam.record.load(LoadKind::Level);
    const DailySeries before = level.daily();
    const auto flooded = [&](Day day) {
        return day > dam.last - 10 ? 156 + 0.01 * (day - dam.last) : before.on(day);
    };
    changeReadings(level, [&](Day day, double /*level*/) { return flooded(day); });
    for (double size = 1; Point& point : dam.record.points) {
        changeReadings(point, [&](Day day, double value) {
            return value + size * (std::pow(flooded(day) - 100, 2) - std::pow(before.on(day) - 100, 2)) / 150;
        });
        size += 0.1;
    }
}

TEST(Silence, ARecordFloodIsReportedButHidesNoMovement) {
    WatchedDam dam = watchedDam();
    flood(dam);
    EXPECT_EQ(dam.findings().count(Status::Extrapolation), 4);
    EXPECT_THAT(dam.findings().notes.at(0).english(), HasSubstr("a record high of 156.00 m"));
    plantSpike(dam.record.point("A"), dam.last, 50);
    EXPECT_EQ(dam.finding("A").status, Status::Alert);
}

TEST(Silence, ARowWithAMistypedYearDoesNotMakeLaterReadingsCalibration) {
    for (const Day mistyped : {parseIsoDate("2052-03-01"), WatchedDam().last + 100}) {
        const Record whole = WatchedDam().record;
        WatchedDam dam;
        for (Instrument* series :
             std::array<Instrument*, 3>{dam.record.load(LoadKind::Level), dam.record.load(LoadKind::Air),
                                        &dam.record.points.front()}) {
            dropReadings(*series, dam.until);
            append(*series, startOf(mistyped), series->readings.values->back());
        }
        const Adoption adoption = dam.prepare(latestDay, {"A"});
        EXPECT_LT(adoption.until, dam.until);
        adoption.applyTo(dam.surveillance);
        EXPECT_EQ(dam.findings().notes.size(), mistyped > today() ? 1 : 0);

        dam.record = whole;
        plantStep(dam.record.point("A"), dam.last - 30, 5);
        EXPECT_EQ(dam.finding("A").status, Status::Alert);
    }
}

TEST(Silence, AGrossDepartureBetweenTwoChecksStaysUntilItIsAcknowledged) {
    WatchedDam dam = watchedDam();
    const Day spiked = plantSpike(dam.record.point("A"), dam.last - 200, 9999);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Alert);
    EXPECT_EQ(dam.finding("A").since(), spiked);
    EXPECT_EQ(causeAt(dam, "A"), Cause::Jump);
    dam.acknowledge("A", dam.last - 100);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);
}

TEST(Silence, ADailyMeanHidesNoGrossReading) {
    WatchedDam dam = watchedDam();
    Point& point = dam.record.point("A");
    const Instant time = point.readings.times->back();
    const double usual = point.readings.values->back();
    append(point, time + 3600, usual + 5);
    append(point, time + 7200, usual - 5);
    EXPECT_EQ(causeAt(dam, "A"), Cause::Jump);
}

TEST(Silence, ADamWithNeitherModelNorLimitIsNotWatched) {
    EXPECT_EQ(WatchedDam().findings().verdict(), Verdict::Unwatched);
}

TEST(Silence, AClosedCrackIsWatchedByItsHistory) {
    WatchedDam dam = watchedDam();
    dam.surveillance.models.erase("D");
    changeReadings(dam.record.point("D"), [](Day, double) { return 0.0; });
    EXPECT_EQ(dam.finding("D").status, Status::Unmodelled);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);

    WatchedDam creeping = dam;
    plantDrift(creeping.record.point("D"), dam.last - 300, 1);
    EXPECT_EQ(causeAt(creeping, "D"), Cause::Range);
    plantStep(dam.record.point("D"), dam.last - 200, 30);
    EXPECT_EQ(causeAt(dam, "D"), Cause::Range);
    EXPECT_EQ(dam.finding("D").grade(), 3);
}

TEST(Silence, AJumpInsideThePastRangeIsFoundByItsRate) {
    WatchedDam dam = watchedDam();
    dam.surveillance.models.erase("D");
    changeReadings(dam.record.point("D"), [](Day day, double) { return 10 * std::sin(day / 58.13); });
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);
    const double latest = dam.record.point("D").readings.values->back();
    plantSpike(dam.record.point("D"), dam.last, latest > 0 ? -9 : 9);
    EXPECT_EQ(causeAt(dam, "D"), Cause::Change);
}

TEST(Silence, APointWithoutAModelIsMissedWhenItFallsSilentUnlessItIsRetired) {
    WatchedDam dam;
    dam.surveillance.limits["C"].grades[0].upper = 1000;
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);
    dropReadings(dam.record.point("C"), dam.last - 30);
    EXPECT_EQ(dam.finding("C").status, Status::Stale);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Unwatched);
    dam.record.point("C").retired = dam.last - 30;
    EXPECT_EQ(dam.finding("C").status, Status::Retired);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);
}

TEST(Silence, ANewPointIsNotWatchedUntilItHasAHistoryOrALimit) {
    WatchedDam dam = watchedDam();
    dam.surveillance.models.erase("D");
    changeReadings(dam.record.point("D"),
                   [&](Day day, double value) { return day > dam.last - 10 ? value : missing; });
    EXPECT_EQ(causeAt(dam, "D"), Cause::NoHistory);
    dam.surveillance.limits["D"].grades[0].upper = 1000;
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);
}

TEST(Silence, ReadingsWithoutLoadsAreNotNormalAndCanStillAlert) {
    WatchedDam dam = watchedDam();
    dropReadings(*dam.record.load(LoadKind::Level), dam.last - 40);
    EXPECT_EQ(dam.finding("A").status, Status::Unmodelled);
    EXPECT_THAT(dam.finding("A").why.english(), HasSubstr("loads are missing: level."));
    EXPECT_EQ(dam.findings().verdict(), Verdict::Unwatched);
    plantSpike(dam.record.point("A"), dam.last, 50);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Alert);
}

TEST(Silence, AStuckSensorIsNamedAndIsNoMovement) {
    WatchedDam dam = watchedDam();
    stick(dam.record.point("A"), dam.last - 60);
    EXPECT_EQ(causeAt(dam, "A"), Cause::StuckSensor);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Unwatched);
}

TEST(Silence, AStuckGaugeIsNamedAndIsNoMovement) {
    for (const LoadKind kind : {LoadKind::Level, LoadKind::Air}) {
        WatchedDam dam = watchedDam();
        stick(*dam.record.load(kind), dam.last - 60);
        EXPECT_EQ(causeAt(dam, "A"), Cause::StuckLoad);
        EXPECT_EQ(dam.findings().verdict(), Verdict::Unwatched);
        plantSpike(dam.record.point("A"), dam.last, 50);
        EXPECT_EQ(dam.findings().verdict(), Verdict::Alert);
    }
}

TEST(Silence, AStuckGaugeExcusesOnlyWhatTheOtherPointsBearOut) {
    for (const LoadKind kind : {LoadKind::Level, LoadKind::Air}) {
        WatchedDam dam = watchedDam();
        stick(*dam.record.load(kind), dam.last - 60);
        // Against the gauge's own effect, and well within what the point has read before.
        const double effect = dam.findings().tracks.at("A").predictions.residuals().tail(5).mean();
        plantStep(dam.record.point("A"), dam.last - 20, -effect - std::copysign(2, effect));
        EXPECT_EQ(dam.finding("A").status, Status::Alert) << nameOf(kind) << ", whose effect is " << effect;
        EXPECT_EQ(dam.findings().count(Status::Alert), 1);
    }
}

TEST(Silence, AReservoirThatStandsStillExcusesNothing) {
    WatchedDam dam = watchedDam();
    const Record before = dam.record;
    stick(*dam.record.load(LoadKind::Level), dam.last - 60);
    for (Point& point : dam.record.points) {
        const FrozenModel& model = dam.surveillance.modelOf(point.name)->frozen;
        const auto expected = [&](const Record& record, Day day) {
            return model.predict(record, std::array{day}).predicted[0];
        };
        const Record still = dam.record;
        changeReadings(point, [&](Day day, double value) {
            return day < dam.last - 60 ? value : value + expected(still, day) - expected(before, day);
        });
    }
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);
    plantStep(dam.record.point("A"), dam.last - 20, 1);
    EXPECT_EQ(causeAt(dam, "A"), Cause::Step);
    EXPECT_EQ(dam.findings().count(Status::Alert), 1);
}

/// A fault of any shape, at some of the points, in one of the circumstances that could excuse it.
class Trial {
public:
    explicit Trial(std::uint64_t seed) : m_random(Seed{seed}), m_dam(watchedDam()) {
        const auto circumstance = seed % 6;
        if (circumstance == 1) {
            flood(m_dam);
        } else if (circumstance == 2) {
            stick(*m_dam.record.load(LoadKind::Level), m_dam.last - 50);
        } else if (circumstance == 3) {
            dropReadings(*m_dam.record.load(LoadKind::Level), m_dam.last - 50);
        } else if (circumstance == 4) {
            m_dam.surveillance.models.erase("A");
        } else if (circumstance == 5) {
            dropReadings(m_dam.record.point("A"), m_dam.last - 20);
        }
    }

    Findings findings(double size) const {
        WatchedDam dam = m_dam;
        for (Point& point : std::span(dam.record.points).first(m_points)) {
            changeReadings(point, [&](Day day, double value) {
                const int age = day - m_onset;
                return value +
                       (age < 0 || age > m_lasts ? 0 : m_sign * size * std::min(1.0, (age + 1.0) / m_rises));
            });
        }
        return dam.findings();
    }

private:
    Random m_random;
    WatchedDam m_dam;
    std::size_t m_points = 1 + m_random.index(4);
    Day m_onset = m_dam.last - static_cast<int>(std::pow(300, m_random.uniform()));
    int m_rises = static_cast<int>(std::pow(200, m_random.uniform()));
    int m_lasts = static_cast<int>(3 * std::pow(500, m_random.uniform()));
    double m_sign = m_random.uniform() < 0.5 ? -1 : 1;
};

TEST(Silence, NoStatusOrVerdictGetsMilderWhenADepartureGrows) {
    int alerts = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Trial trial(seed);
        // The smallest faults may only cancel the noise of a reading that lay outside the band.
        Findings smaller = trial.findings(0.25);
        for (const double size : {0.4, 0.6, 0.9, 1.35, 2.025, 3.0375, 12.15, 48.6, 194.4, 777.6}) {
            const Findings larger = trial.findings(size);
            EXPECT_GE(larger.verdict(), smaller.verdict()) << seed << " at " << size;
            EXPECT_LE(larger.of("A")->status, smaller.of("A")->status) << seed << " at " << size;
            EXPECT_GE(larger.of("A")->grade(), smaller.of("A")->grade()) << seed << " at " << size;
            smaller = larger;
        }
        alerts += smaller.verdict() == Verdict::Alert ? 1 : 0;
    }
    EXPECT_GE(alerts, 50);
}

} // namespace
} // namespace plumbline
