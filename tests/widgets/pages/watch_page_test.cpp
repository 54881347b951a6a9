#include "core/figures/status_figures.h"
#include "core/report/study_report.h"
#include "tests/core/watch/watched_dam.h"
#include "tests/support/settle.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/care/data_care_tab.h"
#include "widgets/pages/watch/adoption_review.h"
#include "widgets/pages/watch/watch_page.h"

#include <QtWidgets>
#include <gmock/gmock.h>

#include <ranges>

namespace plumbline {
namespace {

/// A page on the small dam, whose point B steps two months before the end.
template <class Shown>
class OnFaultyDam : public testing::Test {
protected:
    OnFaultyDam() {
        dam.record.simulated = true;
        plantStep(dam.record.point("B"), dam.last - 60, 2);
        workspace.document().open({.record = dam.record});
        page.show();
        settle(workspace.jobs());
    }

    template <class Widget>
    Widget& the(const char* name = "") const {
        return *(*name == 0 ? page.template findChild<Widget*>() : page.template findChild<Widget*>(name));
    }
    void press(const char* name) {
        the<QPushButton>(name).click();
        settle(workspace.jobs());
    }
    /// Types into the open dialog's last field, and confirms.
    void confirm(const QString& text = {}) {
        if (!text.isEmpty()) {
            the<FormDialog>().template findChildren<QLineEdit*>().back()->setText(text);
        }
        the<FormDialog>().template findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle(workspace.jobs());
    }
    std::string cell(const char* table, int row, int column) const {
        return cellText(the<TableFrame>(table).table().rows.at(row).at(column), &Message::english);
    }
    std::string reportText() const {
        std::string text;
        for (const Report::Block& block : composeStudyReport(workspace.snapshot(), Progress{}).blocks) {
            if (const auto* table = std::get_if<Table>(&block)) {
                for (const Table::Cell& one : table->rows | std::views::join) {
                    text += cellText(one, &Message::english) + '|';
                }
            }
        }
        return text;
    }

    WatchedDam dam;
    Workspace workspace;
    Shown page{workspace};
};

using OnDataCare = OnFaultyDam<DataCareTab>;

class OnWatchPage : public OnFaultyDam<WatchPage> {
protected:
    void adoptUntil(Day day) {
        press("adopt");
        confirm(QString::fromStdString(isoDate(day)));
    }
    std::string card(int row) const { return the<QListWidget>("inbox").item(row)->text().toStdString(); }
    void openTab(const QWidget& within) {
        auto& tabs = the<QTabWidget>();
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.widget(tab)->isAncestorOf(&within)) {
                tabs.setCurrentIndex(tab);
            }
        }
        settle(workspace.jobs());
    }
};

TEST_F(OnWatchPage, OpensOnTheWorstIncidentAndANoteReachesTheReport) {
    adoptUntil(dam.until);
    EXPECT_THAT(card(0), testing::StartsWith("Step: B\nNew"));
    EXPECT_EQ(workspace.selection().point(), "B");

    press("acknowledge");
    confirm("The wire was knocked");
    EXPECT_THAT(card(0), testing::StartsWith("Nothing new"));
    EXPECT_THAT(card(1), testing::StartsWith("Step: B\nAcknowledged"));
    EXPECT_THAT(reportText(), testing::HasSubstr("The wire was knocked"));

    workspace.document().undoStack().setIndex(0);
    EXPECT_TRUE(workspace.project().surveillance.models.empty());
}

TEST_F(OnWatchPage, AdoptsAMovingPointOnlyOnceItIsAccepted) {
    adoptUntil(dam.last);
    EXPECT_TRUE(workspace.project().surveillance.models.empty());
    page.findChild<MessageBar*>(QString(), Qt::FindDirectChildrenOnly)->findChild<QPushButton*>()->click();
    settle(workspace.jobs());
    EXPECT_EQ(the<AdoptionReview>().findChild<FigureFrame*>()->figure().panels.size(), 2);
    EXPECT_EQ(the<QPushButton>("adoptReviewed").text(), "Adopt 3 of 4");

    the<QListWidget>("reviewed").item(0)->setCheckState(Qt::Checked);
    press("adoptReviewed");
    EXPECT_EQ(workspace.project().surveillance.modelOf("B")->accepted.size(), 1);
}

TEST_F(OnWatchPage, ALimitThatIsTypedInTheTableRaisesAnAlert) {
    auto& table = the<QTableView>("limits");
    openTab(table);
    const auto type = [&](int column, const char* text) {
        table.model()->setData(table.model()->index(2, column), text);
        settle(workspace.jobs());
    };
    type(3, "-100,5");
    type(6, "-200");
    EXPECT_EQ(workspace.project().surveillance.limitsOf("C").grades,
              (std::vector<Bounds>{{.upper = -100.5}, {}, {}}));
    openTab(the<QListWidget>("inbox"));
    EXPECT_THAT(card(0), testing::StartsWith("Limit crossed: C"));
}

TEST_F(OnWatchPage, TheReportOfAPeriodJudgesItsLastDay) {
    adoptUntil(dam.until);
    workspace.edit({}, [this](Project& project) { project.report.to = dam.last + 261; });
    EXPECT_THAT(reportText(), testing::AllOf(testing::HasSubstr("It has not been read for 261 days"),
                                             testing::Not(testing::HasSubstr("|Normal|"))));
}

TEST(StatusMap, NeitherANeighbourNorAnotherKindHidesAnAlert) {
    WatchedDam dam = watchedDam();
    plantStep(dam.record.point("B"), dam.last - 20, 5);
    dam.record.point("B").kind = {Quantity::Seepage};
    const Figure map = statusMap(dam.record, dam.record.point("A").family(), dam.findings());
    EXPECT_THAT(map.trace("Alert").points, testing::ElementsAre("B"));
    for (const Trace& trace : map.panels.front().traces) {
        EXPECT_TRUE(trace.points.empty() || &trace <= &map.trace("Alert"));
    }
}

TEST_F(OnDataCare, AnAcceptedStepIsAReplacementThatCanBeUndone) {
    press("findFaults");
    EXPECT_EQ(cell("suggestions", 0, 0), "B");
    the<TableFrame>("suggestions").selectRow(0);
    press("accept");
    confirm("New sensor");
    EXPECT_NEAR(workspace.record().point("B").replacements.at(0).offset, 2, 0.1);
    EXPECT_TRUE(the<TableFrame>("suggestions").table().rows.empty());
    EXPECT_THAT(reportText(), testing::HasSubstr("New sensor"));

    workspace.document().undoStack().undo();
    settle(workspace.jobs());
    EXPECT_EQ(workspace.record(), dam.record);
    EXPECT_EQ(cell("suggestions", 0, 0), "B");
}

TEST_F(OnDataCare, MasksTheLatestReadingAndTakesThatBack) {
    press("mask");
    confirm("Misread");
    EXPECT_EQ(workspace.record().point("A").daily().size() + 1, dam.record.point("A").daily().size());
    the<TableFrame>("corrections").selectRow(0);
    press("remove");
    EXPECT_EQ(workspace.record(), dam.record);
}

} // namespace
} // namespace plumbline
