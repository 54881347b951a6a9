#include "widgets/pages/models/run_view.h"

#include "core/figures/traces.h"
#include "core/study/pipeline.h"
#include "core/tables/run_tables.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/state/training.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// A figure of the catalogue, or else a table.
struct RunAspect {
    Message label;
    std::string figure;
    std::function<Table(const StoredRun&, const Record&, const Point&)> table;
};

const std::vector<RunAspect>& runAspects() {
    static const std::vector<RunAspect> aspects{
        {Message::tr("Prediction"), "prediction"},
        {Message::tr("Scatter"), "scatter"},
        {Message::tr("Response"), "response"},
        {Message::tr("Modes"), "mode-fits"},
        {Message::tr("Convergence"), "convergence"},
        {Message::tr("Attention"), "attention"},
        {Message::tr("Scores"),
         {},
         [](const StoredRun& stored, const Record& record, const Point& point) {
             return stored.run->points.size() > 1 ? testScoresTable(stored, record)
                                                  : periodScoresTable(*stored.run, point);
         }},
        {Message::tr("Settings"),
         {},
         [](const StoredRun& stored, const Record& /*record*/, const Point& point) {
             return modelsTable(*stored.run, point.name);
         }}};
    return aspects;
}

} // namespace

RunView::RunView(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_runs(new QComboBox),
      m_aspects(new QTabBar),
      m_notes(new MessageBar),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState),
      m_figure(new FigureFrame(workspace)),
      m_table(new TableFrame(workspace)) {
    m_runs->setObjectName("run");
    m_runs->setToolTip(tr("The run that is shown."));
    m_runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_aspects->setObjectName("aspects");
    m_aspects->setDrawBase(false);
    m_aspects->setExpanding(false);
    for (const RunAspect& aspect : runAspects()) {
        m_aspects->addTab(translated(aspect.label));
    }
    for (QWidget* view : std::initializer_list<QWidget*>{m_empty, m_figure, m_table}) {
        m_stack->addWidget(view);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_runs);
    column->addWidget(m_notes);
    column->addWidget(m_aspects);
    column->addWidget(m_stack, 1);

    connect(m_aspects, &QTabBar::currentChanged, this, &RunView::refresh);
    connect(m_runs, &QComboBox::activated, this, [this] {
        m_workspace.selection().setCurrentRun(m_runs->currentData().toString().toStdString());
    });
}

void RunView::refresh() {
    listRuns();
    m_notes->clear();
    m_workspace.jobs().cancelOwnedBy(this);
    const StoredRun* stored = m_workspace.currentRun();
    const Point* point = m_workspace.point();
    const bool predicts = stored && point && stored->run->resultOf(point->name);
    m_runs->setVisible(stored != nullptr);
    m_aspects->setVisible(predicts);
    if (predicts) {
        showRun(*stored, *point);
        return;
    }
    m_stack->setCurrentWidget(m_empty);
    if (!stored || !point) {
        m_empty->say(tr("No model has been trained yet. Choose a recipe and its points above, and train it."),
                     tr("Train"), [this] { emit trainingWanted(); });
        return;
    }
    const std::string first = stored->run->request.targets.front();
    m_empty->say(tr("%1 does not predict %2. Choose another run, or train one on this point.")
                     .arg(translated(runLabel(*stored)), QString::fromStdString(point->name)),
                 tr("Show %1").arg(QString::fromStdString(first)),
                 [this, first] { m_workspace.selection().setPoint(first); });
}

void RunView::listRuns() {
    m_runs->clear();
    for (const StoredRun& stored : m_workspace.project().runs) {
        const RunRequest& request = stored.run->request;
        m_runs->addItem(translated(Message::tr("%1  ·  %2  ·  %3")
                                       .arg(runLabel(stored))
                                       .arg(describeTargets(request.targets))
                                       .arg(labelOf(request.recipe.task()))),
                        QString::fromStdString(stored.id));
    }
    m_runs->setCurrentIndex(m_runs->findData(QString::fromStdString(m_workspace.selection().currentRun())));
}

void RunView::showRun(const StoredRun& stored, const Point& point) {
    const RunAspect& aspect = runAspects().at(m_aspects->currentIndex());
    if (aspect.table) {
        Table table = aspect.table(stored, m_workspace.record(), point);
        std::ranges::copy_if(stored.run->notes, std::back_inserter(table.notes),
                             [](const Message& note) { return note != publishedCaveat(); });
        m_table->setTable(std::move(table));
        m_stack->setCurrentWidget(m_table);
    } else {
        m_figure->compute(aspect.figure, {stored});
        m_stack->setCurrentWidget(m_figure);
        constexpr std::size_t mostShown = 2; // The tables list them all.
        const std::vector<Message>& notes = stored.run->notes;
        m_notes->say(Severity::Note,
                     std::vector(notes.begin(), notes.begin() + std::min(notes.size(), mostShown)));
    }
    checkIfOutOfDate(stored);
}

void RunView::checkIfOutOfDate(const StoredRun& stored) {
    m_workspace.jobs().submit(
        {.lane = Lane::View, .owner = this},
        [project = m_workspace.snapshot(), run = stored.run](const Progress& /*progress*/) {
            return isOutOfDate(*run, project->record);
        },
        [this, stored](bool outOfDate) {
            if (outOfDate) {
                m_notes->say(Severity::Warning,
                             tr("Out of date: the readings that this run saw have since been edited."));
                m_notes->offer(tr("Train again"), [this, stored] {
                    queueTraining(m_workspace, stored.run->request, {.name = stored.name});
                });
            }
        });
}

} // namespace plumbline
