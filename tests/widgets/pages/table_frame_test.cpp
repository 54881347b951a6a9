#include "widgets/common/table_frame.h"

#include <QtTest>
#include <QtWidgets>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

class SortedTable : public testing::Test {
protected:
    SortedTable() {
        frame.setTable({{},
                        {Message::verbatim("Point"), Message::verbatim("RMSE")},
                        {{std::string("PL13"), Table::Number{9.5}},
                         {std::string("=1+1"), Table::Number{missing}},
                         {std::string("PL9"), Table::Number{10}}}});
    }

    std::string namesSortedBy(int column, Qt::SortOrder order) const {
        frame.view().sortByColumn(column, order);
        QStringList names;
        for (int row = 0; row < 3; ++row) {
            names << frame.view().model()->index(row, 0).data().toString();
        }
        return names.join(' ').toStdString();
    }

    Workspace workspace;
    TableFrame frame{workspace};
    QAbstractItemModelTester tester{frame.view().model(),
                                    QAbstractItemModelTester::FailureReportingMode::Fatal};
};

TEST_F(SortedTable, OrdersNumbersAndNumberedNamesWithGapsLast) {
    EXPECT_EQ(namesSortedBy(0, Qt::AscendingOrder), "=1+1 PL9 PL13");
    EXPECT_EQ(namesSortedBy(1, Qt::AscendingOrder), "PL13 PL9 =1+1");
    EXPECT_EQ(namesSortedBy(1, Qt::DescendingOrder), "PL9 PL13 =1+1");
    EXPECT_EQ(namesSortedBy(-1, Qt::AscendingOrder), "PL13 =1+1 PL9");
}

TEST_F(SortedTable, ReportsRowsAsTheTableCountsThem) {
    const QSignalSpy chosen(&frame, &TableFrame::rowChosen);
    frame.selectRow(1);
    namesSortedBy(1, Qt::DescendingOrder);
    EXPECT_THAT(frame.selectedRows(), testing::ElementsAre(1));
    frame.view().selectRow(0);
    ASSERT_EQ(chosen.size(), 1);
    EXPECT_EQ(chosen.front().front().toInt(), 2);
}

TEST_F(SortedTable, CopiesAFormulaAsText) {
    frame.view().actions().front()->trigger();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), testing::HasSubstr("\n'=1+1\t"));
}

} // namespace
} // namespace plumbline
