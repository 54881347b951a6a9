#include "widgets/state/recovery.h"

#include "core/base/files.h"
#include "core/project/unsaved_work.h"

#include <QDir>
#include <QUuid>

namespace plumbline {

Recovery::Recovery(Workspace& workspace, QString folder)
    : m_workspace(workspace),
      m_folder(std::move(folder)),
      m_file(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".unsaved"),
      m_lock(m_file + ".lock") {
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &Recovery::update);
    connect(&workspace.document(), &Document::statusChanged, this, &Recovery::schedule);
}

Recovery::~Recovery() {
    flush();
}

std::vector<Recovery::Abandoned> Recovery::abandoned() const {
    std::vector<Abandoned> found;
    for (const QFileInfo& copy : QDir(m_folder).entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        lock.setStaleLockTime(1); // A living window also holds the system's lock on the file.
        if (lock.tryLock()) {
            found.push_back({copy.filePath(), copy.lastModified()});
        }
    }
    return found;
}

void Recovery::recover(const Abandoned& work) {
    m_workspace.jobs().submit(
        {.title = Message::tr("Recovering unsaved work"), .lane = Lane::File, .owner = this},
        [file = toPath(work.file)](const Progress&) { return readUnsavedWork(file); },
        [this, work](const UnsavedWork& unsaved) {
            Document& document = m_workspace.document();
            document.open(*unsaved.baseline.project, toPath(QString::fromStdString(unsaved.path)),
                          unsaved.baseline.revision);
            document.edit(tr("Recover unsaved work"), [&](Project& project) { project = *unsaved.project; });
            m_recovered = work;
            update();
        });
}

void Recovery::discard(const Abandoned& work) {
    QFile::remove(work.file);
}

void Recovery::flush() {
    update();
    m_writer.waitForDone();
}

void Recovery::schedule() {
    if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Recovery::update() {
    m_timer.stop();
    const Document& document = m_workspace.document();
    m_writer.clear();
    if (!document.isModified()) {
        m_writer.start([file = m_file] { QFile::remove(file); });
        return;
    }
    if (!m_lock.isLocked()) {
        QDir().mkpath(m_folder);
        m_lock.tryLock();
    }
    const std::filesystem::path path =
        document.path().empty() ? document.path() : std::filesystem::absolute(document.path());
    m_writer.start([this, work = UnsavedWork{document.snapshot(), document.baseline(), pathText(path)},
                    recovered = m_recovered] {
        try {
            writeUnsavedWork(work, toPath(m_file));
            m_failed = false;
            if (recovered) {
                discard(*recovered);
            }
        } catch (const std::exception&) {
            if (!m_failed.exchange(true)) {
                const Message warning =
                    Message::tr("Unsaved work would not survive a crash. %1").arg(describeCurrentException());
                QMetaObject::invokeMethod(
                    this, [this, warning] { emit m_workspace.notify(Severity::Warning, warning); });
            }
        }
    });
}

} // namespace plumbline
