#include "widgets/pages/compare/compare_page.h"

#include "core/tables/run_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/message_bar.h"
#include "widgets/pages/compare/comparison_tabs.h"
#include "widgets/pages/compare/run_list.h"
#include "widgets/state/training.h"

#include <QtWidgets>

namespace plumbline {

ComparePage::ComparePage(Workspace& workspace)
    : Page(workspace),
      m_reference(new QComboBox),
      m_seeds(new QSpinBox),
      m_runs(new RunList(workspace)),
      m_results(new QStackedWidget),
      m_nothing(new EmptyState),
      m_tabs(new ComparisonTabs(workspace)),
      m_offer(new MessageBar) {
    m_reference->setObjectName("reference");
    m_reference->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_reference->setMinimumContentsLength(20);
    m_reference->addItem(tr("Each task's baseline"));
    m_seeds->setObjectName("seeds");
    m_seeds->setRange(1, 10);
    addControl(tr("Against"), m_reference, tr("The run that the others are measured against."));
    addControl(
        tr("Seeds"), m_seeds,
        tr("An ablation is repeated with this many random seeds, to show how much of a difference is luck."));
    addAblationMenu();

    m_offer->setObjectName("offer");
    m_runs->setFixedWidth(fontMetrics().averageCharWidth() * 35);
    m_results->addWidget(m_nothing);
    m_results->addWidget(m_tabs);
    auto* body = new QWidget;
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins({});
    grid->addWidget(m_runs, 0, 0, 2, 1);
    grid->addWidget(m_results, 0, 1);
    grid->addWidget(m_offer, 1, 1);
    grid->setRowStretch(0, 1);
    setBody(body);

    connect(m_reference, &QComboBox::activated, this, &Page::invalidate);
}

void ComparePage::addAblationMenu() {
    QPushButton* button =
        addButton(primaryButton(tr("Run an ablation")),
                  tr("Queue a set of runs on the points and periods of the current run. Results "
                     "appear as they finish, and cancelling keeps the finished ones."),
                  [] {});
    auto* menu = new QMenu(button);
    const auto add = [&](const QString& text, const char* name, Ablation ablation) {
        QAction* action = menu->addAction(text, this, [this, ablation] { queueAblation(ablation); });
        action->setObjectName(name);
        return action;
    };
    add(tr("The arch-dam paper's M0 to M13"), "arch-ablation", Ablation::ArchDam);
    add(tr("The gravity-dam paper's four models"), "gravity-ablation", Ablation::GravityDam);
    QAction* stages =
        add(tr("Switch off each stage of the current run in turn"), "stage-ablation", Ablation::Stages);
    connect(menu, &QMenu::aboutToShow, this,
            [this, stages] { stages->setEnabled(workspace().currentRun()); });
    button->setMenu(menu);
}

void ComparePage::refresh() {
    m_runs->refresh();
    m_offer->clear();
    if (workspace().project().runs.empty()) {
        showEmpty(tr("There are no runs to compare yet. Train a model, or run an ablation."),
                  tr("Go to Models"), [this] { emit workspace().pageRequested("models"); });
    } else if (workspace().selection().tickedRuns().empty()) {
        explainNothingToCompare(tr("Tick the runs that you want to compare."));
    } else {
        try {
            showComparison();
        } catch (const Error& error) {
            explainNothingToCompare(translated(error.message()));
        }
    }
}

void ComparePage::showComparison() {
    Comparison comparison = compareRuns(workspace().tickedRuns(), workspace().selection().point());
    offerReferences(comparison);
    offerBaselines(comparison);
    m_tabs->display(std::move(comparison), m_reference->currentData().toString().toStdString());
    m_results->setCurrentWidget(m_tabs);
}

void ComparePage::explainNothingToCompare(const QString& reason) {
    const std::vector<std::string> points = pointsOfRuns(workspace().tickedRuns());
    if (points.empty() || std::ranges::count(points, workspace().selection().point()) > 0) {
        m_nothing->say(reason);
    } else {
        m_nothing->say(reason, tr("Show %1").arg(QString::fromStdString(points.front())),
                       [this, point = points.front()] { workspace().selection().setPoint(point); });
    }
    m_results->setCurrentWidget(m_nothing);
}

void ComparePage::offerReferences(const Comparison& comparison) {
    const QVariant chosen = m_reference->currentData();
    m_reference->model()->removeRows(1, m_reference->count() - 1);
    for (const ComparedRun& run : comparison.runs) {
        m_reference->addItem(QString::fromStdString(run.label()), QString::fromStdString(run.stored.id));
    }
    m_reference->setCurrentIndex(std::max(0, m_reference->findData(chosen)));
}

void ComparePage::offerBaselines(const Comparison& comparison) {
    const std::vector<RunRequest> baselines = missingBaselines(comparison);
    if (baselines.empty()) {
        return;
    }
    std::vector<std::string> names(baselines.size());
    std::ranges::transform(baselines, names.begin(), [](const RunRequest& each) { return each.recipe.name; });
    m_offer->say(
        Severity::Note,
        Message::tr("A model should beat its plain baseline. Missing here: %1.").arg(Message::list(names)));
    m_offer->offer(tr("Add"), [this, baselines] {
        for (const RunRequest& request : baselines) {
            queueRun({request.recipe.name, request});
        }
    });
}

void ComparePage::queueAblation(Ablation ablation) {
    const std::string& point = workspace().selection().point();
    const StoredRun* current = workspace().currentRun();
    NamedRequest base = current ? NamedRequest{current->name, requestOnSamePeriods(*current->run)}
                                : NamedRequest{{}, workspace().selection().draft()};
    std::vector<std::string>& targets = base.request.targets;
    // M0 to M13 take minutes for each point, so they run on the selected one alone.
    if (ablation == Ablation::ArchDam ||
        (ablation == Ablation::GravityDam && std::ranges::count(targets, point) == 0)) {
        targets = {point};
    }
    const std::vector<NamedRequest> runs = ablationRuns(ablation, base, m_seeds->value());
    messages().say(
        Severity::Note,
        runs.empty() ? Message::tr("%1 has no stage to switch off.").arg(base.name)
                     : Message::tr("Runs queued on %1: %2.").arg(describeTargets(targets)).arg(runs.size()));
    std::ranges::for_each(runs, std::bind_front(&ComparePage::queueRun, this));
}

void ComparePage::queueRun(const NamedRequest& run) {
    // The current run stays as it is, since the user may be looking at it.
    queueTraining(workspace(), run.request, {.name = run.name, .stored = [](const std::string&) {}});
}

} // namespace plumbline
