#include "core/base/files.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/small_dam.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/message_bar.h"

#include <QtTest>
#include <QtWidgets>

namespace plumbline {
namespace {

/// From a spreadsheet to a saved model, by the window's own menus, dialogs and buttons.
class Workflow : public Window {
protected:
    void importSmallDam() {
        const Record record = smallDam();
        const DailySeries level = record.load(LoadKind::Level)->daily();
        const DailySeries air = record.load(LoadKind::Air)->daily();
        QString csv = "Date,Reservoir level,Air temperature,A,B,C,D";
        for (const Day day : level.days) {
            csv += QString("\n%1,%2,%3")
                       .arg(toQDate(day).toString(Qt::ISODate))
                       .arg(level.on(day))
                       .arg(air.on(day));
            for (const Point& point : record.points) {
                const double reading = point.daily().on(day);
                csv += ',' + (std::isnan(reading) ? QString() : QString::number(reading));
            }
        }
        replaceFile(folder / "readings.csv", {csv.toStdString()});
        answerNextFileDialog(folder / "readings.csv");
        choose("Import readings…");
        settle();
        ASSERT_TRUE(find<QPushButton>("confirmImport").isEnabled())
            << find<MessageBar>({}).text().toStdString();
        find<QComboBox>("damType").setCurrentIndex(0);
        click("confirmImport");
        settle();
    }

    void pickItem(const QString& name, const QString& start) {
        auto& box = find<QComboBox>(name);
        box.setCurrentIndex(box.findText(start, Qt::MatchStartsWith));
        emit box.activated(box.currentIndex());
        settle();
    }

    std::shared_ptr<Job> startTraining(const QString& recipe) {
        choose("Models");
        pickItem("recipe", recipe + ' ');
        pickItem("targets", "Whole dam");
        click("train");
        std::shared_ptr<Job> job = workspace.jobs().pending(Lane::Long).at(0);
        // Without a turn of the event loop, its result cannot arrive however fast it is.
        while (job->status().state == JobState::Waiting) {
            QThread::yieldCurrentThread();
        }
        return job;
    }

    std::vector<double> plottedPredictions() {
        choose("Models");
        settle();
        return find<FigureFrame>({}).figure().trace("Predicted").y;
    }
};

TEST_F(Workflow, ImportsFindsZonesTrainsCancelsTrainsSavesAndReopens) {
    importSmallDam();
    ASSERT_THAT(workspace.record().pointNames(), testing::ElementsAre("A", "B", "C", "D"));

    choose("Zones");
    click("findZones");
    settle();
    const std::map<std::string, int> zones = workspace.project().zoning.at(0).zoneOf;
    EXPECT_EQ(zones.size(), 4U);

    const std::shared_ptr<Job> cancelled = startTraining("mimo-pso-lssvm");
    click("cancelJob");
    settle();
    EXPECT_EQ(cancelled->status().state, JobState::Cancelled);
    EXPECT_TRUE(workspace.project().runs.empty());

    startTraining("mimo-pso-lssvm");
    const std::vector<double> plotted = plottedPredictions();
    const Shared<plumbline::Run> trained = workspace.project().runs.at(0).run;
    EXPECT_EQ(plotted, toStdVector(trained->resultOf("A")->predictions().predicted));
    EXPECT_GT(trained->resultOf("A")->test.r2, 0.8);

    answerNextFileDialog(folder / "dam.plumb");
    choose("Save");
    settle();
    choose("Close project");
    ASSERT_FALSE(workspace.document().isOpen());
    answerNextFileDialog(folder / "dam.plumb");
    choose("Open…");
    settle();
    EXPECT_EQ(workspace.project().zoning.at(0).zoneOf, zones);
    EXPECT_EQ(plottedPredictions(), plotted);
    for (const PointResult& result : trained->points) {
        EXPECT_EQ(workspace.project().runs.at(0).run->resultOf(result.point)->predictions().predicted,
                  result.predictions().predicted);
    }
}

TEST_F(Workflow, ClosingTheProjectDuringTrainingLeavesNothingBehind) {
    importSmallDam();
    const std::shared_ptr<Job> job = startTraining("mimo-pso-lssvm");
    workspace.document().close();
    importSmallDam();
    EXPECT_EQ(job->status().state, JobState::Cancelled);
    EXPECT_TRUE(workspace.project().runs.empty());
}

} // namespace
} // namespace plumbline
