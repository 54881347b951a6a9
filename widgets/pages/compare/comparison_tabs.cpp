#include "widgets/pages/compare/comparison_tabs.h"

#include "core/tables/comparison_tables.h"
#include "core/tables/gains_table.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/compare/backtest_tab.h"

#include <QtWidgets>

namespace plumbline {
namespace {

QSplitter* oneAboveAnother(QWidget* upper, QWidget* lower, int upperPercent) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(upper);
    splitter->addWidget(lower);
    splitter->setSizes({100 * upperPercent, 100 * (100 - upperPercent)});
    return splitter;
}

/// Views of one subject, chosen along the bottom.
QTabWidget* choiceOf(const std::vector<std::pair<QString, QWidget*>>& views) {
    QTabWidget* tabs = pageTabs();
    tabs->setTabPosition(QTabWidget::South);
    for (const auto& [label, view] : views) {
        tabs->addTab(view, label);
    }
    return tabs;
}

} // namespace

ComparisonTabs::ComparisonTabs(Workspace& workspace)
    : m_workspace(workspace),
      m_tabs(pageTabs()),
      m_brief(addTable("brief")),
      m_gains(addTable("gains-table")),
      m_scores(addTable("scores")),
      m_seeds(addTable("seeds")),
      m_taylor(addTable("taylor-statistics")),
      m_tests(addTable("tests")),
      m_pointErrors(addTable("points")),
      m_means(addTable("means")),
      m_differences(addTable("differences")),
      m_backtests(new BacktestTab(workspace)),
      m_one(new QComboBox),
      m_other(new QComboBox),
      m_verdict(plainLabel()) {
    QSplitter* scores = oneAboveAnother(m_scores, m_means, 55);
    scores->addWidget(m_seeds);
    m_tabs->addTab(overviewTab(), tr("Overview"));
    m_tabs->addTab(scores, tr("Scores"));
    m_tabs->addTab(choiceOf({{tr("By model"), addFigure("ablation")},
                             {tr("By point"), addFigure("gains")},
                             {tr("Table"), m_gains}}),
                   tr("Gains"));
    m_tabs->addTab(m_backtests, tr("Back-tests"));
    m_tabs->addTab(choiceOf({{tr("Lines"), addFigure("process-line")},
                             {tr("Enlarged"), addFigure("process-inset")},
                             {tr("By group"), addFigure("process-groups")},
                             {tr("By point"), addFigure("process-points")},
                             {tr("Boxes"), addFigure("box")},
                             {tr("Bars"), addFigure("scores")},
                             {tr("Taylor"), oneAboveAnother(addFigure("taylor"), m_taylor, 63)}}),
                   tr("Figures"));
    m_tabs->addTab(choiceOf({{tr("Every pair"), significanceTab()}, {tr("Table"), m_tests}}),
                   tr("Significance"));
    m_tabs->addTab(oneAboveAnother(m_pointErrors, addFigure("error-map"), 45), tr("Points"));
    m_tabs->addTab(m_differences, tr("Recipes"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tabs);

    for (const TableFrame* table : {m_brief, m_scores}) {
        connect(table, &TableFrame::rowChosen, this, [this](int row) {
            m_workspace.selection().setCurrentRun(m_comparison.runs.at(row).stored.id);
        });
    }
    connect(m_pointErrors, &TableFrame::rowChosen, this, [this](int row) {
        if (row < std::ssize(m_points)) {
            m_workspace.selection().setPoint(m_points[row]);
        }
    });
}

FigureFrame* ComparisonTabs::addFigure(const char* kind) {
    FigureFrame* frame = m_figures.emplace(kind, new FigureFrame(m_workspace))->second;
    frame->setObjectName(kind);
    return frame;
}

TableFrame* ComparisonTabs::addTable(const char* name) {
    auto* frame = new TableFrame(m_workspace);
    frame->setObjectName(name);
    return frame;
}

QWidget* ComparisonTabs::overviewTab() {
    FigureFrame* boxes = addFigure("box");
    FigureFrame* taylor = addFigure("taylor-close");
    boxes->setBrief();
    taylor->setBrief();
    m_brief->view().setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_brief->view().setTextElideMode(Qt::ElideMiddle); // A name may end in "+ ridge".
    auto* splitter = new QSplitter;
    splitter->addWidget(m_brief);
    splitter->addWidget(oneAboveAnother(boxes, taylor, 44));
    splitter->setSizes({4750, 5250});
    return splitter;
}

QWidget* ComparisonTabs::significanceTab() {
    m_verdict->setObjectName("verdict");
    auto* pair = new QHBoxLayout;
    for (QComboBox* box : {m_one, m_other}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(12);
        box->setToolTip(tr("One of the two runs that the sentence is about."));
        connect(box, &QComboBox::activated, this, &ComparisonTabs::showVerdict);
        pair->addWidget(box);
    }
    pair->addWidget(m_verdict, 1);
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(pair);
    column->addWidget(addFigure("diebold-mariano"), 1);
    return tab;
}

void ComparisonTabs::display(Comparison comparison, const std::string& reference) {
    m_comparison = std::move(comparison);
    const std::vector<StoredRun> runs = m_workspace.tickedRuns();
    const ComparedRun* current = m_comparison.find(m_workspace.selection().currentRun());
    m_scores->setTable(comparisonTable(m_comparison, m_workspace.record(), m_comparison.find(reference)));
    m_brief->setTable(briefComparisonTable(m_comparison, m_workspace.record(), m_comparison.find(reference)));
    m_brief->view().horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (current) {
        m_brief->selectRow(static_cast<int>(current - m_comparison.runs.data()));
        m_scores->selectRow(static_cast<int>(current - m_comparison.runs.data()));
    }
    m_seeds->setTable(seedSpreadTable(m_comparison, m_workspace.record()));
    m_seeds->setVisible(!m_seeds->table().rows.empty());
    m_taylor->setTable(taylorTable(m_comparison, m_workspace.record()));
    m_tests->setTable(testsTable(m_comparison, m_comparison.find(reference)));
    m_differences->setTable(differencesTable(runs));
    // Figures that set one run against the others take the first.
    const auto referenceFirst = [&](std::vector<StoredRun> all) {
        std::ranges::stable_partition(all, [&](const StoredRun& one) { return one.id == reference; });
        return all;
    };
    std::vector<StoredRun> compared = runs;
    std::erase_if(compared, [this](const StoredRun& one) { return !m_comparison.find(one.id); });
    for (const auto& [kind, frame] : m_figures) {
        const bool poolsPeriods = kind == "ablation" || kind == "gains";
        const bool mapsCurrent =
            kind == "error-map" && current != nullptr && current->stored.run->points.size() > 1;
        frame->compute(kind, mapsCurrent ? std::vector{current->stored}
                                         : referenceFirst(poolsPeriods ? runs : compared));
    }
    m_workspace.jobs().submit(
        {.lane = Lane::View, .owner = m_gains},
        [runs, reference, project = m_workspace.snapshot()](const Progress&) {
            return gainsTable(gainsOf(runs, reference), project->record);
        },
        [this](Table table) { m_gains->setTable(std::move(table)); });
    offerPair();
    showPoints(runs, reference);
    m_backtests->refresh();
}

/// Keeps the user's pair if it is still there. The default is the last run and its reference.
void ComparisonTabs::offerPair() {
    const ComparedRun& last = m_comparison.runs.back();
    const ComparedRun& reference = m_comparison.referenceFor(last);
    const ComparedRun& rival = &reference == &last ? m_comparison.runs.front() : reference;
    const bool chosen = m_one->currentIndex() != m_other->currentIndex();
    for (const auto& [box, standard] : {std::pair{m_one, &last}, {m_other, &rival}}) {
        const ComparedRun* kept =
            chosen ? m_comparison.find(box->currentData().toString().toStdString()) : nullptr;
        box->clear();
        for (const ComparedRun& run : m_comparison.runs) {
            box->addItem(QString::fromStdString(run.label()), QString::fromStdString(run.stored.id));
        }
        box->setCurrentIndex(static_cast<int>((kept ? kept : standard) - m_comparison.runs.data()));
    }
    showVerdict();
}

void ComparisonTabs::showVerdict() {
    m_verdict->setText(m_one->currentIndex() == m_other->currentIndex()
                           ? tr("Choose two different runs.")
                           : translated(verdict(m_comparison.runs.at(m_one->currentIndex()),
                                                m_comparison.runs.at(m_other->currentIndex()))));
}

void ComparisonTabs::showPoints(const std::vector<StoredRun>& runs, const std::string& reference) {
    m_workspace.jobs().submit(
        {.title = Message::tr("Scoring every point"), .lane = Lane::View, .owner = this},
        [runs, reference, project = m_workspace.snapshot()](const Progress&) {
            const Table means =
                meanScoresTable(meanScores(runs, pointsOfRuns(runs), project->record, reference));
            return std::pair{pointsByRunsTable(runs, project->record), means};
        },
        [this, points = pointsOfRuns(runs)](std::pair<Table, Table> tables) {
            m_points = points;
            m_pointErrors->setTable(std::move(tables.first));
            m_means->setVisible(!tables.second.rows.empty());
            m_means->setTable(std::move(tables.second));
            const auto selected = std::ranges::find(m_points, m_workspace.selection().point());
            if (selected != m_points.end()) {
                m_pointErrors->selectRow(static_cast<int>(selected - m_points.begin()));
            }
        });
}

} // namespace plumbline
