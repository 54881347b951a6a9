#include "core/report/report.h"
#include "tests/core/watch/watched_dam.h"
#include "tests/support/settle.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/care/data_care_tab.h"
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
        for (const Report::Block& block : composeReport(workspace.snapshot(), Progress{}).blocks) {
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

using OnWatchPage = OnFaultyDam<WatchPage>;
using OnDataCare = OnFaultyDam<DataCareTab>;

TEST_F(OnWatchPage, OneClickShowsTheWorstFirstAndANoteReachesTheReport) {
    the<DayEdit>("until").setDay(dam.until);
    press("adopt");
    EXPECT_EQ(cell("findings", 0, 0), "B");
    EXPECT_EQ(cell("findings", 0, 1), "Alert");

    workspace.selection().setPoint("B");
    settle(workspace.jobs());
    press("acknowledge");
    confirm("The wire was knocked");
    EXPECT_EQ(cell("findings", 0, 1), "Alert, acknowledged");
    EXPECT_THAT(reportText(), testing::HasSubstr("The wire was knocked"));

    workspace.document().undoStack().setIndex(0);
    EXPECT_TRUE(workspace.project().surveillance.models.empty());
}

TEST_F(OnWatchPage, AdoptsNothingUntilADepartureIsAcknowledged) {
    press("adopt");
    EXPECT_TRUE(workspace.project().surveillance.models.empty());
    page.findChild<MessageBar*>(QString(), Qt::FindDirectChildrenOnly)->findChild<QPushButton*>()->click();
    confirm();
    EXPECT_EQ(workspace.project().surveillance.modelOf("B")->accepted.size(), 1);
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
