#include "core/watch/warning_indices.h"
#include "tests/core/watch/watched_dam.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::HasSubstr;

/// A point that is logged every hour for 40 days, at about 10 with a daily swing of ±0.1.
struct LoggedPoint : WatchedDam {
    LoggedPoint() {
        record.points.resize(1);
        point().readings = {};
        for (int hour = 0; hour < 40 * 24; ++hour) {
            append(point(), startOf(last - 39) + 3600 * Instant{hour}, 10 + 0.1 * std::sin(hour / 3.82));
        }
        limits().from = last - 30;
    }

    Point& point() { return record.points.front(); }
    Limits& limits() { return surveillance.limits["A"]; }
    void raise(Instant from, int hours, double size) {
        std::vector<double> values = *point().readings.values;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const Instant time = (*point().readings.times)[i];
            values[i] += time >= from && time < from + 3600 * Instant{hours} ? size : 0;
        }
        point().readings.values = std::move(values);
    }
};

TEST(Limits, FourHoursBeyondALimitYesterdayStayAnAlertUntilAcknowledged) {
    LoggedPoint dam;
    dam.limits().grades = {{.upper = 10.15}, {.upper = 10.2}, {.upper = 11}};
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);
    dam.raise(startOf(dam.last - 1) + 3600 * Instant{4}, 4, 0.15);
    ASSERT_LT(dam.point().daily().on(dam.last - 1), 10.15);

    const Finding finding = dam.finding("A");
    EXPECT_EQ(finding.grade(), 2);
    EXPECT_EQ(finding.since(), dam.last - 1);
    EXPECT_THAT(finding.why.english(), HasSubstr("above the grade 2 limit of 10.20 mm"));
    dam.acknowledge("A", dam.last);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);

    append(dam.point(), startOf(dam.last + 1) - 60, 10.16);
    EXPECT_EQ(dam.findings().verdictOnNews(), Verdict::Alert);
}

TEST(Limits, ARateIsTheChangeInADay) {
    LoggedPoint dam;
    dam.limits().grades[2].rate = 0.3;
    plantDrift(dam.point(), dam.last - 3, 0.25 * daysPerYear);
    EXPECT_TRUE(crossingsOf(dam.point(), dam.limits(), {}).ofRate.empty());
    plantDrift(dam.point(), dam.last - 3, 0.1 * daysPerYear);
    EXPECT_EQ(crossingsOf(dam.point(), dam.limits(), {}).ofRate.at(0).grade, 3);

    const std::vector<Reading> weekly{{0, 1}, {startOf(7), 2.4}, {startOf(7) + 60, 2.9}};
    EXPECT_NEAR(dailyRates(weekly)[1].value, 0.2, 1e-12);
    EXPECT_NEAR(dailyRates(weekly)[2].value, 0.5, 1e-12);
}

TEST(Limits, CrossingsFromBeforeTheyWereSetAreHistory) {
    LoggedPoint dam;
    dam.limits().grades[0].lower = 9;
    dam.raise(startOf(dam.last - 35), 1, -2);
    EXPECT_EQ(dam.findings().verdict(), Verdict::Normal);
}

TEST(Limits, MustBeInOrder) {
    const auto errorFor = [](std::vector<Bounds> grades) {
        return errorOf([&] { Limits{grades}.validate(); });
    };
    EXPECT_THAT(errorFor({{2, 1}, {}, {}}), HasSubstr("must lie below"));
    EXPECT_THAT(errorFor({{.lower = 2}, {}, {.upper = 1}}), HasSubstr("must lie below"));
    EXPECT_THAT(errorFor({{.upper = 2}, {}, {.upper = 1}}), HasSubstr("mildest"));
    EXPECT_THAT(errorFor({{}, {.rate = 0}, {}}), HasSubstr("above 0"));
}

/// Read on the 15th of each month of five years: 0, but for −1 each January and 10 to 14 in the Julys.
Instrument fiveSummers() {
    Instrument series{"P"};
    for (int month = 0; month < 60; ++month) {
        const int year = month / 12;
        append(series, startOf(*dayOf(Date{2010 + year, 1 + month % 12, 15})),
               month % 12 == 6 ? 10 + year : (month % 12 == 0 ? -1 : 0));
    }
    return series;
}

TEST(ProposedLimits, AgreeWithSumsByHand) {
    const auto extremes = proposeLimits(fiveSummers(), LimitMethod::Extremes, latestDay);
    EXPECT_EQ(extremes[0].upper, 14);
    EXPECT_EQ(extremes[1].lower, -2.5);
    EXPECT_EQ(extremes[2].upper, 17.75);
    EXPECT_NEAR(*extremes[0].rate, 14.0 / 30, 1e-3);

    // The mean is 55/60, and the squares sum to 735.
    const double deviation = std::sqrt((735 - 55.0 * 55 / 60) / 59);
    EXPECT_NEAR(*proposeLimits(fiveSummers(), LimitMethod::Sigma, latestDay)[1].upper,
                55.0 / 60 + 3 * deviation, 0.01);

    // The maxima have a mean of 12 and a variance of 2.5.
    const auto probable = proposeLimits(fiveSummers(), LimitMethod::Probability, latestDay);
    EXPECT_NEAR(*probable[0].upper, 12 + 1.645 * std::sqrt(2.5), 0.01);
    EXPECT_NEAR(*probable[1].upper, 12 + 2.326 * std::sqrt(2.5), 0.01);
    EXPECT_EQ(probable[2].lower, -1);
}

TEST(ProposedLimits, SayWhatIsLacking) {
    EXPECT_THAT(
        errorOf([] { proposeLimits(fiveSummers(), LimitMethod::Probability, parseIsoDate("2012-08-01")); }),
        HasSubstr("2 whole years"));
    Instrument closed = fiveSummers();
    changeReadings(closed, [](Day, double) { return 0.0; });
    EXPECT_THAT(errorOf([&] { proposeLimits(closed, LimitMethod::Sigma, latestDay); }),
                HasSubstr("never changed"));
}

} // namespace
} // namespace plumbline
