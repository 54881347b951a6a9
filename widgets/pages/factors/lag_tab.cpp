#include "widgets/pages/factors/lag_tab.h"

#include "core/figures/load_figures.h"
#include "core/tables/survey_tables.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/table_frame.h"

#include <QtWidgets>

namespace plumbline {

LagTab::LagTab(Workspace& workspace)
    : m_workspace(workspace),
      m_curve(new FigureFrame(workspace)),
      m_map(new FigureFrame(workspace)),
      m_table(new TableFrame(workspace)) {
    m_curve->setObjectName("lagCurve");
    m_map->setObjectName("lagMap");
    m_table->hide();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->addWidget(m_curve, 0, 0);
    grid->addWidget(m_table, 1, 0);
    grid->addWidget(m_map, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 4);
    grid->setRowStretch(1, 3);

    connect(&workspace.document(), &Document::replaced, m_table, &QWidget::hide);
    connect(m_table, &TableFrame::rowChosen, this, [this](int row) {
        m_workspace.selection().setPoint(std::get<std::string>(m_table->table().rows[row].front()));
    });
}

void LagTab::showLagsOf(const RunRequest& request) {
    m_workspace.jobs().submit(
        {.lane = Lane::View,
         .owner = this,
         .failed = [this](const Message& failure) { showFailure(failure); }},
        [project = m_workspace.snapshot(), request, cache = m_workspace.cache()](const Progress& progress) {
            return findLags(project->record, request, *cache, progress);
        },
        [this](const Lags& lags) { showLags(lags); });
}

void LagTab::showLags(const Lags& lags) {
    m_map->setFigure(lagMap(m_workspace.record(), m_workspace.family(), lags));
    m_table->setTable(lagsTable(lags));
    m_table->view().horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->view().horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->show();
    const auto own = std::ranges::find(lags.points, m_workspace.selection().point(), &PointLag::point);
    if (own == lags.points.end()) {
        m_curve->showEmpty(sentences(lags.notes));
        return;
    }
    m_curve->setFigure(lagFigure(*own));
    m_table->selectRow(static_cast<int>(own - lags.points.begin()));
}

void LagTab::showFailure(const Message& failure) {
    m_curve->showEmpty(translated(failure));
    m_map->showEmpty({});
    m_table->hide();
}

} // namespace plumbline
