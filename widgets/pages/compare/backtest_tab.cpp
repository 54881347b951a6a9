#include "widgets/pages/compare/backtest_tab.h"

#include "core/figures/backtest_figure.h"
#include "core/study/comparison.h"
#include "core/tables/backtest_tables.h"
#include "core/tables/run_tables.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/table_frame.h"

#include <QtWidgets>

namespace plumbline {

BacktestTab::BacktestTab(Workspace& workspace)
    : m_workspace(workspace),
      m_points(new QComboBox),
      m_years(new QSpinBox),
      m_ahead(new QSpinBox),
      m_grouping(new EnumBox<Grouping>),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState),
      m_summary(new TableFrame(workspace)),
      m_groups(new TableFrame(workspace)),
      m_figure(new FigureFrame(workspace)) {
    m_points->addItems({tr("The runs' points"), tr("The selected point")});
    m_years->setRange(1, 50);
    m_years->setValue(BacktestRequest().years);
    m_ahead->setRange(1, 5);
    auto* button = new QPushButton(tr("Back-test"));
    auto* controls = new QHBoxLayout;
    const auto addControl = [&](const QString& label, QWidget* control, const char* name,
                                const QString& tip) {
        control->setObjectName(name);
        control->setToolTip(tip);
        if (!label.isEmpty()) {
            controls->addWidget(new QLabel(label));
        }
        controls->addWidget(control);
    };
    addControl({}, m_points, "backtest-points", tr("The points to test."));
    addControl(tr("Test years"), m_years, "backtest-years",
               tr("How many of each point's last years to test."));
    addControl(tr("Years ahead"), m_ahead, "backtest-ahead", tr("The years that each forecast runs for."));
    addControl({}, button, "backtest-start",
               tr("Calibrate each ticked run's recipe up to each New Year, and forecast from there."));
    controls->addStretch();
    addControl(tr("By"), m_grouping, "backtest-grouping", tr("How the cases are pooled."));

    m_summary->setObjectName("backtest-summary");
    m_groups->setObjectName("backtest-groups");
    m_figure->setObjectName("backtest");
    auto* views = new QTabWidget;
    views->setTabPosition(QTabWidget::South);
    views->setDocumentMode(true);
    views->addTab(m_figure, tr("Figure"));
    views->addTab(m_groups, tr("Table"));
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(m_summary);
    results->addWidget(views);
    results->setSizes({2800, 7200});
    m_stack->addWidget(m_empty);
    m_stack->addWidget(results);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(controls);
    column->addWidget(m_stack, 1);

    connect(button, &QPushButton::clicked, this, &BacktestTab::start);
    connect(m_grouping, &QComboBox::activated, this, &BacktestTab::showResult);
    showResult();
}

void BacktestTab::refresh() {
    if (m_result && m_tested != m_workspace.record()) {
        m_result.reset();
        m_tested = {};
        showResult();
    }
}

void BacktestTab::start() {
    const std::vector<StoredRun> runs = m_workspace.tickedRuns();
    BacktestRequest request =
        backtestOfRuns(runs, m_points->currentIndex() == 0 ? pointsOfRuns(runs)
                                                           : std::vector{m_workspace.selection().point()});
    std::erase_if(request.base.targets,
                  [this](const std::string& name) { return !m_workspace.record().findPoint(name); });
    request.base.zoning = m_workspace.project().zoning;
    request.years = m_years->value();
    request.yearsAhead = m_ahead->value();

    m_workspace.jobs().cancelOwnedBy(this);
    const Shared<Project> project = m_workspace.snapshot();
    m_workspace.jobs().submit(
        {.title = Message::tr("Back-testing %1").arg(describeTargets(request.base.targets)),
         .owner = this,
         .failed =
             [this](const Message& failure) {
                 m_result.reset();
                 showResult();
                 m_empty->say(translated(failure));
             }},
        [project, cache = m_workspace.cache(), request](const Progress& progress) {
            return backtest(project->record, request, *cache, progress);
        },
        [this, project](Backtest tested) {
            m_result = std::move(tested);
            m_tested = project->record;
            showResult();
            refresh();
        });
}

void BacktestTab::showResult() {
    m_stack->setCurrentIndex(m_result ? 1 : 0);
    m_grouping->setEnabled(m_result.has_value());
    if (!m_result) {
        m_empty->say(
            tr("One test period can flatter a model. A back-test forecasts each of the last years from the "
               "years before it, with the recipes of the ticked runs."),
            tr("Back-test"), [this] { start(); });
        return;
    }
    m_summary->setTable(backtestTable(*m_result));
    m_groups->setTable(backtestTable(*m_result, m_grouping->value()));
    m_figure->setFigure(backtestFigure(*m_result, m_grouping->value()));
}

} // namespace plumbline
