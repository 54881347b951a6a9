#pragma once

#include "core/tables/table.h"
#include "widgets/state/workspace.h"

#include <QFrame>

class QLabel;
class QTableView;

namespace plumbline {

class TableModel;

/// A Table on a page, with its title and notes. It sorts, copies, and exports as CSV or .xlsx.
/// Rows are always counted as in the Table, however the user has sorted them.
class TableFrame : public QFrame {
    Q_OBJECT

public:
    explicit TableFrame(Workspace& workspace, QWidget* parent = nullptr);

    /// Keeps the user's sorting and scrolling.
    void setTable(Table table);
    const Table& table() const;

    /// Emits nothing.
    void selectRow(int row);
    std::vector<int> selectedRows() const;
    QTableView& view() const { return *m_view; }

signals:
    /// The user has moved to a row, by mouse or by keyboard.
    void rowChosen(int row);

private:
    /// In the order shown.
    Table shownTable(bool selectedOnly) const;

    TableModel* m_model;
    QTableView* m_view;
    QLabel* m_title;
    QLabel* m_notes;
    bool m_selecting = false;
};

/// Puts a table on the clipboard in the form that spreadsheets paste.
void copyTable(const Table& table);
/// Asks for a .csv or .xlsx file, and writes it on a worker.
void askToExportTable(Workspace& workspace, QWidget* parent, Table table);

} // namespace plumbline
