#include "widgets/pages/watch/watch_page.h"

#include "core/figures/traces.h"
#include "core/project/watch_edits.h"
#include "core/study/recipe_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/pages/watch/adoption_review.h"
#include "widgets/pages/watch/inbox_tab.h"
#include "widgets/pages/watch/limits_tab.h"
#include "widgets/pages/watch/point_tables.h"
#include "widgets/pages/watch/study_tabs.h"

#include <QtWidgets>

namespace plumbline {

WatchPage::WatchPage(Workspace& workspace)
    : Page(workspace), m_asOf(new DayEdit), m_summary(new QLabel), m_parts(new FigureFrame(workspace)) {
    m_asOf->setObjectName("asOf");
    addControl(tr("As of"), m_asOf,
               tr("Readings after this day are ignored, and silence is counted up to it."));
    addControl({}, m_summary, {});
    addButton(new QPushButton(tr("Adopt models…")),
              tr("Check the last two years, refit, and freeze the models."), [this] { askToAdopt(); })
        ->setObjectName("adopt");

    auto* inbox = new InboxTab(workspace);
    auto* status = new StatusTab(workspace);
    QTabWidget* tabs = pageTabs();
    tabs->addTab(inbox, tr("Inbox"));
    tabs->addTab(status, tr("All points"));
    tabs->addTab(new LimitsTab(workspace), tr("Limits"));
    tabs->addTab(new AdoptedTab(workspace), tr("Models"));
    tabs->addTab(m_parts, tr("Parts"));
    tabs->addTab(new DriftTab(workspace), tr("Drift"));
    tabs->addTab(new WhatIfTab(workspace), tr("What if"));
    tabs->addTab(new DetectabilityTab(workspace), tr("Detectability"));
    tabs->addTab(new LogTab(workspace), tr("Log"));
    setBody(tabs);

    connect(inbox, &InboxTab::adoptionRequested, this, &WatchPage::askToAdopt);
    connect(status, &StatusTab::opened, tabs, [tabs, inbox] { tabs->setCurrentWidget(inbox); });
    connect(m_asOf, &DayEdit::dayChosen, &workspace.lookout(), &Lookout::chooseDay);
    connect(&workspace.lookout(), &Lookout::changed, this, &Page::invalidate);
}

void WatchPage::refresh() {
    const Lookout& lookout = workspace().lookout();
    if (m_asOf->validDay() != lookout.day()) {
        m_asOf->setDay(lookout.day());
    }
    QStringList counts;
    for (const auto& status : enumNames<Status>()) {
        if (const Index count = lookout.latest() ? lookout.latest()->findings.count(status.value) : 0;
            count > 0) {
            counts << tr("%1: %2").arg(translated(status.label)).arg(count);
        }
    }
    m_summary->setText(counts.join(QStringLiteral("  ·  ")));
    m_parts->compute("parts");
}

void WatchPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    workspace().lookout().setShown(true);
}

void WatchPage::hideEvent(QHideEvent* /*event*/) {
    workspace().lookout().setShown(false);
}

void WatchPage::askToAdopt() {
    auto* dialog = new FormDialog(
        this, tr("Adopt models"),
        tr("Each model learns from every reading up to the day that you choose, and judges those "
           "after it. Choose a day up to which the dam behaved normally."));
    auto* runs = dialog->add(tr("Model"), new QComboBox);
    runs->setToolTip(tr("Only causal runs that read the loads alone can be adopted."));
    runs->addItem(tr("Recommended, for the whole dam"), QString());
    for (const StoredRun& stored : workspace().project().runs) {
        if (objectionToAdopting(stored.run->request).empty()) {
            runs->addItem(translated(runLabel(stored)), QString::fromStdString(stored.id));
        }
    }
    const Record& record = workspace().record();
    auto* until = dialog->add(tr("Calibrate until"),
                              new DayEdit(lastCredibleDay(record, record.pointNames()).value_or(today())));
    until->setObjectName("until");
    dialog->ask(tr("Fit and adopt"), [this, runs, until] {
        const Project& project = workspace().project();
        const std::string id = runs->currentData().toString().toStdString();
        startAdoption({id.empty() ? RunRequest{builtInRecipes().front(), project.record.pointNames()}
                                  : project.run(id).run->request,
                       until->day(), project.zoning});
    });
}

void WatchPage::startAdoption(const AdoptionRequest& request) {
    messages().clear();
    workspace().jobs().cancelOwnedBy(this);
    workspace().jobs().submit(
        {.title = Message::tr("Fitting the models to adopt"),
         .owner = this,
         .failed = [this](const Message& failure) { messages().say(Severity::Error, failure); }},
        [project = workspace().snapshot(), request](const Progress& progress) {
            return prepareAdoption(project->record, project->surveillance, request, progress);
        },
        [this](const Adoption& adoption) { offerReview(adoption); });
}

void WatchPage::offerReview(const Adoption& adoption) {
    if (adoption.concerns.empty()) {
        workspace().edit(tr("Adopt models"), [&](Project& project) { adoptModels(project, adoption); });
        if (adoption.notes.empty()) {
            return;
        }
        messages().say(Severity::Note,
                       tr("The models are adopted. Some points were left out, or departed and came back."));
    } else {
        messages().say(
            Severity::Warning,
            tr("Nothing is adopted yet: at some points the new model could take a movement for normal."));
    }
    messages().offer(tr("Review…"), [this, adoption] {
        auto* review = new AdoptionReview(workspace(), adoption, this);
        connect(review, &QDialog::accepted, &messages(), &MessageBar::clear);
        review->open();
    });
}

} // namespace plumbline
