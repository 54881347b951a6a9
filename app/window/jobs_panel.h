#pragma once

#include "widgets/state/job_queue.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QTimer;

namespace plumbline {

class LiveChart;

/// The running job, with its stage, time left and live curves, and the jobs that wait behind it.
class JobsPanel : public QWidget {
    Q_OBJECT

public:
    explicit JobsPanel(JobQueue& jobs, QWidget* parent = nullptr);

private:
    void showQueue();
    void showProgress();

    JobQueue& m_jobs;
    std::vector<std::shared_ptr<Job>> m_listed; ///< The running one first.
    QLabel* m_title;
    QLabel* m_stage;
    QProgressBar* m_bar;
    QPushButton* m_cancel;
    QLabel* m_caption;
    LiveChart* m_chart = nullptr; ///< Made when first needed, since it is slow to build.
    QListWidget* m_waiting;
    QPushButton* m_cancelAll;
    QTimer* m_timer;
};

} // namespace plumbline
