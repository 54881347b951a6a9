#include "widgets/pages/watch/watch_page.h"

#include "core/figures/traces.h"
#include "core/study/recipe_file.h"
#include "core/tables/watch_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/watch/status_tab.h"
#include "widgets/pages/watch/study_tabs.h"

#include <QtWidgets>

namespace plumbline {

WatchPage::WatchPage(Workspace& workspace)
    : Page(workspace),
      m_runs(new QComboBox),
      m_until(new DayEdit),
      m_adopt(primaryButton(tr("Fit and adopt"))),
      m_tabs(pageTabs()),
      m_parts(new FigureFrame(workspace)),
      m_models(new TableFrame(workspace)),
      m_acknowledged(new TableFrame(workspace)) {
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_runs->setMinimumContentsLength(26);
    m_until->setObjectName("until");
    m_adopt->setObjectName("adopt");
    addControl(tr("Model"), m_runs, tr("Only causal runs that read the loads alone can be adopted."));
    addControl(tr("Calibrate until"), m_until,
               tr("The model learns from every reading up to this day, and judges those after it."));
    addButton(m_adopt, tr("Check the last two years, refit, and freeze the model."),
              [this] { startAdoption(); });

    m_tabs->addTab(new StatusTab(workspace), tr("Status"));
    m_tabs->addTab(m_parts, tr("Parts"));
    m_tabs->addTab(new DriftTab(workspace), tr("Drift"));
    m_tabs->addTab(new WhatIfTab(workspace), tr("What if"));
    m_tabs->addTab(new DetectabilityTab(workspace), tr("Detectability"));
    m_tabs->addTab(makeLog(), tr("Log"));
    setBody(m_tabs);
    connect(&workspace.document(), &Document::replaced, this, [this] { m_lastReading.reset(); });
}

QWidget* WatchPage::makeLog() {
    auto* log = new QSplitter(Qt::Vertical);
    log->addWidget(m_models);
    log->addWidget(m_acknowledged);
    return log;
}

void WatchPage::refresh() {
    const Project& project = workspace().project();
    listRuns();
    if (const std::optional<DayRange> span = project.record.span(); span && span->last != m_lastReading) {
        m_lastReading = span->last;
        m_until->setDay(span->last);
    }
    if (project.surveillance.models.empty() && project.surveillance.limits.empty()) {
        showEmpty(tr("Surveillance judges each new reading against a frozen model of the point. Fit one to "
                     "every point "
                     "of the dam, or choose one of your runs above."),
                  tr("Fit and adopt"), [this] { startAdoption(); });
        return;
    }
    m_parts->compute("parts");
    m_models->setTable(watchedPointsTable(project.surveillance, project.record));
    m_acknowledged->setTable(acknowledgementsTable(project.surveillance));
}

void WatchPage::listRuns() {
    const QVariant chosen = m_runs->currentData();
    m_runs->clear();
    m_runs->addItem(tr("Recommended, for the whole dam"), QString());
    for (const StoredRun& stored : workspace().project().runs) {
        if (objectionToAdopting(stored.run->request).empty()) {
            m_runs->addItem(translated(runLabel(stored)), QString::fromStdString(stored.id));
        }
    }
    m_runs->setCurrentIndex(std::max(0, m_runs->findData(chosen)));
}

void WatchPage::startAdoption() {
    const Shared<Project> project = workspace().snapshot();
    const std::string id = m_runs->currentData().toString().toStdString();
    const AdoptionRequest request{id.empty()
                                      ? RunRequest{builtInRecipes().front(), project->record.pointNames()}
                                      : project->run(id).run->request,
                                  m_until->validDay(), project->zoning};
    messages().clear();
    workspace().jobs().cancelOwnedBy(this);
    workspace().jobs().submit(
        {.title = Message::tr("Fitting the models to adopt"),
         .owner = this,
         .failed = [this](const Message& failure) { messages().say(Severity::Error, failure); }},
        [project, request](const Progress& progress) {
            return prepareAdoption(project->record, project->surveillance, request, progress);
        },
        [this](const Adoption& adoption) {
            if (adoption.concerns.empty()) {
                adopt(adoption);
                return;
            }
            messages().say(
                Severity::Warning,
                tr("Nothing is adopted yet: at %n point(s) the new model could take a movement for normal.",
                   "", static_cast<int>(adoption.concerns.size())));
            messages().offer(tr("Review…"), [this, adoption] { review(adoption); });
        });
}

void WatchPage::review(const Adoption& adoption) {
    auto* dialog =
        new FormDialog(this, tr("Departures that would be absorbed"),
                       tr("The last two years were judged by models fitted before them. Adopting now makes "
                          "these departures part of what is normal. If they are not, cancel and calibrate "
                          "until an earlier day."));
    dialog->add({}, new TableFrame(workspace()))
        ->setTable(
            remarksTable(Message::tr("Under way on %1").arg(isoDate(adoption.until)), adoption.concerns));
    dialog->resize(fontMetrics().averageCharWidth() * 150, fontMetrics().height() * 24);
    dialog->ask(tr("Acknowledge and adopt"), [this, adoption] { adopt(adoption); });
}

void WatchPage::adopt(const Adoption& adoption) {
    workspace().edit(tr("Adopt models"), [&](Project& project) { adoption.applyTo(project.surveillance); });
    messages().clear();
    if (!adoption.notes.empty()) {
        messages().say(Severity::Note, tr("The models are adopted, with %n remark(s) on points that were "
                                          "left out or that departed and came back.",
                                          "", static_cast<int>(adoption.notes.size())));
        messages().offer(tr("Show…"), [this, notes = adoption.notes] {
            auto* table = new TableFrame(workspace(), this);
            table->setWindowFlag(Qt::Dialog);
            table->setAttribute(Qt::WA_DeleteOnClose);
            table->setTable(remarksTable(Message::tr("Remarks on the adoption"), notes));
            table->resize(fontMetrics().averageCharWidth() * 150, fontMetrics().height() * 20);
            table->show();
        });
    }
}

} // namespace plumbline
