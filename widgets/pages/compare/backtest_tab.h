#pragma once

#include "core/study/backtest.h"
#include "widgets/common/controls.h"
#include "widgets/state/workspace.h"

class QSpinBox;
class QStackedWidget;

namespace plumbline {

class EmptyState;
class FigureFrame;
class TableFrame;

/// Back-tests of the ticked runs' recipes. They take a while, so they wait for the button.
class BacktestTab : public QWidget {
    Q_OBJECT

public:
    explicit BacktestTab(Workspace& workspace);

    /// Drops a result whose readings have since been edited.
    void refresh();

private:
    void start();
    void showResult();

    Workspace& m_workspace;
    std::optional<Backtest> m_result;
    Record m_tested; ///< As the result saw it.
    QComboBox* m_points;
    QSpinBox* m_years;
    QSpinBox* m_ahead;
    EnumBox<Grouping>* m_grouping;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    TableFrame* m_summary;
    TableFrame* m_groups;
    FigureFrame* m_figure;
};

} // namespace plumbline
