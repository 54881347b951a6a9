#include "tests/support/files.h"
#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/drawing/figure_view.h"
#include "widgets/pages/data/dam_tab.h"
#include "widgets/pages/data/figure_tabs.h"
#include "widgets/pages/data/instruments_tab.h"
#include "widgets/pages/data/readings_tab.h"
#include "widgets/pages/data/round_tab.h"

#include <QtTest>
#include <QtWidgets>
#include <gmock/gmock.h>

#include <fstream>

namespace plumbline {
namespace {

template <class Tab>
class OnTab : public testing::Test {
protected:
    OnTab() {
        workspace.document().open({.record = smallDam()});
        tab.resize(900, 600);
        tab.show();
        settle(workspace.jobs());
    }

    template <class Widget>
    Widget& the(const char* name = nullptr) const {
        return *tab.template findChild<Widget*>(name);
    }
    void press(const char* name) {
        the<QPushButton>(name).click();
        settle(workspace.jobs());
    }
    /// Fills the open dialog's first fields, and confirms it.
    void answer(const QStringList& texts) {
        FormDialog& dialog = *tab.template findChildren<FormDialog*>().back();
        for (qsizetype i = 0; i < texts.size(); ++i) {
            dialog.findChildren<QLineEdit*>().at(i)->setText(texts[i]);
        }
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        settle(workspace.jobs());
    }
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers keys = {}) {
        auto& view = the<FigureView>();
        const QPoint start = view.areas().front().pixel(from.x(), from.y()).toPoint();
        const QPoint end = view.areas().front().pixel(to.x(), to.y()).toPoint();
        QTest::mousePress(&view, Qt::LeftButton, keys, start);
        QTest::mouseMove(&view, end);
        QTest::mouseRelease(&view, Qt::LeftButton, keys, end);
        settle(workspace.jobs());
    }
    const Point& point(const char* name) const { return workspace.record().point(name); }

    Workspace workspace;
    Tab tab{workspace};
};

using OnRoundTab = OnTab<RoundTab>;
using OnReadingsTab = OnTab<ReadingsTab>;
using OnInstrumentsTab = OnTab<InstrumentsTab>;
using OnProcessLinesTab = OnTab<ProcessLinesTab>;
using OnDamTab = OnTab<DamTab>;

TEST_F(OnRoundTab, FlagsAnUnlikelyReadingAndStoresTheRoundAsOneEdit) {
    const Day day = workspace.record().span()->last + 1;
    the<DayEdit>().setDay(day);
    tab.invalidate();
    settle(workspace.jobs());
    auto& grid = the<QTableWidget>();
    const int rowOfA = grid.findItems("A", Qt::MatchExactly).front()->row();
    grid.setCurrentCell(rowOfA, RoundTab::New);
    QGuiApplication::clipboard()->setText(grid.item(rowOfA, RoundTab::Last)->text() + "\r\n500,5\r\n");
    grid.actions().front()->trigger();
    EXPECT_EQ(grid.item(rowOfA, RoundTab::Remark)->text(), "");
    EXPECT_TRUE(grid.item(rowOfA + 1, RoundTab::Remark)->text().startsWith("Unlikely"));

    press("storeRound");
    EXPECT_EQ(point("B").readings.at(startOf(day)), 500.5);
    EXPECT_EQ(workspace.project().log.size(), 2U);
    EXPECT_EQ(workspace.document().undoStack().count(), 1);
}

TEST_F(OnReadingsTab, TypingCorrectsAReadingAndKeepsTheImportedOne) {
    const Point before = point("A");
    QAbstractItemModel& model = *the<QTableView>().model();
    model.setData(model.index(0, 0), "7.25");
    settle(workspace.jobs());
    EXPECT_EQ(point("A").readings.values->back(), 7.25);
    EXPECT_EQ(point("A").amendments.at(0).imported, before.readings.values->back());
    EXPECT_TRUE(model.index(0, 0).data(Qt::FontRole).value<QFont>().bold());
}

TEST_F(OnInstrumentsTab, DerivesRenamesRetiresAndDeletes) {
    press("derive");
    answer({"Gap", "[A] - [nowhere]"});
    EXPECT_TRUE(the<FormDialog>().findChild<MessageBar*>()->text().contains("nowhere"));
    answer({"Gap", "[A] - [B]"});
    press("rename");
    answer({"Joint"});
    press("retire");
    answer({"2024-01-01"});
    EXPECT_EQ(point("Joint").retired, parseIsoDate("2024-01-01"));
    press("delete");
    answer({});
    EXPECT_EQ(workspace.record(), smallDam());
}

TEST_F(OnProcessLinesTab, ShiftAndDraggingMasksThoseDays) {
    const DailySeries readings = point("A").daily();
    drag({readings.days[100] * 1.0, readings.values[100]}, {readings.days[200] * 1.0, readings.values[100]},
         Qt::ShiftModifier);
    answer({});
    EXPECT_NEAR(point("A").daily().size(), readings.size() - 100.0, 3);
}

TEST_F(OnDamTab, APointIsDraggedIntoPlaceOverTheUsersDrawing) {
    const ScratchFolder folder;
    std::ofstream(folder / "dam.svg")
        << R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><rect width="200" height="100" fill="#00f"/></svg>)";
    press("drawing");
    answer({toQString(folder / "dam.svg"), "0", "200", "100", "200"});
    auto& view = the<FigureView>();
    EXPECT_EQ(view.grab().toImage().pixelColor(view.areas().front().pixel(10, 105).toPoint()), Qt::blue);

    the<QCheckBox>("movePoints").click();
    const auto& traces = the<FigureFrame>().figure().panels.front().traces;
    const Trace& markers =
        *std::ranges::find_if(traces, [](const Trace& trace) { return !trace.points.empty(); });
    const std::string moved = markers.points.front();
    drag({markers.x.front(), markers.y.front()}, {150, 170});
    EXPECT_NEAR(*point(moved.c_str()).position.chainage, 150, 1);
    EXPECT_NEAR(*point(moved.c_str()).position.elevation, 170, 1);
}

} // namespace
} // namespace plumbline
