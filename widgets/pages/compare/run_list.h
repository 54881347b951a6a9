#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

#include <set>

class QLineEdit;
class QTreeWidget;

namespace plumbline {

/// The project's runs by task and protocol, to tick for comparison, and what can be done to the current one.
class RunList : public QWidget {
    Q_OBJECT

public:
    explicit RunList(Workspace& workspace);

    /// A run is ticked when it first appears, so results join the comparison as they finish.
    void refresh();

private:
    void tickNewRuns();
    void fillTree();
    void readTicks();
    void commit(QLineEdit& field, std::string StoredRun::* member, const QString& label);
    void duplicate();
    void deleteCurrent();

    Workspace& m_workspace;
    QTreeWidget* m_tree;
    QLineEdit* m_name;
    QLineEdit* m_note;
    std::set<std::string> m_seen;
    std::string m_edited; ///< The run that the fields show.
};

} // namespace plumbline
