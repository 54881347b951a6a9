#include "core/base/packed_column.h"
#include "core/base/packing.h"
#include "core/base/random.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

TEST(PackedColumn, GivesBackAnyNumbersExactly) {
    for (int trial = 0; trial < 300; ++trial) {
        Random random(Seed{}.derive(trial));
        const double size = std::pow(10, random.index(18) - 3);
        const double scale = std::pow(10, random.index(8));
        Vector values(random.index(200));
        for (double& value : values) {
            value =
                trial % 5 == 0 ? size * random.normal() : std::rint(size * random.normal() * scale) / scale;
        }
        ASSERT_EQ(unpack<PackedColumn>(pack(PackedColumn::exact(values))).values(), values) << trial;
    }
}

TEST(PackedColumn, TakesOnlyTheBitsThatItsStepsNeed) {
    EXPECT_EQ(PackedColumn::exact(Vector::LinSpaced(1000, 20'000, 20'999)).bits, 0);
    EXPECT_EQ(PackedColumn::exact(Vector{{1850.01, 1850.02, 1849.96}}).bits, 3);
}

TEST(PackedColumn, RoundsANumberAlikeWhateverStandsBesideIt) {
    EXPECT_EQ(PackedColumn::rounded(Vector{{1.23456, 2}}, 2).values(), (Vector{{1.23, 2}}));
    EXPECT_EQ(PackedColumn::rounded(Vector{{1.23456, 1e300}}, 2).values(), (Vector{{1.23, 1e300}}));
    EXPECT_TRUE(std::isnan(PackedColumn::rounded(Vector{{1, missing}}, 2).values()[1]));
}

TEST(PackedColumn, RefusesStepsThatAreTooFew) {
    PackedColumn column = PackedColumn::exact(Vector{{1, 5, 2}});
    column.count = 1000;
    EXPECT_THROW(unpack<PackedColumn>(pack(column)), Error);
}

} // namespace
} // namespace plumbline
