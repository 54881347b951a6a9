#include "core/project/study_edits.h"
#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/common/export_dialog.h"
#include "widgets/common/figure_frame.h"
#include "widgets/pages/data/data_page.h"
#include "widgets/pages/data/points_model.h"

#include <QtTest>
#include <QtWidgets>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

class OnDataPage : public testing::Test {
protected:
    OnDataPage() {
        workspace.document().open({.record = smallDam()});
        page.show();
        settle(workspace.jobs());
    }

    const Figure& processLines() const { return page.findChild<FigureFrame*>("processLines")->figure(); }

    void pasteAt(int row, int column, const QString& text) const {
        points->setCurrentIndex(points->model()->index(row, column));
        QGuiApplication::clipboard()->setText(text);
        points->actions().at(1)->trigger();
    }

    Workspace workspace;
    DataPage page{workspace};
    QTableView* points = page.findChild<QTableView*>("points");
    QAbstractItemModelTester tester{points->model(), QAbstractItemModelTester::FailureReportingMode::Fatal};
};

TEST_F(OnDataPage, TheProcessLineFollowsTheSelectedPoint) {
    workspace.selection().setPoint("C");
    settle(workspace.jobs());
    EXPECT_EQ(processLines().trace("C").y, workspace.record().point("C").daily().values);
}

TEST_F(OnDataPage, APastedBlockIsOneEdit) {
    const Record before = workspace.record();
    pasteAt(1, PointsModel::Section, "7\t120.5\t1885\r\n7\t120.5\t1829\r\n");
    EXPECT_EQ(workspace.record().points[2].position, (Position{"7", 120.5, 1829}));
    workspace.document().undoStack().undo();
    EXPECT_EQ(workspace.record(), before);
}

TEST_F(OnDataPage, ABadCellOrAWrongNameRejectsTheWholeBlock) {
    const QSignalSpy complaints(&workspace, &Workspace::notify);
    pasteAt(0, PointsModel::Chainage, "10\t20\n30\thigh");
    pasteAt(0, PointsModel::Name, "B\tSeepage");
    EXPECT_EQ(complaints.size(), 2);
    EXPECT_FALSE(workspace.document().isModified());
}

TEST_F(OnDataPage, ChangingAPointsKindDropsZonesThatItLeavesEmpty) {
    workspace.edit("Zones", [](Project& project) {
        storeZones(project, {.kind = project.record.points[0].kind, .k = 1, .zoneOf = {{"A", 1}, {"B", 1}}});
    });
    pasteAt(0, PointsModel::Measures, "seepage");
    EXPECT_EQ(workspace.record().points[0].kind.quantity, Quantity::Seepage);
    EXPECT_TRUE(workspace.project().zoning.empty());
}

TEST_F(OnDataPage, TheBaseLevelCanBeTypedAndUndone) {
    auto* editor = page.findChild<QLineEdit*>("baseLevel");
    const QString before = editor->text();
    editor->selectAll();
    QTest::keyClicks(editor, "95.25");
    QTest::keyClick(editor, Qt::Key_Return);
    EXPECT_EQ(workspace.record().baseLevel, 95.25);
    workspace.document().undoStack().undo();
    settle(workspace.jobs());
    EXPECT_EQ(editor->text(), before);
}

TEST_F(OnDataPage, TheExportDialogEditsTitlesAndPreviewsThem) {
    const ExportDialog dialog(workspace, processLines(), {.name = "Figure 1", .kind = "readings"});
    const auto* preview = dialog.findChild<QLabel*>("preview");
    const QImage before = preview->pixmap().toImage();
    dialog.findChild<QLineEdit*>("title")->setText("Crest");
    EXPECT_EQ(dialog.figure().title.english(), "Crest");
    EXPECT_TRUE(QTest::qWaitFor([&] { return preview->pixmap().toImage() != before; }, 60'000));
    dialog.findChild<QPushButton*>("keep")->click();
    EXPECT_EQ(workspace.project().figures.at(0).choices.title, "Crest");
}

} // namespace
} // namespace plumbline
