#include "core/study/recipe_file.h"
#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/common/figure_frame.h"
#include "widgets/drawing/figure_view.h"
#include "widgets/pages/models/models_page.h"
#include "widgets/pages/models/periods_tab.h"

#include <QtWidgets>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

class ModelsPageTest : public testing::Test {
protected:
    ModelsPageTest() {
        workspace.document().open({smallDam()});
        page.show();
        settle(workspace.jobs());
    }

    void pick(const char* control, const QString& start) {
        auto* box = page.findChild<QComboBox*>(control);
        box->setCurrentIndex(box->findText(start, Qt::MatchStartsWith));
        emit box->activated(box->currentIndex());
        settle(workspace.jobs());
    }

    const StoredRun& train() {
        page.findChild<QPushButton*>("train")->click();
        settle(workspace.jobs());
        return workspace.project().runs.at(workspace.project().runs.size() - 1);
    }

    Workspace workspace;
    ModelsPage page{workspace};
};

TEST_F(ModelsPageTest, TrainsTheEditedRecipeOnTheChosenPoints) {
    pick("recipe", "hst ");
    pick("factors", "HTT");
    pick("targets", "Whole dam");
    const StoredRun& stored = train();
    EXPECT_EQ(stored.name, "hst*");
    EXPECT_EQ(stored.run->request.recipe.factors, FactorSet::Htt);
    EXPECT_THAT(stored.run->request.targets, testing::ElementsAre("A", "B", "C", "D"));
}

TEST_F(ModelsPageTest, ADraggedBoundarySetsThePeriod) {
    pick("recipe", "hst ");
    const Day start = workspace.record().span()->first + 60;
    emit page.findChild<PeriodsTab*>()->findChild<FigureView*>()->guideMoved("train-from", start + 0.2);
    EXPECT_NEAR(train().run->periods.train.first, start, 1);
}

TEST_F(ModelsPageTest, ATypedSettingIsFixedUntilTheRegressorChanges) {
    pick("recipe", "m0 ");
    auto* units = page.findChild<QLineEdit*>("net.units");
    units->setText("49");
    emit units->editingFinished();
    EXPECT_EQ(workspace.selection().draft().recipe.settings.at("net.units"), 49);
    pick("regressor", "Least squares");
    EXPECT_THAT(workspace.selection().draft().recipe.settings, testing::IsEmpty());
}

} // namespace
} // namespace plumbline
