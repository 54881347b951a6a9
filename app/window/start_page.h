#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace plumbline {

class ProjectCommands;

/// What the window shows while no project is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Workspace& workspace, ProjectCommands& commands, QWidget* parent = nullptr);

private:
    void showEvent(QShowEvent* event) override;

    QTreeWidget* m_recent;
    QLabel* m_noneRecent;
};

} // namespace plumbline
