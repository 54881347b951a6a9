#include "widgets/pages/data/points_table.h"

#include "widgets/common/controls.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/data/points_model.h"

#include <QtWidgets>

namespace plumbline {
namespace {

class PointDelegate : public QStyledItemDelegate {
public:
    PointDelegate(QTableView* view, PointsModel* model)
        : QStyledItemDelegate(view), m_view(view), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const QStringList choices = index.data(PointsModel::choicesRole).toStringList();
        if (choices.empty()) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->addItems(choices);
        box->view()->setMinimumWidth(box->sizeHint().width());
        connect(box, &QComboBox::activated, box, &QWidget::clearFocus);
        return box;
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        const QString text = editor->metaObject()->userProperty().read(editor).toString();
        std::vector<PointsModel::Entry> entries{{index, text}};
        for (const QModelIndex& cell : m_view->selectionModel()->selectedIndexes()) {
            if (cell.column() == index.column() && m_view->selectionModel()->isSelected(index)) {
                entries.push_back({cell, text});
            }
        }
        m_model->enter(entries);
    }

private:
    QTableView* m_view;
    PointsModel* m_model;
};

Table tableOfModel(const PointsModel& model) {
    Table table{.title = Message::tr("Points")};
    table.rows.resize(model.rowCount());
    for (int column = 0; column < model.columnCount(); ++column) {
        table.headings.push_back(
            verbatim(model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
        const bool numeric = model.isNumeric(column);
        for (int row = 0; row < model.rowCount(); ++row) {
            const QString text = model.index(row, column).data().toString();
            table.rows[row].push_back(numeric && !text.isEmpty() ? Table::Cell(Table::Number{text.toDouble()})
                                                                 : text.toStdString());
        }
    }
    return table;
}

} // namespace

PointsTable::PointsTable(Workspace& workspace, QWidget* parent)
    : QFrame(parent),
      m_workspace(workspace),
      m_model(new PointsModel(workspace, this)),
      m_view(new QTableView) {
    setProperty("role", "card");
    m_view->setObjectName("points");
    m_view->setModel(m_model);
    m_view->setItemDelegate(new PointDelegate(m_view, m_model));
    m_view->setFrameShape(QFrame::NoFrame);
    dressTable(*m_view);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(tr("Copy table"), QKeySequence::Copy, this,
                      [this] { copyTable(tableOfModel(*m_model)); });
    m_view->addAction(tr("Paste"), QKeySequence::Paste, this, &PointsTable::paste);
    m_view->addAction(tr("Clear"), QKeySequence::Delete, this, &PointsTable::clearSelected);
    m_view->addAction(tr("Export table…"), this,
                      [this] { askToExportTable(m_workspace, this, tableOfModel(*m_model)); });
    for (QAction* action : m_view->actions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }

    QLabel* hint =
        noteLabel(tr("Type in a cell to change it. Select several cells of a column to change them "
                     "together, or paste a block from a spreadsheet."));
    hint->setContentsMargins(8, 5, 8, 5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(hint);

    connect(m_model, &PointsModel::modelReset, m_view, &QTableView::resizeColumnsToContents);
    connect(m_model, &PointsModel::dataChanged, m_view, &QTableView::resizeColumnsToContents);
    connect(&workspace.selection(), &Selection::pointChanged, this, &PointsTable::showSelectedPoint);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& cell) {
                if (cell.isValid()) {
                    m_workspace.selection().setPoint(
                        cell.siblingAtColumn(PointsModel::Name).data().toString().toStdString());
                }
            });
}

void PointsTable::showEvent(QShowEvent* /*event*/) {
    m_view->resizeColumnsToContents();
    showSelectedPoint();
}

void PointsTable::showSelectedPoint() {
    const QModelIndexList found =
        m_model->match(m_model->index(0, PointsModel::Name), Qt::DisplayRole,
                       QString::fromStdString(m_workspace.selection().point()), 1, Qt::MatchExactly);
    if (!found.empty() && found.front().row() != m_view->currentIndex().row()) {
        m_view->setCurrentIndex(found.front());
    }
}

void PointsTable::paste() {
    const QModelIndex corner = m_view->currentIndex();
    QString text = QGuiApplication::clipboard()->text().remove('\r');
    if (text.endsWith('\n')) {
        text.chop(1);
    }
    std::vector<PointsModel::Entry> entries;
    for (int row = corner.row(); const QString& line : text.split('\n')) {
        for (int column = corner.column(); const QString& field : line.split('\t')) {
            entries.push_back({corner.sibling(row, column++), field});
        }
        ++row;
    }
    const auto namesAnother = [](const PointsModel::Entry& entry) {
        return entry.cell.column() == PointsModel::Name &&
               nameKey(entry.cell.data().toString().toStdString()) != nameKey(entry.text.toStdString());
    };
    if (std::ranges::any_of(entries, namesAnother)) {
        emit m_workspace.notify(Severity::Error,
                                Message::tr("The pasted names differ from those of the rows that they "
                                            "would fill. Put them in this table's order."));
    } else if (!text.isEmpty()) {
        m_model->enter(entries);
    }
}

void PointsTable::clearSelected() {
    std::vector<PointsModel::Entry> entries;
    for (const QModelIndex& cell : m_view->selectionModel()->selectedIndexes()) {
        entries.push_back({cell, {}});
    }
    m_model->enter(entries);
}

} // namespace plumbline
