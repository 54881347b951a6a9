#pragma once

#include "core/study/survey/lags.h"
#include "widgets/state/workspace.h"

#include <QWidget>

namespace plumbline {

class FigureFrame;
class TableFrame;

/// The selected point's lag curves, beside the lags of all points on the map and in a table.
class LagTab : public QWidget {
    Q_OBJECT

public:
    explicit LagTab(Workspace& workspace);

    void showLagsOf(const RunRequest& request);

private:
    void showLags(const Lags& lags);
    void showFailure(const Message& failure);

    Workspace& m_workspace;
    FigureFrame* m_curve;
    FigureFrame* m_map;
    TableFrame* m_table;
};

} // namespace plumbline
