#include "widgets/pages/models/live_tab.h"

#include "core/figures/training_figures.h"

#include <QTimer>

namespace plumbline {

LiveTab::LiveTab(Workspace& workspace, QWidget* parent)
    : FigureFrame(workspace, parent), m_jobs(workspace.jobs()) {
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            follow();
        }
    });
    timer->start(std::chrono::milliseconds(400));
    connect(&m_jobs, &JobQueue::changed, this, &LiveTab::follow);
    follow();
}

void LiveTab::follow() {
    const std::vector<std::shared_ptr<Job>> jobs = m_jobs.pending(Lane::Long);
    if (jobs.empty()) {
        showEmpty(
            tr("Nothing is being trained. The curves of a finished run are under Results, Convergence."));
    } else if (Figure live =
                   liveTrainingFigure(jobs.front()->title(), jobs.front()->history(), jobs.front()->unit());
               live.panels.empty()) {
        showEmpty(translated(Message::tr("%1…").arg(jobs.front()->title())));
    } else {
        setFigure(std::move(live));
    }
}

} // namespace plumbline
