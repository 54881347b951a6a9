#include "widgets/pages/data/readings_tab.h"

#include "core/base/files.h"
#include "core/tables/readings_export.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/data/readings_model.h"

#include <QtWidgets>

namespace plumbline {

ReadingsTab::ReadingsTab(Workspace& workspace)
    : m_workspace(workspace), m_model(new ReadingsModel(this)), m_view(new QTableView), m_note(noteLabel()) {
    m_view->setModel(m_model);
    dressTable(*m_view);
    m_view->verticalHeader()->show();
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->horizontalHeader()->setStretchLastSection(false);
    // Qt walks every cell of a column or a row to see whether its heading should look selected.
    m_view->horizontalHeader()->setSectionsClickable(false);
    m_view->setCornerButtonEnabled(false);
    m_view->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(tr("Copy"), QKeySequence::Copy, this, &ReadingsTab::copySelection)
        ->setShortcutContext(Qt::WidgetShortcut);

    auto* exportButton = new QPushButton(tr("Export all…"));
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_note, 1);
    foot->addWidget(exportButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view, 1);
    column->addLayout(foot);

    connect(exportButton, &QPushButton::clicked, this, &ReadingsTab::exportAll);
    connect(&workspace.selection(), &Selection::windowChanged, this, &ReadingsTab::refresh);
}

void ReadingsTab::refresh() {
    if (isVisible()) {
        m_workspace.jobs().submit(
            {.lane = Lane::View, .owner = this},
            [project = m_workspace.snapshot(), window = m_workspace.selection().window()](
                const Progress& progress) { return readingsGrid(project->record, window, progress); },
            [this](ReadingsGrid grid) { showGrid(std::move(grid)); });
    }
}

void ReadingsTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ReadingsTab::showGrid(ReadingsGrid grid) {
    m_note->setText(
        grid.cutShort
            ? tr("Only the latest million times are shown. Zoom the process lines to see earlier ones.")
            : tr("The readings in the time window, as imported. Masked ones are struck out."));
    const int top = std::max(0, m_view->rowAt(0));
    m_model->setGrid(std::move(grid));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_view->setColumnWidth(column, std::max(84, m_view->horizontalHeader()->sectionSizeHint(column)));
    }
    m_view->scrollTo(m_model->index(top, std::max(0, m_model->columnOf(m_workspace.selection().point()))),
                     QAbstractItemView::PositionAtTop);
}

void ReadingsTab::copySelection() const {
    const QItemSelection selection = m_view->selectionModel()->selection();
    if (selection.empty()) {
        return;
    }
    const QItemSelectionRange& range = selection.front();
    if (std::int64_t{range.width()} * range.height() > 100'000) {
        emit m_workspace.notify(
            Severity::Note,
            Message::tr("That is too much for the clipboard. Select less, or export the readings."));
        return;
    }
    Table table{.headings = {Message::tr("Date")}};
    for (int column = range.left(); column <= range.right(); ++column) {
        table.headings.push_back(
            verbatim(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
    }
    for (int row = range.top(); row <= range.bottom(); ++row) {
        table.rows.push_back({verbatim(m_model->headerData(row, Qt::Vertical, Qt::DisplayRole).toString())});
        for (int column = range.left(); column <= range.right(); ++column) {
            const QVariant value = m_model->index(row, column).data();
            table.rows.back().push_back(value.isValid() ? Table::Number{value.toDouble()} : Table::Cell());
        }
    }
    copyTable(table);
}

void ReadingsTab::exportAll() {
    if (const auto path = askWhereToSave(this, tr("Export the readings"), tr("Readings"),
                                         {tr("CSV (*.csv)"), tr("Excel workbook (*.xlsx)")})) {
        m_workspace.jobs().submit(
            {.title = Message::tr("Writing %1").arg(pathText(path->filename())), .lane = Lane::File},
            [path, project = m_workspace.snapshot()](const Progress&) {
                exportReadings(project->record, *path);
                return Message::tr("Wrote %1.").arg(pathText(*path));
            },
            [&workspace = m_workspace](const Message& done) { emit workspace.notify(Severity::Note, done); });
    }
}

} // namespace plumbline
