#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QDoubleSpinBox;
class QListWidget;
class QListWidgetItem;
class QPushButton;

namespace plumbline {

/// Makes these points the targets of a joint recipe, and opens the Models page.
void prepareJointRun(Workspace& workspace, std::vector<std::string> points);

/// Proposes groups from the MIC, and lets the user rename them and change their points.
class GroupsPanel : public QWidget {
    Q_OBJECT

public:
    explicit GroupsPanel(Workspace& workspace);

    void refresh();

private:
    /// Null if there are no groups.
    const PointGroup* currentGroup() const;
    void showMembers();
    void propose();
    void addGroup();
    void renameGroup(QListWidgetItem* item);
    void changeMember(QListWidgetItem* item);

    Workspace& m_workspace;
    QDoubleSpinBox* m_threshold;
    QListWidget* m_groups;
    QListWidget* m_members;
    QPushButton* m_remove;
    QPushButton* m_model;
};

} // namespace plumbline
