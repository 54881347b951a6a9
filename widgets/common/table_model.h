#pragma once

#include "core/tables/table.h"

#include <QAbstractTableModel>

namespace plumbline {

/// Shows a Table. It sorts numbers as numbers, and names so that PL9 comes before PL13.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(Table table);
    /// In the order in which it was given.
    const Table& table() const { return m_table; }
    /// Which of table()'s rows is shown at `row`.
    int sourceRow(int row) const { return m_order.at(row); }
    int shownRow(int sourceRow) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column −1 restores the given order. Empty cells always come last.
    void sort(int column, Qt::SortOrder order) override;

private:
    const Table::Cell& cellAt(int sourceRow, int column) const;
    void reorder();

    Table m_table;
    std::vector<int> m_order;
    std::vector<bool> m_numeric;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace plumbline
