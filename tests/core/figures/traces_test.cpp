#include "core/figures/figure_values.h"
#include "core/figures/traces.h"
#include "core/tables/table_export.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;

Figure weeklyFigure() {
    Panel panel = timePanel(withUnit(Message::verbatim("Reading"), "mm"));
    panel.traces = {
        timeTrace(Message::verbatim("=1+1"), {}, DailySeries{{0, 7, 21, 28, 100, 107}, {1, 2, 3, 4, 5, 6}})};
    return {.panels = {panel}};
}

TEST(Traces, ALineBreaksAtALongGapButNotAtOneMissedRound) {
    EXPECT_THAT(weeklyFigure().trace("=1+1").y, ElementsAre(1, 2, 3, 4, testing::IsNan(), 5, 6));
}

TEST(Traces, ABoxHasTheFiguresThatMatplotlibGives) {
    const std::vector<double> values{7, 1, 2, 3, 4, 5, 6, 8, 30, -20};
    EXPECT_THAT(boxTrace({}, {}, 0, asVector(values)).y, ElementsAre(1, 2.25, 4.5, 6.75, 8, 30, -20));
}

TEST(FigureValues, AreTheSamplesInTheWindowWithNamesKeptAsText) {
    EXPECT_THAT(delimitedText(valuesOf(within(weeklyFigure(), {28, 100})), &Message::english),
                testing::MatchesRegex(
                    "Series,Date,Reading \\(mm\\)\r?\n'=1\\+1,1970-01-29,4\r?\n'=1\\+1,1970-04-11,5\r?\n"));
}

TEST(FigureValues, OfAPublishedRunSaySo) {
    Figure figure = weeklyFigure();
    figure.published = true;
    EXPECT_EQ(cellText(valuesOf(figure).rows.front().back(), &Message::english), "published");
}

} // namespace
} // namespace plumbline
