#include "core/base/files.h"
#include "core/import/report_tables.h"
#include "core/tables/readings_export.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/importing/import_dialog.h"

#include <QtTest>
#include <QtWidgets>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Importing : public Window {
protected:
    static QString caseFile(const QString& name) {
        return toQString(sourceFile("tests/data/imports")) + '/' + name;
    }
    static QStringList sortedLines(const std::string& text) {
        QStringList lines = QString::fromStdString(text).split(u'\n', Qt::SkipEmptyParts);
        lines.sort();
        return lines;
    }

    void drop(const QString& file) {
        emit workspace.importRequested({file});
        settle();
    }
    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        choose("Paste readings");
        settle();
    }
    void pick(const QString& name, const QString& item) {
        auto& box = find<QComboBox>(name);
        ASSERT_GE(box.findText(item), 0) << item.toStdString();
        box.setCurrentIndex(box.findText(item));
        emit box.activated(box.currentIndex());
        settle();
    }
    void confirm() {
        dialog().findChild<QComboBox*>("damType")->setCurrentIndex(1);
        click("confirmImport");
    }
    void showSeries() { dialog().findChild<QTabWidget*>()->setCurrentIndex(1); }
    /// Clicks the head of a row or column, and then an item of its menu.
    void tell(Qt::Orientation header, int section, const QString& use) {
        auto& cells = find<QTableWidget>("cells");
        emit(header == Qt::Horizontal ? cells.horizontalHeader() : cells.verticalHeader())
            ->sectionClicked(section);
        auto& menu = find<QMenu>("uses");
        const QList<QAction*> actions = menu.findChildren<QAction*>();
        const auto action = std::ranges::find(actions, use, &QAction::text);
        ASSERT_NE(action, actions.end()) << use.toStdString();
        (*action)->trigger();
        menu.close();
        settle();
    }
    ImportDialog& dialog() { return find<ImportDialog>({}); }
    std::string dialogSays() { return dialog().findChild<MessageBar*>()->text().toStdString(); }
    bool canImport() { return find<QPushButton>("confirmImport").isEnabled(); }
};

TEST_F(Importing, EveryCaseGivesItsResult) {
    const QStringList cases = sortedLines(fileContent(toPath(caseFile("cases.tsv"))));
    for (const QString& line : cases.filter(QRegularExpression(R"(^\S+\.\w+\t)"))) {
        SCOPED_TRACE(line.toStdString());
        const QStringList fields = line.split(u'\t');
        workspace.document().close();
        drop(caseFile(fields[0]));
        if (fields[2].startsWith("refused")) {
            EXPECT_FALSE(canImport());
            EXPECT_THAT(dialogSays(),
                        HasSubstr(fields[2].endsWith("encoding") ? "its encoding" : "order of dates"));
            dialog().reject();
            EXPECT_FALSE(workspace.document().isOpen());
            continue;
        }
        if (fields[1].startsWith("--encoding")) {
            pick("encoding", "GB18030");
        } else if (!fields[1].isEmpty()) {
            pick("dateOrder", "Day, month, year");
        }
        confirm();
        std::ostringstream readings;
        writeReadings(workspace.record(), readings);
        EXPECT_EQ(sortedLines(readings.str()), sortedLines(fileContent(toPath(caseFile(fields[2])))));
    }
}

TEST_F(Importing, ChoicesAreRememberedAndNextWeekTakesOneActionThatCanBeUndone) {
    paste("Date\tH\tRain\tPL1\n13/03/2021\t90,5\t4\t1,5\n");
    showSeries();
    pick("role", "Reservoir level");
    find<TableFrame>("columns").selectRow(1);
    pick("role", "Set aside");
    find<TableFrame>("columns").selectRow(2);
    pick("quantity", "Displacement");
    pick("unit", "mm");
    confirm();
    EXPECT_EQ(workspace.record().load(LoadKind::Level)->name, "H");
    EXPECT_THAT(workspace.record().pointNames(), ElementsAre("PL1"));

    paste("Date\tH\tRain\tpl 1\n01/04/2021\t91\t0\t2,5\n");
    EXPECT_THROW(dialog(), std::out_of_range);
    EXPECT_THAT(*workspace.record().point("PL1").readings.values, ElementsAre(1.5, 2.5));
    EXPECT_EQ(workspace.record().point("PL1").unit, "mm");
    EXPECT_EQ(workspace.record().point("PL1").kind.quantity, Quantity::Displacement);
    workspace.document().undoStack().undo();
    EXPECT_THAT(*workspace.record().point("PL1").readings.values, ElementsAre(1.5));
}

TEST_F(Importing, AConflictIsShownAndOverwritesOnlyWhenTicked) {
    paste("date,A\n2021-03-01,1\n");
    confirm();
    paste("date,A\n2021-03-01,2\n2021-03-02,3\n");
    EXPECT_EQ(dialog().session().report()->findings.conflicts.items.at(0).kept, 1);
    dialog().findChild<QCheckBox*>("replace")->click();
    settle();
    confirm();
    EXPECT_THAT(*workspace.record().point("A").readings.values, ElementsAre(2, 3));
}

TEST_F(Importing, TheUserChoosesOneOfTwoLevels) {
    paste("date,库水位,上游水位,A\n2021-03-01,90,91,1\n");
    EXPECT_FALSE(canImport());
    find<TableFrame>("columns").selectRow(1);
    pick("role", "Reservoir level");
    confirm();
    EXPECT_EQ(workspace.record().load(LoadKind::Level)->name, "上游水位");
    EXPECT_THAT(workspace.record().pointNames(), ElementsAre("A"));
}

TEST_F(Importing, ClicksOnRowsAndColumnsMakeTheMapping) {
    paste("from,to,H,A\nx,y,m,digits\n2021-03-01,2021-03-08,90,1\n2021-03-08,2021-03-15,91,2\n");
    EXPECT_FALSE(canImport());
    tell(Qt::Horizontal, 1, "Date");
    tell(Qt::Vertical, 1, "Units");
    tell(Qt::Horizontal, 2, "Reservoir level");
    click("confirmImport");
    EXPECT_THAT(dialogSays(), HasSubstr("type of dam"));
    confirm();
    EXPECT_EQ(workspace.record().load(LoadKind::Level)->name, "H");
    EXPECT_EQ(workspace.record().point("A").unit, "digits");

    paste("from,to,H,A\nx,y,m,digits\n2021-03-15,2021-03-22,92,3\n");
    EXPECT_THROW(dialog(), std::out_of_range);
    EXPECT_EQ(isoDateTime(workspace.record().point("A").readings.times->back()), "2021-03-22");
}

TEST_F(Importing, TheWindowMayGoWhileTheDialogIsReading) {
    emit workspace.importRequested({caseFile("site-workbook.xlsx")});
    EXPECT_FALSE(canImport());
}

} // namespace
} // namespace plumbline
