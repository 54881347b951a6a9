#pragma once

#include "widgets/common/figure_frame.h"

namespace plumbline {

/// The count, tuner and loss curves of each mode of the run that is being trained.
class LiveTab : public FigureFrame {
    Q_OBJECT

public:
    explicit LiveTab(Workspace& workspace, QWidget* parent = nullptr);

private:
    void follow();

    JobQueue& m_jobs;
};

} // namespace plumbline
