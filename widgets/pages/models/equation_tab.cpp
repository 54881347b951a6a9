#include "widgets/pages/models/equation_tab.h"

#include "core/figures/watch_figures.h"
#include "core/tables/model_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/table_frame.h"

#include <QtWidgets>

namespace plumbline {

EquationTab::EquationTab(Workspace& workspace)
    : Page(workspace),
      m_figure(new FigureFrame(workspace)),
      m_coefficients(new TableFrame(workspace)),
      m_components(new TableFrame(workspace)) {
    layout()->setContentsMargins({});
    m_coefficients->setObjectName("coefficients");
    auto* views = pageTabs();
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(m_figure);
    parts->addWidget(m_components);
    parts->setSizes({700, 300});
    views->setTabPosition(QTabWidget::South);
    views->addTab(m_coefficients, tr("Coefficients"));
    views->addTab(parts, tr("Components"));
    setBody(views);
}

void EquationTab::refresh() {
    const StoredRun* current = workspace().currentRun();
    const std::string point = workspace().selection().point();
    if (!current || !current->run->resultOf(point)) {
        throw Error(Message::tr("Train a model of this point, or choose a run that has one."));
    }
    const FigureSubject subject{workspace().snapshot(), point, {*current}};
    m_figure->compute([subject](const Progress&) { return partsFigure(subject); });
    workspace().jobs().submit(
        {.lane = Lane::View,
         .owner = this,
         .failed = [this](const Message& failure) { showEmpty(translated(failure)); }},
        [subject](const Progress&) {
            const Explanation explanation =
                explain(*subject.runs.front().run, subject.record(), subject.pointName, {});
            if (!explanation.equation && !explanation.components) {
                throw Error(nothingToExplain());
            }
            return std::pair(
                explanation.equation
                    ? coefficientsTable(explanation, subject.record())
                    : Table{.notes = {Message::tr("This model has components, but no equation.")}},
                componentsTable({&explanation, 1}, subject.record()));
        },
        [this](std::pair<Table, Table> tables) {
            m_coefficients->setTable(std::move(tables.first));
            m_components->setTable(std::move(tables.second));
        });
}

} // namespace plumbline
