#include "widgets/pages/compare/compare_page.h"

#include "core/study/gains.h"
#include "widgets/common/controls.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/message_bar.h"
#include "widgets/pages/compare/comparison_tabs.h"
#include "widgets/pages/compare/run_list.h"
#include "widgets/pages/compare/study_dialogs.h"
#include "widgets/state/training.h"

#include <QtWidgets>

namespace plumbline {

ComparePage::ComparePage(Workspace& workspace)
    : Page(workspace),
      m_reference(new QComboBox),
      m_runs(new RunList(workspace)),
      m_results(new QStackedWidget),
      m_nothing(new EmptyState),
      m_tabs(new ComparisonTabs(workspace)),
      m_offer(new MessageBar) {
    m_reference->setObjectName("reference");
    m_reference->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_reference->setMinimumContentsLength(20);
    m_reference->addItem(tr("Each task's baseline"));
    addControl(tr("Against"), m_reference, tr("The run that the others are measured against."));
    addButton(new QPushButton(tr("Import predictions…")),
              tr("Compare another tool's predictions like any run."), [this] { importPredictions(); });
    addButton(
        primaryButton(tr("Run an ablation…")),
        tr("Train a paper's models, or a recipe without each of its stages, over points, seeds and years."),
        [this] {
            askForAblation(this->workspace(), this, [this](const std::vector<Message>& notes) {
                messages().say(Severity::Note, notes);
            });
        })
        ->setObjectName("ablate");

    m_offer->setObjectName("offer");
    m_runs->setFixedWidth(fontMetrics().averageCharWidth() * 29);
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

void ComparePage::importPredictions() {
    const QString file = QFileDialog::getOpenFileName(this, tr("Import predictions"), lastFolder());
    if (!file.isEmpty()) {
        rememberFolderOf(file);
        askToImportRun(workspace(), this, file);
    }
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

std::vector<StoredRun> ComparePage::comparableRuns() const {
    const Selection& selection = workspace().selection();
    const std::vector<std::vector<StoredRun>> sets =
        byTestPeriod(workspace().tickedRuns(), selection.point());
    const auto testOf = [&](const StoredRun& stored) {
        return stored.run->periodsOf(selection.point()).test;
    };
    const auto endsBeforeLast = [&](const std::vector<StoredRun>& set) {
        return testOf(set.front()).last < testOf(sets.back().front()).first;
    };
    if (std::ranges::none_of(sets, endsBeforeLast)) {
        return workspace().tickedRuns();
    }
    const auto current = std::ranges::find_if(sets, [&](const std::vector<StoredRun>& set) {
        return std::ranges::contains(set, selection.currentRun(), &StoredRun::id);
    });
    return current == sets.end() ? sets.back() : *current;
}

void ComparePage::showComparison() {
    Comparison comparison = compareRuns(comparableRuns(), workspace().selection().point());
    offerReferences(comparison);
    offerBaselines(comparison);
    m_tabs->display(std::move(comparison), m_reference->currentData().toString().toStdString());
    m_results->setCurrentWidget(m_tabs);
}

void ComparePage::explainNothingToCompare(const QString& reason) {
    const std::vector<std::string> points = pointsOfRuns(workspace().tickedRuns());
    if (points.empty() || std::ranges::contains(points, workspace().selection().point())) {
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
            queueTraining(workspace(), request, {.stored = [](const std::string&) {}});
        }
    });
}

} // namespace plumbline
