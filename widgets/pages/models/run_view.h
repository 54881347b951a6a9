#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTabBar;

namespace plumbline {

class EmptyState;
class FigureFrame;
class MessageBar;
class TableFrame;

/// The current run at the selected point: its figures, scores and settings.
class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(Workspace& workspace, QWidget* parent = nullptr);

    void refresh();

signals:
    void trainingWanted();

private:
    void listRuns();
    void showRun(const StoredRun& stored, const Point& point);
    void checkIfOutOfDate(const StoredRun& stored);

    Workspace& m_workspace;
    QComboBox* m_runs;
    QTabBar* m_aspects;
    MessageBar* m_notes;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    FigureFrame* m_figure;
    TableFrame* m_table;
};

} // namespace plumbline
