#pragma once

#include "widgets/state/workspace.h"

#include <QSplitter>

namespace plumbline {

class FigureFrame;
class TableFrame;

/// The selected point against the reservoir level, and its yearly extremes, within the time window.
class YearsTab : public QSplitter {
    Q_OBJECT

public:
    explicit YearsTab(Workspace& workspace);

    void refresh();

private:
    void showEvent(QShowEvent* event) override;

    Workspace& m_workspace;
    FigureFrame* m_loop;
    TableFrame* m_extremes;
};

} // namespace plumbline
