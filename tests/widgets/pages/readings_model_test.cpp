#include "core/figures/availability_figure.h"
#include "widgets/pages/data/readings_model.h"

#include <QAbstractItemModelTester>
#include <QFont>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

Record gappedRecord() {
    Record record;
    record.loads.push_back(Load::of(LoadKind::Level, {"Level", "m", toSeries({{0, 1, 2}, {90, 91, 92}})}));
    record.points.push_back(
        {{"A", "mm", toSeries({{1, 2, 3, 50, 51}, {1, 2, 3, 4, 5.25}}), {{startOf(51), startOf(51)}}}});
    return record;
}

TEST(ReadingsModel, ShowsTheWindowsReadingsLatestFirst) {
    ReadingsModel model;
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.setGrid(readingsGrid(gappedRecord(), {"Level", "A"}, {1, 51}, Progress{}));
    ASSERT_EQ(model.rowCount(), 5);
    EXPECT_EQ(model.headerData(0, Qt::Vertical, Qt::DisplayRole), "1970-02-21");
    EXPECT_FALSE(model.index(0, 0).data().isValid());
    EXPECT_EQ(model.index(0, model.columnOf("A")).data(), "5.25");
    EXPECT_TRUE(model.index(0, 1).data(Qt::FontRole).value<QFont>().strikeOut());
    EXPECT_EQ(model.index(4, 0).data(), "91");
}

TEST(ReadingsModel, PutsOneRoundOnOneRowAndShowsNoMoreDigitsThanMatter) {
    Record record;
    record.points = {{{"A", "mm", {std::vector<Instant>{30'000, 120'000}, std::vector{11.38291814, 2.5}}}},
                     {{"B", "mm", {std::vector<Instant>{31'000}, std::vector{1.0}}}}};
    ReadingsModel model;
    model.setGrid(readingsGrid(record, {"A", "B"}, {}, Progress{}));
    ASSERT_EQ(model.rowCount(), 2);
    EXPECT_EQ(model.index(1, 0).data(), "11.383");
    EXPECT_EQ(model.index(1, 0).data(Qt::EditRole), "11.38291814");
    EXPECT_EQ(model.index(1, 1).data(), "1");
}

TEST(Availability, BreaksAtGaps) {
    const Figure figure = availabilityFigure({Project{gappedRecord()}});
    const Trace& points = figure.panels.at(0).traces.at(1);
    EXPECT_THAT(points.x, testing::ElementsAre(1, 3, 3, 50, 50));
    EXPECT_THAT(points.y, testing::ElementsAre(1, 1, testing::IsNan(), 1, testing::IsNan()));
}

} // namespace
} // namespace plumbline
