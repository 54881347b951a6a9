#pragma once

#include "widgets/state/file_follower.h"
#include "widgets/state/recovery.h"

class QWidget;

namespace plumbline {

/// What the File menu does. Each command asks before it discards unsaved work or a running job.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of the questions.
    ProjectCommands(Workspace& workspace, QWidget* window);

    void askToOpen();
    void open(const QString& path);
    void openExample(DamType type);
    void save(const std::function<void()>& saved = {});
    void saveAs(const std::function<void()>& saved = {});
    void close();
    /// Offers the work that a crash has left unsaved, if any. Returns whether the user took it.
    bool offerRecovery();

    /// Whether closing now would lose anything.
    bool hasWorkAtStake() const;
    /// Calls `proceed` once the user has agreed to leave the project, and it is saved if they want that.
    void leaveProject(const std::function<void()>& proceed);

    /// The file's name, or the dam's if there is no file yet.
    QString projectName() const;

private:
    void saveTo(const std::filesystem::path& path, const std::function<void()>& saved);

    Workspace& m_workspace;
    QWidget* m_window;
    FileFollower m_follower{m_workspace};
    Recovery m_recovery;
};

} // namespace plumbline
