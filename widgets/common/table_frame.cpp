#include "widgets/common/table_frame.h"

#include "core/base/files.h"
#include "core/tables/table_export.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_model.h"

#include <QtWidgets>

namespace plumbline {

TableFrame::TableFrame(Workspace& workspace, QWidget* parent)
    : QFrame(parent),
      m_model(new TableModel(this)),
      m_view(new QTableView),
      m_title(headingLabel({})),
      m_notes(noteLabel()) {
    setProperty("role", "card");
    m_view->setModel(m_model);
    dressTable(*m_view);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->horizontalHeader()->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view
        ->addAction(tr("Copy"), QKeySequence::Copy, this,
                    [this] { copyTable(shownTable(selectedRows().size() > 1)); })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(tr("Export table…"), this,
                      [this, &workspace] { askToExportTable(workspace, this, shownTable(false)); });

    auto* menuButton = new QToolButton;
    menuButton->setText(QStringLiteral("⋯"));
    menuButton->setToolTip(tr("Copy or export"));
    menuButton->setAutoRaise(true);
    menuButton->setFixedSize(24, 20);
    menuButton->setPopupMode(QToolButton::InstantPopup);
    menuButton->addActions(m_view->actions());

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 2, 2, 2);
    top->addWidget(m_title, 1);
    top->addWidget(menuButton);
    m_notes->setContentsMargins(8, 4, 8, 4);
    m_notes->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_view, 1);
    column->addWidget(m_notes);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::vector<int> rows = selectedRows(); rows.size() == 1 && !m_selecting) {
            emit rowChosen(rows.front());
        }
    });
}

void TableFrame::setTable(Table table) {
    m_title->setText(translated(table.title));
    m_notes->setText(sentences(table.notes));
    m_notes->setVisible(!table.notes.empty());
    m_model->setTable(std::move(table));
    // Room for a sorting arrow in every heading would push the last columns out of sight.
    m_view->horizontalHeader()->setSortIndicatorShown(false);
    m_view->resizeColumnsToContents();
    m_view->horizontalHeader()->setSortIndicatorShown(true);
    for (int column = 0; column + 1 < m_model->columnCount(); ++column) {
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column), 360));
    }
}

const Table& TableFrame::table() const {
    return m_model->table();
}

void TableFrame::selectRow(int row) {
    const QScopedValueRollback quiet(m_selecting, true);
    m_view->selectionModel()->setCurrentIndex(m_model->index(m_model->shownRow(row), 0),
                                              QItemSelectionModel::ClearAndSelect |
                                                  QItemSelectionModel::Rows);
}

std::vector<int> TableFrame::selectedRows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : m_view->selectionModel()->selectedRows()) {
        rows.push_back(m_model->sourceRow(index.row()));
    }
    return rows;
}

Table TableFrame::shownTable(bool selectedOnly) const {
    Table shown{.title = table().title, .headings = table().headings, .notes = table().notes};
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (!selectedOnly || m_view->selectionModel()->isRowSelected(row)) {
            shown.rows.push_back(table().rows[m_model->sourceRow(row)]);
        }
    }
    return shown;
}

void copyTable(const Table& table) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(delimitedText(table, translatedUtf8, '\t')));
}

void askToExportTable(Workspace& workspace, QWidget* parent, Table table) {
    const auto path =
        askWhereToSave(parent, TableFrame::tr("Export table"), translated(table.title),
                       {TableFrame::tr("CSV (*.csv)"), TableFrame::tr("Excel workbook (*.xlsx)")});
    if (!path) {
        return;
    }
    workspace.jobs().submit(
        {.title = Message::tr("Writing %1").arg(pathText(path->filename())), .lane = Lane::File},
        [path, table = std::move(table)](const Progress&) {
            exportTable(table, *path, translatedUtf8);
            return Message::tr("Wrote %1.").arg(pathText(*path));
        },
        [&workspace](const Message& done) { emit workspace.notify(Severity::Note, done); });
}

} // namespace plumbline
