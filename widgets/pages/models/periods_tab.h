#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

#include <array>

namespace plumbline {

class DayEdit;
class FigureFrame;

/// The draft run's calibration and test periods, dragged on the time axis or typed.
class PeriodsTab : public QWidget {
    Q_OBJECT

public:
    explicit PeriodsTab(Workspace& workspace, QWidget* parent = nullptr);

    /// `request` is the draft with its targets filled in.
    void showPeriodsOf(const RunRequest& request);

private:
    void moveBoundary(std::size_t boundary, Day day);
    void resetBoundaries();

    Workspace& m_workspace;
    FigureFrame* m_figure;
    std::array<DayEdit*, 3> m_dates{};
};

} // namespace plumbline
