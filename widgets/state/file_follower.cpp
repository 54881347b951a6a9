#include "widgets/state/file_follower.h"

#include "core/project/project_file.h"

#include <QTimer>

namespace plumbline {

struct FileFollower::Change {
    Shared<Project> mine;
    std::string known; ///< The revision that the document had.
    std::string found;
    std::optional<Baseline> theirs;
    std::optional<Merged> merged; ///< If the document had unsaved work.
    Message failure;
};

FileFollower::FileFollower(Workspace& workspace) : m_workspace(workspace) {
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &FileFollower::look);
    timer->start(std::chrono::seconds(3));
}

void FileFollower::look() {
    const Document& document = m_workspace.document();
    JobQueue& jobs = m_workspace.jobs();
    if (document.path().empty() || !jobs.pending(Lane::File).empty() ||
        std::ranges::contains(jobs.pending(Lane::View), m_job)) {
        return;
    }
    m_job = jobs.submit(
        {.lane = Lane::View, .owner = this},
        [path = document.path(), mine = document.snapshot(), baseline = document.baseline(),
         refused = m_refused](const Progress&) {
            Change change{mine, baseline.revision, "unreadable"};
            try {
                change.found = projectRevision(path);
                if (change.found.empty() || change.found == change.known || change.found == refused) {
                    return change;
                }
                change.theirs = loadBaseline(path);
                if (!mine.isSameObject(baseline.project)) {
                    change.merged =
                        mergeProjects(*baseline.project, *mine, *change.theirs->project, Side::Mine);
                }
            } catch (const Error& error) {
                change.failure = error.message();
            }
            return change;
        },
        [this](const Change& change) { take(change); });
}

void FileFollower::take(const Change& change) {
    Document& document = m_workspace.document();
    const bool isOvertaken = !document.snapshot().isSameObject(change.mine) ||
                             document.baseline().revision != change.known ||
                             !m_workspace.jobs().pending(Lane::File).empty();
    if (isOvertaken || change.found == m_refused || (!change.theirs && change.failure.empty())) {
        return;
    }
    if (!change.failure.empty() || (change.merged && !change.merged->collisions.empty())) {
        m_refused = change.found;
        emit m_workspace.notify(
            Severity::Warning,
            !change.failure.empty()
                ? Message::tr("The project's file cannot be read now, so this window may be out of date. %1")
                      .arg(change.failure)
                : Message::tr("This window is out of date: another program has changed the project's file, "
                              "and some of the "
                              "same things as you have. Save, to settle that and see the new readings."));
        return;
    }
    m_refused.clear();
    document.adoptMerged(*change.theirs);
    if (change.merged) {
        m_workspace.edit(tr("Keep unsaved work"),
                         [&](Project& project) { project = change.merged->project; });
    }
    emit m_workspace.notify(
        Severity::Note,
        Message::tr("Another program has changed the project's file. This window now shows its changes."));
}

} // namespace plumbline
