#include "tests/widgets/drawing/drawn_figure.h"
#include "widgets/drawing/figure_view.h"
#include "widgets/drawing/read_out.h"

#include <QtTest>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

class View : public testing::Test {
protected:
    View() {
        view.setFigure(drawnFigure());
        view.resize(900, 500);
        view.show();
        view.replot();
    }

    QPoint at(int panel, double x, double y) const { return view.areas()[panel].pixel(x, y).toPoint(); }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&view, Qt::LeftButton, keys, from);
        QTest::mouseMove(&view, to);
        QTest::mouseRelease(&view, Qt::LeftButton, keys, to);
    }

    FigureView view;
};

TEST_F(View, TheWheelZoomsLinkedPanelsAndFitsTheirValues) {
    DayRange days;
    QObject::connect(&view, &FigureView::daysChanged, [&](DayRange shown) { days = shown; });
    QWheelEvent wheel(at(0, 500, 50), {}, {}, {0, 1200}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &wheel);
    EXPECT_TRUE(days.contains(500));
    EXPECT_NEAR(days.length(), 109, 2);
    EXPECT_EQ(view.areas()[1].x().range(), QCPRange(days.first, days.last));
    EXPECT_LT(view.areas()[0].y().range().size(), 15);

    QTest::mouseDClick(&view, Qt::LeftButton, {}, at(0, 500, 50));
    EXPECT_EQ(days, DayRange{});
    EXPECT_FALSE(view.showsPartOfCalendar());
}

TEST_F(View, PanningStopsAtTheEndOfTheData) {
    view.setDays({100, 300});
    drag(at(0, 110, 20), at(0, 290, 20));
    EXPECT_NEAR(view.areas()[0].x().range().lower, 0, 6);
    EXPECT_NEAR(view.areas()[0].x().range().size(), 200, 1);
}

TEST_F(View, ReadsOutTheValuesOfADay) {
    EXPECT_EQ(readOut(view.figure(), view.areas()[0], view.areas()[0].pixel(365, 10)).toStdString(),
              "1971-01-01\n<b> & co: 36.5");
}

TEST_F(View, AClickOnAMarkerNamesItsPoint) {
    std::vector<std::string> points;
    QObject::connect(&view, &FigureView::pointClicked,
                     [&](const std::string& name) { points.push_back(name); });
    QTest::mouseClick(&view, Qt::LeftButton, {}, at(0, 300, 80) + QPoint(3, 3));
    QTest::mouseClick(&view, Qt::LeftButton, {}, at(0, 700, 20));
    EXPECT_THAT(points, testing::ElementsAre("P"));
}

TEST_F(View, GuidesCanBeDraggedAndRangesMarked) {
    std::vector<double> heard;
    QObject::connect(&view, &FigureView::guideMoved,
                     [&](const std::string&, double x) { heard.push_back(x); });
    QObject::connect(&view, &FigureView::rangeMarked,
                     [&](double from, double to) { heard.insert(heard.end(), {from, to}); });
    drag(at(1, 800, 15), at(1, 600, 15));
    drag(at(0, 400, 50), at(0, 200, 50), Qt::ShiftModifier);
    EXPECT_THAT(heard, testing::Pointwise(testing::DoubleNear(2), {600, 200, 400}));
}

} // namespace
} // namespace plumbline
