#include "core/study/recipe_file.h"
#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/common/figure_frame.h"
#include "widgets/drawing/figure_view.h"
#include "widgets/pages/factors/factor_list.h"
#include "widgets/pages/factors/factors_page.h"
#include "widgets/pages/modes/modes_page.h"
#include "widgets/pages/zones/zones_page.h"
#include "widgets/state/training.h"

#include <QtTest>
#include <QtWidgets>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

template <class Shown>
class OnSurveyPage : public testing::Test {
protected:
    OnSurveyPage() {
        workspace.document().open({.record = smallDam({.days = 300})});
        RunRequest draft{builtInRecipe("htt"), {"A"}};
        draft.recipe.screening = Screening::Mrmr;
        workspace.selection().setDraft(draft);
        page.show();
        settle(workspace.jobs());
    }

    template <class Widget>
    Widget& child(const QString& name = {}) const {
        return *page.template findChild<Widget*>(name);
    }
    const Figure& figure(const QString& name) const { return child<FigureFrame>(name).figure(); }
    void act(const std::function<void()>& action) {
        action();
        settle(workspace.jobs());
    }
    void click(const QString& name) {
        act([&] { child<QAbstractButton>(name).click(); });
    }
    void openTab(int index) {
        act([&] { child<QTabWidget>().setCurrentIndex(index); });
    }

    Workspace workspace;
    Shown page{workspace};
};

using OnZonesPage = OnSurveyPage<ZonesPage>;
using OnModesPage = OnSurveyPage<ModesPage>;
using OnFactorsPage = OnSurveyPage<FactorsPage>;

TEST_F(OnZonesPage, ZonesAreFoundChangedMovedAndUndone) {
    const auto zones = [&] { return workspace.project().zoning.at(0); };
    click("findZones");
    EXPECT_EQ(figure("elbow").trace("Squared DTW distances").y, zones().elbow);

    act([&] { emit child<FigureFrame>("elbow").view().clicked(0, 3.2, 0); });
    EXPECT_EQ(zones().k, 3);
    act([&] { emit child<QComboBox>("zoneOfPoint").activated(2); });
    EXPECT_EQ(zones().zoneOf.at("A"), 3);
    EXPECT_THAT(figure("zoneMap").trace("Zone 3").points, testing::Contains("A"));

    act([&] { workspace.document().undoStack().setIndex(1); });
    EXPECT_EQ(zones().zoneOf.at("A"), 1);
    EXPECT_EQ(child<QSpinBox>("zoneCount").value(), 0);
}

TEST_F(OnZonesPage, AProposedGroupIsEditedAndBecomesAJointRun) {
    openTab(2);
    EXPECT_EQ(figure("correlations").trace("MIC").shades.size(), 16U);
    click("proposeGroups");
    act([&] { child<QListWidget>("groupMembers").item(1)->setCheckState(Qt::Unchecked); });
    act([&] { child<QListWidget>("groups").item(0)->setText("A"); });
    EXPECT_EQ(workspace.project().groups.at(0).name, "G1") << "A point already has that name";

    click("modelGroup");
    EXPECT_THAT(workspace.selection().draft().targets, testing::ElementsAre("A", "C", "D"));
    EXPECT_TRUE(workspace.selection().draft().recipe.joint);
}

TEST_F(OnModesPage, StepsThroughTheModesToTheRemainderAndFollowsTheirNumber) {
    EXPECT_EQ(figure("modes").trace("Readings").y, workspace.record().point("A").daily().values);
    act([&] { child<QSpinBox>("modeCount").setValue(2); });
    EXPECT_EQ(figure("modes").panels.size(), 4U);
    const std::vector<double> second = figure("modes").trace("Mode 2").y;

    click("nextMode");
    click("nextMode");
    EXPECT_EQ(figure("modes").trace("A").y, second);
    click("nextMode");
    EXPECT_EQ(figure("modes").title.english(), "Remainder of A");
    EXPECT_FALSE(child<QAbstractButton>("nextMode").isEnabled());
}

TEST_F(OnFactorsPage, TheCountThatIsClickedIsWhatTrainingUses) {
    act([&] { child<FigureFrame>("countCurve").findChild<QPushButton*>()->click(); });
    const std::vector<double> errors = figure("countCurve").trace("Validation").y;
    const FactorList& list = child<FactorList>("factors");
    EXPECT_EQ(std::ssize(list.ticked()), std::ranges::min_element(errors) - errors.begin() + 1);
    act([&] { queueTraining(workspace, workspace.selection().draft()); });
    EXPECT_EQ(figureKind("count-curve").make({workspace.snapshot()}, {}).trace("Validation").y, errors);

    act([&] { emit child<FigureFrame>("countCurve").view().clicked(0, 2.1, 0); });
    click("keepFactors");
    act([&] { queueTraining(workspace, workspace.selection().draft()); });
    const std::vector<Factor>& used = workspace.project().runs.at(1).run->groups[0].modes[0].factors;
    ASSERT_EQ(used.size(), 2U);
    EXPECT_THAT(list.ticked(), testing::ElementsAre(used[0].name, used[1].name));
}

TEST_F(OnFactorsPage, EveryPointHasALagAndSharesThatMakeAWhole) {
    openTab(1);
    EXPECT_EQ(figure("lagMap").trace("Lag (days)").shades.size(), 4U);
    EXPECT_EQ(figure("lagCurve").panels.at(0).traces.at(0).y.size(), 181U);
    openTab(2);
    const Figure& shares = figure("shares");
    EXPECT_NEAR(shares.trace("Hydrostatic").y.at(3) + shares.trace("Thermal").y.at(3) +
                    shares.trace("Ageing").y.at(3),
                100, 1e-9);
}

} // namespace
} // namespace plumbline
