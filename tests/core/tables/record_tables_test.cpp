#include "core/tables/record_tables.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

std::vector<std::string> shownCells(const Table::Row& row) {
    std::vector<std::string> texts;
    for (const Table::Cell& cell : row) {
        texts.push_back(cellText(cell, &Message::english));
    }
    return texts;
}

TEST(YearlyTable, GivesEachYearsExtremesWithoutMaskedReadings) {
    Point point;
    point.readings = toSeries({{0, 40, 200, 364, 365, 366}, {1, 99, -3, 8, 5, 4}});
    point.masks = {{startOf(40), startOf(40)}};
    const Table table = yearlyTable(point, {});
    ASSERT_EQ(table.rows.size(), 2U);
    EXPECT_THAT(shownCells(table.rows[0]), testing::ElementsAre("1970", "3", "8.00", "1970-12-31", "-3.00",
                                                                "1970-07-20", "11.00", "2.00"));
    EXPECT_THAT(shownCells(table.rows[1]), testing::ElementsAre("1971", "2", "5.00", "1971-01-01", "4.00",
                                                                "1971-01-02", "1.00", "4.50"));
    EXPECT_EQ(table.notes.at(0).english(), "The readings cover only a part of 1971.");
}

} // namespace
} // namespace plumbline
