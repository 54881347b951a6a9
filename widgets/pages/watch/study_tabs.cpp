#include "widgets/pages/watch/study_tabs.h"

#include "core/figures/traces.h"
#include "core/figures/watch_figures.h"
#include "core/tables/watch_tables.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/watch/point_tables.h"

#include <QtWidgets>

namespace plumbline {
namespace {

QSplitter* figureOverTable(FigureFrame* figure, TableFrame* table) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(figure);
    splitter->addWidget(table);
    splitter->setSizes({600, 400});
    return splitter;
}

void requireAdopted(const Project& project) {
    if (project.surveillance.models.empty()) {
        throw Error(Message::tr("No model has been adopted yet. Adopt one with the button above."));
    }
}

} // namespace

DriftTab::DriftTab(Workspace& workspace)
    : Page(workspace), m_figure(new FigureFrame(workspace)), m_table(new TableFrame(workspace)) {
    layout()->setContentsMargins({});
    setBody(figureOverTable(m_figure, m_table));
    selectPointsFrom(m_table, workspace);
}

void DriftTab::refresh() {
    requireAdopted(workspace().project());
    m_figure->compute("drift");
    if (const Shared<Project> project = workspace().snapshot(); !m_tabled.isSameObject(project)) {
        workspace().jobs().submit(
            {.lane = Lane::View, .owner = this},
            [project](const Progress& progress) {
                return driftTable(project->surveillance, project->record, today(), progress);
            },
            [this, project](Table table) {
                m_tabled = project;
                m_table->setTable(std::move(table));
            });
    }
}

WhatIfTab::WhatIfTab(Workspace& workspace)
    : Page(workspace),
      m_day(new DayEdit),
      m_level(numberEdit({}, tr("as usual"))),
      m_other(new QComboBox),
      m_value(numberEdit({}, tr("as usual"))),
      m_table(new TableFrame(workspace)) {
    layout()->setContentsMargins(0, 6, 0, 0);
    m_level->setObjectName("whatIfLevel");
    m_table->setObjectName("expectations");
    addControl(tr("Date"), m_day, tr("The date sets the season and the irreversible part."));
    addControl(tr("Level (m)"), m_level,
               tr("The reservoir moves to this level over the 30 days before the date."));
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addControl({}, m_other, tr("Another load. Each keeps the value that you type for it."));
    addControl(
        {}, m_value,
        tr("Its value on each day of the week up to the date. The tailwater moves as the reservoir does."));
    setBody(m_table);
    selectPointsFrom(m_table, workspace);

    startFromLatestLoads();
    connect(&workspace.document(), &Document::replaced, this, &WhatIfTab::startFromLatestLoads);
    connect(m_day, &DayEdit::dayChosen, this, &Page::invalidate);
    connect(m_other, &QComboBox::activated, this, [this] {
        const auto typed = m_others.find(m_other->currentData().toString().toStdString());
        m_value->setText(typed == m_others.end() ? QString() : QString::number(typed->second));
    });
    for (QLineEdit* edit : {m_level, m_value}) {
        edit->setFixedWidth(fontMetrics().averageCharWidth() * 14);
        connect(edit, &QLineEdit::editingFinished, this, &Page::invalidate);
    }
}

void WhatIfTab::startFromLatestLoads() {
    const Load* level = workspace().record().load(LoadKind::Level);
    m_level->clear();
    m_day->setDay(workspace().record().span().value_or(DayRange{0, 0}).last + 30);
    if (level && !level->readings.empty()) {
        m_day->setDay(dayOf(level->readings.times->back()) + 30);
        m_level->setText(QString::number(level->readings.values->back(), 'f', 2));
    }
    m_value->clear();
    m_others.clear();
}

Scenario WhatIfTab::typedScenario() {
    const QVariant shown = m_other->currentData();
    if (const std::optional<double> value = numberIn(*m_value)) {
        m_others[shown.toString().toStdString()] = *value;
    } else {
        m_others.erase(shown.toString().toStdString());
    }
    Scenario scenario{m_day->validDay()};
    m_other->clear();
    for (const Load& load : workspace().record().loads) {
        if (load.kind != LoadKind::Level) {
            m_other->addItem(translated(withUnit(load.label(), load.unit)),
                             QString::fromStdString(load.name));
        } else if (const std::optional<double> level = numberIn(*m_level)) {
            scenario.loads[load.name] = *level;
        }
        if (m_others.contains(load.name)) {
            scenario.loads[load.name] = m_others.at(load.name);
        }
    }
    m_other->setCurrentIndex(std::max(0, m_other->findData(shown)));
    m_level->setEnabled(workspace().record().load(LoadKind::Level) != nullptr);
    m_value->setEnabled(m_other->count() > 0);
    return scenario;
}

void WhatIfTab::refresh() {
    requireAdopted(workspace().project());
    const Scenario scenario = typedScenario();
    workspace().jobs().submit(
        {.lane = Lane::View,
         .owner = this,
         .failed = [this](const Message& failure) { showEmpty(translated(failure)); }},
        [project = workspace().snapshot(), scenario](const Progress& progress) {
            return expectationsTable(scenario,
                                     whatIf(project->record, project->surveillance, scenario, progress),
                                     project->record);
        },
        [this](Table table) { m_table->setTable(std::move(table)); });
}

DetectabilityTab::DetectabilityTab(Workspace& workspace)
    : Page(workspace), m_figure(new FigureFrame(workspace)), m_table(new TableFrame(workspace)) {
    layout()->setContentsMargins({});
    setBody(figureOverTable(m_figure, m_table));
    selectPointsFrom(m_table, workspace);
    connect(&workspace.document(), &Document::replaced, this, [this] { m_study = {}; });
}

void DetectabilityTab::refresh() {
    messages().clear();
    if (m_study.points.empty()) {
        showEmpty(
            tr("How small a fault would be found? Steps and drifts are planted in the last two years of each "
               "point, which its model is then not shown."),
            tr("Measure detectability"), [this] { measure(); });
        return;
    }
    if (m_measured->record != workspace().record()) {
        messages().say(Severity::Note, tr("The record has changed since these figures were measured."));
        messages().offer(tr("Measure again"), [this] { measure(); });
    }
    m_figure->compute([project = m_measured, family = workspace().family(), study = m_study](
                          const Progress&) { return detectabilityFigure(project->record, family, study); });
}

void DetectabilityTab::measure() {
    const Shared<Project> project = workspace().snapshot();
    workspace().jobs().cancelOwnedBy(this);
    workspace().jobs().submit(
        {.title = Message::tr("Measuring detectability"), .owner = this},
        [project](const Progress& progress) {
            return measureDetectability(project->record, project->surveillance, project->record.pointNames(),
                                        progress);
        },
        [this, project](DetectabilityStudy study) {
            m_measured = project;
            m_study = std::move(study);
            m_table->setTable(detectabilityTable(m_study, project->record));
            invalidate();
        });
}

} // namespace plumbline
