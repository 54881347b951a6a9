#include "core/project/derivation.h"
#include "core/project/edits.h"
#include "core/record/formula.h"
#include "tests/core/study/runs.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Deriving : public testing::Test {
protected:
    Deriving() {
        Record& record = project.record;
        record.loads = {Load::of(LoadKind::Level, {"上游", "m", toSeries({{0, 1, 2}, {100, 110, 120}})}),
                        Load::of(LoadKind::Tailwater, {"下游", "m", toSeries({{0}, {20}})})};
        const PointKind head{Quantity::PiezometricLevel};
        record.points = {{{"UP[1]", "m", toSeries({{0, 1, 2, 9}, {40, 65, 70, 80}})}, head},
                         {{"UP2", "m", toSeries({{1, 2, 3}, {60, 61, 62}})}, head}};
    }

    void edit(const std::function<void(Project&)>& change) { applyEdit(project, change); }
    void derive(const char* name, const char* formula) {
        edit([&](Project& edited) { derivePoint(edited, name, formula); });
    }
    std::vector<double> valuesOf(const char* name) const {
        return *project.record.point(name).readings.values;
    }

    Project project;
};

TEST_F(Deriving, AnUpliftCoefficientReadsTheLoadsOfItsDayOrJustBefore) {
    derive("α", "([up[1]] - [tailwater]) / ([level] - [下游])");
    EXPECT_THAT(valuesOf("α"), ElementsAre(0.25, 0.5, 0.5));
    EXPECT_EQ(project.record.point("α").kind, PointKind{Quantity::Other});
}

TEST_F(Deriving, ADifferenceIsOfItsPointsKindAndFollowsThem) {
    derive("D", "[UP[1]] － [UP2]");
    derive("E", "2 * [D]^2");
    EXPECT_THAT(valuesOf("D"), ElementsAre(5, 9));
    derive("F", "[UP[1]] - [UP2]");
    EXPECT_EQ(project.record.point("F").unit, "m");

    edit([](Project& edited) {
        setReading(edited, "UP2", startOf(9), 79);
        recordCorrection(edited, {Correction::Kind::Mask, "UP2", startOf(1), startOf(1)});
        renameSeries(edited, "UP2", "level");
    });
    EXPECT_THAT(valuesOf("E"), ElementsAre(162, 2));
    EXPECT_EQ(project.record.point("F").formula, "[UP[1]] - [level]");
}

TEST_F(Deriving, HourlyReadingsStayHourly) {
    project.record.point("UP2").readings = {std::vector<Instant>{3600, 7200}, std::vector{1.0, 9.0}};
    derive("D", "[UP[1]] + [UP2]");
    EXPECT_THAT(valuesOf("D"), ElementsAre(41, 49));
}

TEST_F(Deriving, RefusesCyclesAndFormulasThatItCannotRead) {
    derive("D", "[UP2]");
    derive("E", "[D]");
    for (const auto& [formula, cause] :
         {std::pair("[E] + 1", "rests on it"), std::pair("[D]", "rests on it"),
          std::pair("[UP2] * 1,5", "at \",\""), std::pair("[UP2] + x", "at \"x\""),
          std::pair("[UP2", "never closes"), std::pair("[UP3]", "no point or load"),
          std::pair("1 + 1", "names no point"), std::pair("[UP2] / 0", "divide by zero")}) {
        EXPECT_THAT(errorOf([&, text = formula] { derive("D", text); }), HasSubstr(cause)) << formula;
    }
    EXPECT_THAT(errorOf([&] { derive("UP2", "[UP[1]]"); }), HasSubstr("already called"));
    EXPECT_THAT(errorOf([&] { deleteSeries(project, "UP2"); }), HasSubstr("D is derived from UP2"));
    EXPECT_THAT(errorOf([&] { setReading(project, "D", 0, 1); }), HasSubstr("follows from a formula"));
}

TEST_F(Deriving, APointSharesReadingsWithItsSourcesAndSiblingsAlone) {
    derive("D", "[UP2] - [level]");
    derive("E", "[D] * 2");
    derive("F", "[UP[1]] - [level]");
    const auto share = [&](const char* one, const char* other) {
        return shareReadings(project.record, project.record.point(one), project.record.point(other));
    };
    EXPECT_TRUE(share("E", "UP2") && share("UP2", "E") && share("D", "E"));
    EXPECT_FALSE(share("E", "F") || share("E", "UP[1]") || share("UP2", "UP[1]"));
}

/// What the neighbours predict for one point, after its source A has been shifted from a day on.
Predictions predictedWithSumAmongNeighbours(const std::string& target, Day shiftedFrom, Day testFrom) {
    Project project{smallDam()};
    applyEdit(project, [](Project& edited) { derivePoint(edited, "Sum", "[A] + [B]"); });
    applyEdit(project, [&](Project& edited) {
        changeReadings(edited.record.point("A"),
                       [&](Day day, double value) { return value + (day >= shiftedFrom ? 9 : 0); });
    });
    RunRequest request = quickRequest("neighbours", {target});
    request.recipe.neighbours = Neighbours::All;
    request.testFrom = testFrom;
    return trainAfresh(project.record, request).points[0].predictions();
}

TEST(DerivedPoints, LeakNoTestReadingToTheirSourcesOrFromThem) {
    const Day testFrom = smallDam().span()->last - 80;
    for (const char* target : {"A", "Sum"}) {
        const Predictions plain = predictedWithSumAmongNeighbours(target, latestDay, testFrom);
        const Predictions shifted = predictedWithSumAmongNeighbours(target, testFrom, testFrom);
        EXPECT_TRUE(plain.predicted == shifted.predicted) << target;
        EXPECT_FALSE(plain.measured == shifted.measured) << target;
    }
}

} // namespace
} // namespace plumbline
