#pragma once

#include "widgets/state/workspace.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace plumbline {

/// Keeps a copy of unsaved edits and finished runs on disk, and finds the copies that a crash has left
/// behind.
///
/// Each window holds a lock beside its copy. A copy whose lock is free belongs to a window that has died.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Copies are kept in `folder`, which is made when first needed.
    Recovery(Workspace& workspace, QString folder);
    /// Removes the copy, unless the document still has unsaved work.
    ~Recovery() override;

    struct Abandoned {
        QString file;
        QDateTime written;
    };
    /// The latest first.
    std::vector<Abandoned> abandoned() const;
    /// Opens the work as it was, still unsaved. Its copy is removed once this window has one of its own.
    void recover(const Abandoned& work);
    static void discard(const Abandoned& work);

    /// Brings the copy up to date now, and waits for that.
    void flush();

private:
    void schedule();
    void update();

    Workspace& m_workspace;
    QString m_folder;
    QString m_file;
    QLockFile m_lock;
    QTimer m_timer;
    std::optional<Abandoned> m_recovered;
    std::atomic<bool> m_failed = false;
    QThreadPool m_writer; ///< One thread, so that writing and removing keep their order.
};

} // namespace plumbline
