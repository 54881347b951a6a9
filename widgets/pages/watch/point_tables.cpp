#include "widgets/pages/watch/point_tables.h"

#include "core/project/watch_edits.h"
#include "core/tables/watch_tables.h"
#include "core/watch/wording.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/table_frame.h"
#include "widgets/state/lookout.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// A table whose last column holds sentences, which wrap to its width.
TableFrame* sentenceTable(Workspace& workspace) {
    auto* table = new TableFrame(workspace);
    QTableView& view = table->view();
    view.setWordWrap(true);
    view.setTextElideMode(Qt::ElideNone);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->setMinimumSectionSize(view.verticalHeader()->defaultSectionSize());
    view.verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

void showSentences(TableFrame* frame, Table table) {
    frame->setTable(std::move(table));
    QHeaderView* header = frame->view().horizontalHeader();
    header->setSectionResizeMode(header->count() - 1, QHeaderView::Stretch);
}

} // namespace

void selectPointsFrom(TableFrame* table, Workspace& workspace) {
    QObject::connect(table, &TableFrame::rowChosen, table, [table, &workspace](int row) {
        workspace.selection().setPoint(std::get<std::string>(table->table().rows.at(row).front()));
    });
}

StatusTab::StatusTab(Workspace& workspace) : Page(workspace), m_table(sentenceTable(workspace)) {
    layout()->setContentsMargins({});
    m_table->setObjectName("findings");
    setBody(m_table);
    selectPointsFrom(m_table, workspace);
    connect(&m_table->view(), &QTableView::activated, this, &StatusTab::opened);
    connect(&workspace.lookout(), &Lookout::changed, this, &Page::invalidate);
}

void StatusTab::refresh() {
    const auto checked = workspace().lookout().latest();
    if (!checked) {
        showEmpty(tr("Adopt models, or set limits, and every point gets a status."));
        return;
    }
    const Findings& findings = checked->findings;
    if (std::exchange(m_shown, checked).lock() != checked) {
        Table table = findingsTable(findings);
        table.notes.clear();
        showSentences(m_table, std::move(table));
    }
    if (const Finding* finding = findings.of(workspace().selection().point())) {
        m_table->selectRow(static_cast<int>(finding - findings.points.data()));
    }
}

AdoptedTab::AdoptedTab(Workspace& workspace) : Page(workspace), m_table(new TableFrame(workspace)) {
    layout()->setContentsMargins({});
    m_table->setObjectName("adopted");
    addButton(new QPushButton(tr("Withdraw…")), tr("Stop judging the selected points by their models."),
              [this] { withdraw(); })
        ->setObjectName("withdraw");
    setBody(m_table);
    selectPointsFrom(m_table, workspace);
}

void AdoptedTab::refresh() {
    const Project& project = workspace().project();
    if (!std::exchange(m_tabled, workspace().snapshot()).isSameObject(workspace().snapshot())) {
        m_table->setTable(adoptedModelsTable(project.surveillance, project.record));
    }
    if (project.surveillance.models.empty()) {
        showEmpty(tr("No model has been adopted yet. Adopt one with the button above."));
    }
}

void AdoptedTab::withdraw() {
    std::vector<std::string> points;
    for (const int row : m_table->selectedRows()) {
        points.push_back(std::get<std::string>(m_table->table().rows.at(row).front()));
    }
    if (points.empty()) {
        points = {workspace().selection().point()};
    }
    auto* dialog = new FormDialog(
        this, tr("Withdraw models"),
        tr("Without a model, %1 will be watched by history and limits alone, which find only large "
           "movements. The model's alerts go with it.")
            .arg(translated(someOf(points))));
    dialog->ask(tr("Withdraw"), [this, points] {
        workspace().document().edit(tr("Withdraw models"),
                                    [&](Project& project) { withdrawModels(project, points); });
    });
}

LogTab::LogTab(Workspace& workspace)
    : Page(workspace), m_alerts(sentenceTable(workspace)), m_acknowledged(sentenceTable(workspace)) {
    layout()->setContentsMargins({});
    auto* log = new QSplitter(Qt::Vertical);
    log->addWidget(m_alerts);
    log->addWidget(m_acknowledged);
    setBody(log);
    connect(&workspace.lookout(), &Lookout::changed, this, &Page::invalidate);
}

void LogTab::refresh() {
    const auto checked = workspace().lookout().latest();
    showSentences(m_alerts, alertsTable(checked ? checked->findings : Findings()));
    showSentences(m_acknowledged, acknowledgementsTable(workspace().project().surveillance));
}

} // namespace plumbline
