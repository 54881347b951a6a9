#include "core/base/calendar.h"
#include "core/base/packing.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

struct Specimen {
    Message words;
    Matrix table;
    std::optional<DayRange> period;
    std::vector<int> counts;
    std::map<std::string, std::vector<double>> curves;
    PLUMBLINE_STORED(words, table, period, counts, curves)
};

Specimen specimen() {
    return {Message::tr("%1 mm").arg(2.5),
            Matrix{{1, 2, 3}, {4, 5, 6}},
            DayRange{3, 9},
            {1, -2},
            {{"loss", {0.5}}}};
}

TEST(Packing, ReturnsWhatItWasGiven) {
    const auto back = unpack<Specimen>(pack(specimen()));
    EXPECT_EQ(back.words.english(), "2.5 mm");
    EXPECT_EQ(back.table, specimen().table);
    EXPECT_EQ(back.period, specimen().period);
    EXPECT_EQ(back.counts, specimen().counts);
    EXPECT_EQ(back.curves, specimen().curves);
}

TEST(Packing, FingerprintsFollowContent) {
    Specimen changed = specimen();
    EXPECT_EQ(fingerprintOf(changed), fingerprintOf(specimen()));
    changed.table.resize(3, 2);
    EXPECT_NE(fingerprintOf(changed), fingerprintOf(specimen()));
}

TEST(Packing, AMemberThatIsNotStoredKeepsItsDefault) {
    EXPECT_EQ(unpack<DayRange>(pack(std::map<std::string, int>{{"first", 3}})), (DayRange{3, latestDay}));
}

TEST(Packing, RefusesAMemberThatASaveWouldLose) {
    EXPECT_THAT(errorOf([] { unpack<Specimen>(pack(DayRange{})); }), testing::HasSubstr("newer Plumbline"));
}

TEST(Packing, RefusesWrongTypesShapesAndRanges) {
    const auto damaged = testing::HasSubstr("damaged");
    EXPECT_THAT(errorOf([] { unpack<double>(pack(true)); }), damaged);
    EXPECT_THAT(errorOf([] { unpack<Matrix>(Bundle(Bundle::Reals{std::vector{1.0, 2.0}, 3, 1})); }), damaged);
    EXPECT_THAT(errorOf([] { unpack<int>(pack(std::int64_t{1} << 40)); }), damaged);
    EXPECT_THAT(errorOf([] { unpack<DayRange>(pack(DayRange{0, latestDay + 1})); }), damaged);
}

} // namespace
} // namespace plumbline
