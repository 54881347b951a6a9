#include "widgets/pages/data/readings_tab.h"

#include "core/base/files.h"
#include "core/base/number_text.h"
#include "core/project/edits.h"
#include "core/record/lines.h"
#include "core/tables/hdf5_export.h"
#include "core/tables/readings_export.h"
#include "widgets/common/controls.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/data/readings_model.h"

#include <QtWidgets>

namespace plumbline {

ReadingsTab::ReadingsTab(Workspace& workspace)
    : DataTab(workspace),
      m_system(addBox("readingsSystem", tr("System"), tr("The instruments whose readings are listed."))),
      m_model(new ReadingsModel(this)),
      m_view(new QTableView),
      m_note(noteLabel()) {
    m_view->setObjectName("readings");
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

    m_note->setWordWrap(false);
    addControl({}, m_note, {});
    addButton(new QPushButton(tr("Export all…")), tr("Write every reading of the project to a file."),
              [this] { exportAll(); });
    setBody(m_view);
    followTimeWindow();
    connect(m_model, &ReadingsModel::typed, this, &ReadingsTab::correct);
}

void ReadingsTab::refresh() {
    std::vector<InstrumentSystem> systems = systemsOf(workspace().record());
    InstrumentSystem& loads = systems.emplace_back(InstrumentSystem{.label = Message::tr("Loads")});
    std::ranges::transform(workspace().record().loads, std::back_inserter(loads.points), &Load::name);
    const std::string& point = workspace().selection().point();
    const bool follows = std::exchange(m_followedPoint, point) != point;
    std::string chosen = chosenKey(*m_system);
    std::vector<BoxItem> items;
    for (const InstrumentSystem& system : systems) {
        items.emplace_back(translated(system.label), system.id);
        chosen = follows && std::ranges::contains(system.points, point) ? system.id : chosen;
    }
    refill(*m_system, items, chosen);
    workspace().jobs().submit(
        {.lane = Lane::View, .owner = this},
        [shown = subject(), series = systems[m_system->currentIndex()].points](const Progress& progress) {
            return readingsGrid(shown.record(), series, shown.window, progress);
        },
        [this](ReadingsGrid grid) { showGrid(std::move(grid)); });
}

void ReadingsTab::showGrid(ReadingsGrid grid) {
    m_note->setText(
        grid.cutShort
            ? tr("Only the latest million times are shown. Zoom the process lines to see earlier ones.")
            : tr("Type to correct a reading. Corrected ones are bold, and masked ones struck out."));
    const int top = std::max(0, m_view->rowAt(0));
    const QModelIndex current = m_view->currentIndex();
    m_model->setGrid(std::move(grid));
    m_view->setCurrentIndex(m_model->index(current.row(), current.column()));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_view->setColumnWidth(column, std::max(84, m_view->horizontalHeader()->sectionSizeHint(column)));
    }
    m_view->scrollTo(m_model->index(top, std::max(0, m_model->columnOf(workspace().selection().point()))),
                     QAbstractItemView::PositionAtTop);
}

void ReadingsTab::correct(const std::string& series, Instant time, const QString& text) {
    messages().clear();
    if (text.trimmed().isEmpty()) {
        messages().say(Severity::Note,
                       tr("A reading is never erased. Mask it under Data care to leave it out."));
        return;
    }
    workspace().queueEdit(
        tr("Correct a reading"),
        [series, time, typed = text.toStdString()](Project& project) {
            setReading(project, series, time, typedNumber(typed));
        },
        {.owner = this, .failed = [this](const Message& why) { messages().say(Severity::Error, why); }});
}

void ReadingsTab::copySelection() const {
    const QItemSelection selection = m_view->selectionModel()->selection();
    if (selection.empty()) {
        return;
    }
    const QItemSelectionRange& range = selection.front();
    if (std::int64_t{range.width()} * range.height() > 100'000) {
        emit workspace().notify(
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
            const QVariant value = m_model->index(row, column).data(Qt::EditRole);
            table.rows.back().push_back(value.isValid() ? Table::Number{value.toDouble()} : Table::Cell());
        }
    }
    copyTable(table);
}

void ReadingsTab::exportAll() {
    if (const auto path =
            askWhereToSave(this, tr("Export the readings"), tr("Readings"),
                           {tr("CSV (*.csv)"), tr("Excel workbook (*.xlsx)"), tr("HDF5 (*.h5)")})) {
        workspace().jobs().submit(
            {.title = Message::tr("Writing %1").arg(pathText(path->filename())), .lane = Lane::File},
            [path, project = workspace().snapshot()](const Progress&) {
                (endingOf(*path) == ".h5" ? exportHdf5 : exportReadings)(project->record, *path);
                return Message::tr("Wrote %1.").arg(pathText(*path));
            },
            [&workspace = workspace()](const Message& done) { emit workspace.notify(Severity::Note, done); });
    }
}

} // namespace plumbline
