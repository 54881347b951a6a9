#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace plumbline {

class DayEdit;
/// Edits the project's ReportChoices.
class ReportSettings : public QWidget {
    Q_OBJECT

public:
    explicit ReportSettings(Workspace& workspace, QWidget* parent = nullptr);

    void refresh();

private:
    void change(const std::function<void(ReportChoices&)>& edit);
    void storeTicks();

    Workspace& m_workspace;
    QLineEdit* m_title;
    DayEdit* m_from;
    DayEdit* m_to;
    QTreeWidget* m_tree;
    QTreeWidgetItem* m_sections;
    QTreeWidgetItem* m_runs;
    QTreeWidgetItem* m_points;
};

} // namespace plumbline
