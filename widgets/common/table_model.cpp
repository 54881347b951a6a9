#include "widgets/common/table_model.h"

#include "widgets/common/controls.h"

#include <QCollator>

#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

QString shownText(const Table::Cell& cell) {
    return QString::fromStdString(cellText(cell, translatedUtf8));
}

/// Numbers and times come before text, and empty cells last.
struct SortKey {
    enum Rank { Number, Text, Empty } rank = Empty;
    double number = 0;
    QString text;
};

SortKey sortKeyOf(const Table::Cell& cell) {
    if (const auto* number = std::get_if<Table::Number>(&cell)) {
        return std::isnan(number->value) ? SortKey() : SortKey{SortKey::Number, number->value};
    }
    if (const auto* time = std::get_if<Table::Time>(&cell)) {
        return {SortKey::Number, static_cast<double>(time->instant)};
    }
    return cell.index() == 0 ? SortKey() : SortKey{SortKey::Text, 0, shownText(cell)};
}

} // namespace

void TableModel::setTable(Table table) {
    beginResetModel();
    m_table = std::move(table);
    m_numeric.clear();
    for (std::size_t column = 0; column < m_table.headings.size(); ++column) {
        m_numeric.push_back(m_table.isNumeric(column));
    }
    reorder();
    endResetModel();
}

int TableModel::shownRow(int sourceRow) const {
    return static_cast<int>(std::ranges::find(m_order, sourceRow) - m_order.begin());
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.headings.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const QString text = shownText(cellAt(sourceRow(index.row()), index.column()));
    return role == Qt::DisplayRole ? text : text.size() > 24 ? plainToolTip(text) : QString();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignVCenter | (m_numeric[section] ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
    return role == Qt::DisplayRole ? translated(m_table.headings[section]) : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    emit layoutAboutToBeChanged();
    const std::vector<int> before = m_order;
    m_sortColumn = column;
    m_sortOrder = order;
    reorder();
    for (const QModelIndex& held : persistentIndexList()) {
        changePersistentIndex(held, index(shownRow(before[held.row()]), held.column()));
    }
    emit layoutChanged();
}

const Table::Cell& TableModel::cellAt(int sourceRow, int column) const {
    static const Table::Cell empty;
    const Table::Row& row = m_table.rows[sourceRow];
    return column < std::ssize(row) ? row[column] : empty;
}

void TableModel::reorder() {
    m_order.resize(m_table.rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortColumn < 0 || m_sortColumn >= columnCount()) {
        return;
    }
    std::vector<SortKey> keys;
    keys.reserve(m_order.size());
    for (const int row : m_order) {
        keys.push_back(sortKeyOf(cellAt(row, m_sortColumn)));
    }
    // The C locale's collator knows nothing of numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::ranges::stable_sort(m_order, [&](int first, int second) {
        if (keys[first].rank != keys[second].rank) {
            return keys[first].rank < keys[second].rank;
        }
        const SortKey& low = keys[m_sortOrder == Qt::AscendingOrder ? first : second];
        const SortKey& high = keys[m_sortOrder == Qt::AscendingOrder ? second : first];
        return low.rank == SortKey::Number ? low.number < high.number : collator(low.text, high.text);
    });
}

} // namespace plumbline
