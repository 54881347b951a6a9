#include "app/window/project_commands.h"

#include "app/window/example_project.h"
#include "app/window/recent_projects.h"
#include "widgets/common/controls.h"
#include "widgets/state/storage.h"

#include <QtWidgets>

namespace plumbline {
namespace {

QString projectFilter() {
    return ProjectCommands::tr("Plumbline projects (*.plumb)");
}

int ask(QWidget* window, const QString& question, QMessageBox::StandardButtons answers) {
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), question,
                    answers | QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(answers.testFlag(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Cancel);
    return box.exec();
}

} // namespace

ProjectCommands::ProjectCommands(Workspace& workspace, QWidget* window)
    : m_workspace(workspace),
      m_window(window),
      m_recovery(workspace,
                 QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery") {
    connect(&workspace.document(), &Document::statusChanged, this, [&document = workspace.document()] {
        if (!document.path().empty() && !document.isModified()) {
            noteRecentProject(toQString(document.path()));
        }
    });
}

void ProjectCommands::askToOpen() {
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open project"), lastFolder(), projectFilter());
    if (!path.isEmpty()) {
        rememberFolderOf(path);
        open(path);
    }
}

void ProjectCommands::open(const QString& path) {
    leaveProject([this, path] { queueOpening(m_workspace, toPath(path)); });
}

void ProjectCommands::openExample(DamType type) {
    leaveProject([this, type] { queueExample(m_workspace, type); });
}

void ProjectCommands::save(const std::function<void()>& saved) {
    if (m_workspace.document().path().empty()) {
        saveAs(saved);
    } else {
        saveTo(m_workspace.document().path(), saved);
    }
}

void ProjectCommands::saveAs(const std::function<void()>& saved) {
    if (const auto path = askWhereToSave(m_window, tr("Save project"), projectName(), {projectFilter()})) {
        saveTo(*path, saved);
    }
}

void ProjectCommands::saveTo(const std::filesystem::path& path, const std::function<void()>& saved) {
    queueSaving(m_workspace, path, saved, [this](const std::vector<std::string>& collisions) {
        QMessageBox box(
            QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
            tr("Since you opened the project, another program has changed some of the things that you "
               "have changed. Whose version of those should stay? All other changes of both are kept."),
            QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, m_window);
        box.button(QMessageBox::Yes)->setText(tr("Keep &mine"));
        box.button(QMessageBox::No)->setText(tr("Keep &theirs"));
        box.setDefaultButton(QMessageBox::Cancel);
        box.setDetailedText(translated(Message::list(collisions)));
        const int answer = box.exec();
        return answer == QMessageBox::Cancel
                   ? std::nullopt
                   : std::optional(answer == QMessageBox::Yes ? Side::Mine : Side::Theirs);
    });
}

bool ProjectCommands::offerRecovery() {
    for (const Recovery::Abandoned& work : m_recovery.abandoned()) {
        QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(),
                        tr("Plumbline stopped with unsaved work from %1. Recover it?")
                            .arg(work.written.toString("yyyy-MM-dd HH:mm")),
                        QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, m_window);
        box.button(QMessageBox::Yes)->setText(tr("&Recover"));
        box.button(QMessageBox::Discard)->setText(tr("&Discard"));
        box.button(QMessageBox::Cancel)->setText(tr("&Later"));
        box.setDefaultButton(QMessageBox::Yes);
        const int answer = box.exec();
        if (answer == QMessageBox::Yes) {
            m_recovery.recover(work);
            return true;
        }
        if (answer == QMessageBox::Discard) {
            Recovery::discard(work);
        }
    }
    return false;
}

void ProjectCommands::close() {
    leaveProject([this] { m_workspace.document().close(); });
}

bool ProjectCommands::hasWorkAtStake() const {
    const JobQueue& jobs = m_workspace.jobs();
    return m_workspace.document().isModified() || !jobs.pending(Lane::Long).empty() ||
           !jobs.pending(Lane::File).empty();
}

void ProjectCommands::leaveProject(const std::function<void()>& proceed) {
    JobQueue& jobs = m_workspace.jobs();
    if (!jobs.pending(Lane::File).empty()) {
        // A file that is being written is finished first: this job's turn comes after it.
        jobs.submit(
            {.title = Message::tr("Finishing"), .lane = Lane::File, .owner = this},
            [](const Progress&) { return true; }, [this, proceed](bool) { leaveProject(proceed); });
        return;
    }
    if (!jobs.pending(Lane::Long).empty() &&
        ask(m_window, tr("A job is still running. Stop it and lose its result?"), QMessageBox::Yes) !=
            QMessageBox::Yes) {
        return;
    }
    const int answer = m_workspace.document().isModified()
                           ? ask(m_window, tr("Save the changes to %1?").arg(projectName()),
                                 QMessageBox::Save | QMessageBox::Discard)
                           : QMessageBox::Discard;
    if (answer == QMessageBox::Save) {
        // The user may go on working while it is saved, and is then asked again.
        save([this, proceed] { m_workspace.document().isModified() ? leaveProject(proceed) : proceed(); });
    } else if (answer == QMessageBox::Discard) {
        proceed();
    }
}

QString ProjectCommands::projectName() const {
    const std::filesystem::path& path = m_workspace.document().path();
    const QString name =
        path.empty() ? QString::fromStdString(m_workspace.record().name) : toQString(path.stem());
    return name.isEmpty() ? tr("Untitled") : name;
}

} // namespace plumbline
