#pragma once

#include "widgets/state/workspace.h"

namespace plumbline {

/// Brings what another program saves in the document's file, such as a nightly import, into the document.
/// Unsaved work stays unsaved. If it collides with what was saved, the user is told, and nothing changes.
class FileFollower : public QObject {
    Q_OBJECT

public:
    explicit FileFollower(Workspace& workspace);

    /// Looks at the file. A timer calls it, since a network drive does not report its changes.
    void look();

private:
    struct Change;
    void take(const Change& change);

    Workspace& m_workspace;
    std::shared_ptr<Job> m_job;
    std::string m_refused; ///< The revision that could not be taken in, which the user has been told of.
};

} // namespace plumbline
