#include "app/window/live_chart.h"
#include "app/window/recent_projects.h"
#include "core/project/project_file.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/message_bar.h"
#include "widgets/drawing/figure_view.h"

#include <QLineSeries>
#include <QtTest>
#include <QtWidgets>

namespace plumbline {
namespace {

class OpenWindow : public Window {
protected:
    OpenWindow() {
        workspace.document().open({.record = smallDam()});
        settle();
    }

    void renameDam() {
        workspace.edit("Rename", [](Project& project) { project.record.name = "Renamed"; });
    }

    void startEndlessTuning() {
        workspace.jobs().submit(
            {.title = Message::verbatim("Tuning")},
            [](const Progress& progress) -> int {
                progress.plot(Curve::Tuner, 1, 0.5);
                progress.plot(Curve::Tuner, 2, 0.25);
                while (true) {
                    progress.throwIfCancelled();
                    QThread::msleep(1);
                }
            },
            [](int) { FAIL(); });
    }
};

TEST_F(Window, AnExampleOpensWithZonesAndRunsAndEveryPageDraws) {
    click("gravity");
    settle();
    EXPECT_EQ(workspace.project().zoning.size(), 1U);
    EXPECT_EQ(workspace.tickedRuns().size(), 3U);
    EXPECT_EQ(workspace.project().surveillance.models.size(), 13U);
    EXPECT_FALSE(workspace.document().isModified());
    for (const PageEntry& entry : pageEntries()) {
        choose(translated(entry.label));
        settle();
        EXPECT_TRUE(window.showPage(entry.name)->isVisible());
        EXPECT_EQ(window.findChild<MessageBar*>("windowMessages")->text(), "") << entry.name.toStdString();
    }
}

TEST_F(OpenWindow, TheMapAndTheSearchSelectAPointForThePage) {
    FigureView& map = find<FigureFrame>("map").view();
    map.replot();
    const PanelArea& area = map.areas().front();
    QTest::mouseClick(&map, Qt::LeftButton, {}, area.pixel(area.panel->traces.back(), 2).toPoint());
    settle();
    EXPECT_EQ(workspace.selection().point(), area.panel->traces.back().points[2]);

    find<QLineEdit>("pointSearch").setText("d");
    QTest::keyClick(&find<QLineEdit>("pointSearch"), Qt::Key_Return);
    settle();
    EXPECT_EQ(find<FigureFrame>("processLines").figure().title.english(), "Process line of D");
}

TEST_F(OpenWindow, TheJobsDockPlotsAJobAndCancelsIt) {
    startEndlessTuning();
    waitUntil([&] {
        const auto* chart = window.findChild<LiveChart*>();
        return chart != nullptr && qobject_cast<QLineSeries*>(chart->chart()->series().front())->points() ==
                                       QList<QPointF>{{1, 0.5}, {2, 0.25}};
    });
    click("cancelJob");
    settle();
    EXPECT_FALSE(window.findChild<LiveChart*>()->isVisible());
}

TEST_F(OpenWindow, ClosingAsksBeforeItStopsAJob) {
    startEndlessTuning();
    answerNextQuestion(QMessageBox::Cancel);
    choose("Close project");
    EXPECT_EQ(workspace.jobs().pending(Lane::Long).size(), 1U);
    answerNextQuestion(QMessageBox::Yes);
    choose("Close project");
    settle();
    EXPECT_FALSE(workspace.document().isOpen());
}

TEST_F(OpenWindow, QuittingSavesFirstIfAskedTo) {
    renameDam();
    answerNextQuestion(QMessageBox::Save);
    answerNextFileDialog(folder / "dam");
    choose("Quit");
    settle();
    EXPECT_FALSE(window.isVisible());
    EXPECT_EQ(loadProject(folder / "dam.plumb").record.name, "Renamed");
    EXPECT_EQ(recentProjects().front(), toQString(folder / "dam.plumb"));
}

TEST_F(OpenWindow, QuittingStopsIfTheSaveFails) {
    workspace.document().open(workspace.project(), folder / "gone" / "dam.plumb");
    renameDam();
    answerNextQuestion(QMessageBox::Save);
    choose("Quit");
    settle();
    EXPECT_TRUE(window.isVisible());
    EXPECT_EQ(workspace.record().name, "Renamed");
    EXPECT_NE(find<MessageBar>("windowMessages").text(), "");
}

TEST_F(OpenWindow, ADroppedProjectOpens) {
    saveProject({.record = {.name = "Dropped"}}, folder / "dropped.plumb");
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(toQString(folder / "dropped.plumb"))});
    QDragEnterEvent enter({}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    settle();
    EXPECT_EQ(workspace.record().name, "Dropped");
}

} // namespace
} // namespace plumbline
