#include "app/window/jobs_panel.h"

#include "app/window/live_chart.h"
#include "widgets/common/controls.h"

#include <QtWidgets>

#include <ranges>

namespace plumbline {
namespace {

QString progressText(const JobStatus& status) {
    QString stage = status.state == JobState::Waiting ? JobsPanel::tr("Waiting")
                    : status.stage.empty()            ? JobsPanel::tr("Working")
                                                      : translated(status.stage);
    if (!status.secondsLeft) {
        return stage;
    }
    return *status.secondsLeft < 90
               ? JobsPanel::tr("%1 · %2 s left").arg(stage, QString::number(qCeil(*status.secondsLeft)))
               : JobsPanel::tr("%1 · %2 min left")
                     .arg(stage, QString::number(qRound(*status.secondsLeft / 60)));
}

} // namespace

JobsPanel::JobsPanel(JobQueue& jobs, QWidget* parent)
    : QWidget(parent),
      m_jobs(jobs),
      m_title(plainLabel()),
      m_stage(noteLabel()),
      m_bar(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_caption(noteLabel()),
      m_waiting(new QListWidget),
      m_cancelAll(new QPushButton(tr("Cancel all"))),
      m_timer(new QTimer(this)) {
    for (QLabel* label : {m_title, m_stage, m_caption}) {
        // Their words change often, which must not move the dock's edges.
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_bar->setRange(0, 1000);
    m_bar->setTextVisible(false);
    m_cancel->setObjectName("cancelJob");
    m_waiting->setProperty("role", "card");
    m_waiting->setFixedHeight(3 * fontMetrics().height() + 6);
    m_waiting->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_waiting->setToolTip(tr("Jobs that are waiting. Right-click one to cancel it."));
    m_waiting->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_waiting->addAction(tr("Cancel"), this, [this] {
        if (const int row = m_waiting->currentRow(); row >= 0) {
            m_jobs.cancel(std::shared_ptr(m_listed.at(row + 1)));
        }
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 8, 8);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_cancel, 0, 1);
    grid->addWidget(m_bar, 1, 0, 1, 2);
    grid->addWidget(m_stage, 2, 0, 1, 2);
    grid->addWidget(m_caption, 4, 0, 1, 2);
    grid->addWidget(m_waiting, 5, 0);
    grid->addWidget(m_cancelAll, 5, 1, Qt::AlignTop);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    m_timer->setInterval(150);
    connect(m_timer, &QTimer::timeout, this, &JobsPanel::showProgress);
    connect(&jobs, &JobQueue::changed, this, &JobsPanel::showQueue);
    connect(m_cancel, &QPushButton::clicked, this,
            [this] { m_jobs.cancel(std::shared_ptr(m_listed.front())); });
    connect(m_cancelAll, &QPushButton::clicked, this, [this] {
        for (const auto& job : m_jobs.pending(Lane::Long)) {
            m_jobs.cancel(job);
        }
    });
    showQueue();
}

void JobsPanel::showQueue() {
    std::vector<std::shared_ptr<Job>> listed = m_jobs.pending(Lane::File);
    std::ranges::copy(m_jobs.pending(Lane::Long), std::back_inserter(listed));
    if (listed == m_listed && !listed.empty()) {
        return;
    }
    m_listed = std::move(listed);
    const bool busy = !m_listed.empty();
    m_title->setText(busy ? translated(m_listed.front()->title()) : tr("Nothing is running."));
    m_title->setToolTip(plainToolTip(m_title->text()));
    m_title->setEnabled(busy);
    for (QWidget* part : std::initializer_list<QWidget*>{m_cancel, m_bar, m_stage}) {
        part->setVisible(busy);
    }
    m_waiting->clear();
    for (const auto& job : m_listed | std::views::drop(1)) {
        m_waiting->addItem(translated(job->title()));
    }
    m_waiting->setVisible(m_listed.size() > 1);
    m_cancelAll->setVisible(m_listed.size() > 1);
    showProgress();
}

void JobsPanel::showProgress() {
    std::vector<LiveCurve> curves;
    if (m_listed.empty()) {
        m_timer->stop();
    } else {
        m_timer->start();
        const JobStatus status = m_listed.front()->status();
        m_stage->setText(progressText(status));
        m_bar->setValue(qRound(1000 * status.share));
        curves = m_listed.front()->curves();
    }
    if (m_chart == nullptr && !curves.empty()) {
        m_chart = new LiveChart;
        qobject_cast<QGridLayout*>(layout())->addWidget(m_chart, 3, 0, 1, 2);
    }
    m_caption->setVisible(!curves.empty());
    if (m_chart != nullptr) {
        m_chart->setVisible(!curves.empty());
    }
    if (!curves.empty()) {
        m_chart->setCurves(curves);
        m_caption->setText(
            fontMetrics().elidedText(translated(describe(curves.front())), Qt::ElideRight, width() - 8));
    }
}

} // namespace plumbline
