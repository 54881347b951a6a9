#include "core/study/ablations.h"
#include "core/study/recipe_file.h"
#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/compare/compare_page.h"
#include "widgets/state/training.h"

#include <QtTest>
#include <QtWidgets>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

class Comparing : public testing::Test {
protected:
    void SetUp() override {
        m_workspace.document().open({.record = smallDam()});
        m_page.show();
        RunRequest request{.recipe = builtInRecipe("htt"), .targets = {"A"}};
        request.recipe.screening = Screening::Mrmr;
        queueTraining(m_workspace, request);
        settle();
    }

    void settle() { plumbline::settle(m_workspace.jobs()); }

    template <class Widget>
    Widget& part(const char* name) const {
        return *m_page.findChild<Widget*>(name);
    }

    std::vector<std::string> scoredRuns() {
        settle();
        std::vector<std::string> names;
        for (const Table::Row& row : part<TableFrame>("scores").table().rows) {
            names.push_back(std::get<std::string>(row.front()));
        }
        return names;
    }

    void ablate(Ablation study, int seeds) const {
        part<QPushButton>("ablate").click();
        part<QComboBox>("study").setCurrentIndex(static_cast<int>(study));
        part<QSpinBox>("study-seeds").setValue(seeds);
        emit m_page.findChild<QDialogButtonBox*>()->accepted();
    }

    void type(const char* field, const QString& text) const {
        part<QLineEdit>(field).selectAll();
        QTest::keyClicks(&part<QLineEdit>(field), text);
        QTest::keyClick(&part<QLineEdit>(field), Qt::Key_Return);
    }

    Workspace m_workspace;
    ComparePage m_page{m_workspace};
};

TEST_F(Comparing, OffersTheBaselineAndThenTestsAgainstIt) {
    auto& offer = part<MessageBar>("offer");
    EXPECT_THAT(offer.text().toStdString(), testing::HasSubstr("hst"));
    offer.findChild<QPushButton*>()->click();
    EXPECT_THAT(scoredRuns(), testing::ElementsAre("R1 htt*", "R2 hst"));
    EXPECT_FALSE(offer.isVisible());
    EXPECT_THAT(part<QLabel>("verdict").text().toStdString(), testing::HasSubstr("has an RMSE"));

    part<QTreeWidget>("runs").topLevelItem(0)->child(0)->setCheckState(0, Qt::Unchecked);
    EXPECT_THAT(scoredRuns(), testing::ElementsAre("R2 hst"));
}

TEST_F(Comparing, BacktestsTheTickedRunsRecipesUntilTheReadingsChange) {
    m_workspace.document().open({.record = smallDam({.days = 1461, .interval = 6})});
    queueTraining(m_workspace, {.recipe = builtInRecipe("hstt"), .targets = {"A", "B", "C"}});
    settle();
    EXPECT_EQ(part<TableFrame>("means").table().rows.size(), 1);
    part<QPushButton>("backtest-start").click();
    settle();
    EXPECT_EQ(std::get<std::string>(part<TableFrame>("backtest-summary").table().rows.at(0).at(0)), "hstt");
    EXPECT_EQ(part<TableFrame>("backtest-groups").table().rows.size(), 2);
    auto& grouping = part<QComboBox>("backtest-grouping");
    QTest::keyClick(&grouping, Qt::Key_Down);
    EXPECT_EQ(part<TableFrame>("backtest-groups").table().rows.size(), 3);

    m_workspace.edit("Re-zero",
                     [](Project& project) { project.record.point("A").replacements.push_back({18500, 1}); });
    settle();
    EXPECT_FALSE(grouping.isEnabled());
}

TEST_F(Comparing, RunsAnAblationOverSeveralSeedsUnderTheProtocolOfModels) {
    RunRequest draft = m_workspace.project().run("R1").run->request;
    draft.protocol = Protocol::Published;
    m_workspace.selection().setDraft(draft);
    ablate(Ablation::Stages, 2);
    EXPECT_THAT(scoredRuns(), testing::ElementsAre("R1 htt*", "R2 htt*", "R3 htt*, screening=none", "R4 htt*",
                                                   "R5 htt*, screening=none"));
    EXPECT_EQ(m_workspace.project().run("R5").run->request.protocol, Protocol::Published);
    EXPECT_EQ(part<TableFrame>("seeds").table().rows.size(), 2);
}

TEST_F(Comparing, KeepsTheFinishedRunsOfACancelledAblation) {
    QObject::connect(&m_workspace.document(), &Document::changed, &m_page,
                     [this] { m_workspace.jobs().cancelAll(); });
    ablate(Ablation::GravityDam, 1);
    EXPECT_THAT(scoredRuns(), testing::ElementsAre("R1 htt*", "R2 mimo-pso-lssvm"));
}

TEST_F(Comparing, RenamesAnnotatesAndDeletesWithUndo) {
    type("name", "<b>mine");
    type("note", "=1+1");
    EXPECT_THAT(scoredRuns(), testing::ElementsAre("R1 <b>mine"));
    part<QPushButton>("delete").click();
    settle();
    EXPECT_TRUE(m_workspace.project().runs.empty());

    QUndoStack& history = m_workspace.document().undoStack();
    history.undo();
    EXPECT_EQ(m_workspace.project().run("R1").note, "=1+1");
    history.undo();
    history.undo();
    EXPECT_THAT(scoredRuns(), testing::ElementsAre("R1 htt*"));
}

TEST_F(Comparing, DuplicatesARunIntoTheEditor) {
    const QSignalSpy requested(&m_workspace, &Workspace::pageRequested);
    part<QPushButton>("duplicate").click();
    EXPECT_EQ(m_workspace.selection().draft().recipe, m_workspace.currentRun()->run->request.recipe);
    EXPECT_EQ(requested.at(0).at(0), "models");
}

} // namespace
} // namespace plumbline
