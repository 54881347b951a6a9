#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/message_bar.h"
#include "widgets/pages/care/correction_dialogs.h"

#include <QtTest>
#include <QtWidgets>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

class InCorrectionDialog : public testing::Test {
protected:
    InCorrectionDialog() {
        Record record = smallDam();
        record.point("A").readings = toSeries({{typedDay, typedDay + 1}, {1, 2}});
        workspace.document().open({.record = record});
    }

    /// Types over each field in turn, key by key, and presses Enter.
    void typeAndConfirm(const QStringList& texts) {
        const QList<QLineEdit*> fields = parent.findChildren<QLineEdit*>();
        for (qsizetype i = 0; i < texts.size(); ++i) {
            fields.at(i)->selectAll();
            QTest::keyClicks(fields.at(i), texts[i]);
        }
        QTest::keyClick(fields.front(), Qt::Key_Return);
        settle(workspace.jobs());
    }

    const Day typedDay = parseIsoDate("2022-08-19");
    const Correction draft{.series = "A", .first = startOf(typedDay + 134), .last = startOf(typedDay + 134)};
    Workspace workspace;
    QWidget parent;
};

TEST_F(InCorrectionDialog, AnEventIsOnTheDayThatWasTyped) {
    askForEvent(workspace, &parent, draft);
    typeAndConfirm({"2022-08-19", "Earthquake"});
    EXPECT_THAT(workspace.record().events, testing::ElementsAre(Event{typedDay, "Earthquake"}));
}

TEST_F(InCorrectionDialog, AMaskCoversTheWholeDaysThatWereTyped) {
    askForMask(workspace, &parent, draft);
    typeAndConfirm({"2022-08-19", "2022/8/19"});
    EXPECT_THAT(workspace.record().point("A").masks,
                testing::ElementsAre(Mask{startOf(typedDay), startOf(typedDay + 1) - 1}));
}

TEST_F(InCorrectionDialog, AReplacementTakesADecimalComma) {
    askForReplacement(workspace, &parent, draft);
    typeAndConfirm({"2022-08-19", "3,2"});
    EXPECT_THAT(workspace.record().point("A").replacements, testing::ElementsAre(Replacement{typedDay, 3.2}));
}

TEST_F(InCorrectionDialog, WhatIsNoDateIsRefused) {
    askForEvent(workspace, &parent, draft);
    typeAndConfirm({"2022-19-08", "Earthquake"});
    EXPECT_TRUE(workspace.record().events.empty());
    EXPECT_TRUE(parent.findChild<MessageBar*>()->text().contains("not a date"));
}

} // namespace
} // namespace plumbline
