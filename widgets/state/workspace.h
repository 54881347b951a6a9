#pragma once

#include "core/study/stage_cache.h"
#include "widgets/state/document.h"
#include "widgets/state/job_queue.h"
#include "widgets/state/selection.h"
#include "widgets/state/text.h"

namespace plumbline {

class Lookout;

enum class Severity { Note, Warning, Error };

/// Everything that pages share. Opening or closing a project cancels its jobs and resets the selection.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    Document& document() { return m_document; }
    Selection& selection() { return m_selection; }
    JobQueue& jobs() { return m_jobs; }
    Lookout& lookout() { return *m_lookout; }
    /// Jobs take a copy of the pointer.
    std::shared_ptr<StageCache> cache() const { return m_cache; }

    const Project& project() const { return m_document.project(); }
    const Record& record() const { return project().record; }
    Shared<Project> snapshot() const { return m_document.snapshot(); }

    /// Null only if the project has no points. Like all references into the project, it lasts until an edit.
    const Point* point() const { return record().findPoint(m_selection.point()); }
    /// The family of the selected point.
    PointFamily family() const;
    /// Null only if the project has no runs.
    const StoredRun* currentRun() const;
    std::vector<StoredRun> tickedRuns() const;

    /// Document::edit(), except that an Error goes to the window's message bar. Returns whether it worked.
    bool edit(const QString& label, const std::function<void(Project&)>& change);

    /// The same for a change that may take long. It is made on a worker, so it must own what it reads, and is
    /// made again if the project changes meanwhile. `done` is called once it has worked.
    void queueEdit(const QString& label, const std::function<void(Project&)>& change, JobOptions options = {},
                   const std::function<void()>& done = {});

signals:
    /// Emit these to ask something of the window.
    void notify(plumbline::Severity severity, const plumbline::Message& message);
    /// `name` is a PageEntry's, such as "models".
    void pageRequested(const QString& name);
    /// With no files, the user is asked for some.
    void importRequested(const QStringList& files = {});

private:
    const StoredRun* findRun(const std::string& id) const;
    void startAfresh();
    void keepSelectionValid();

    Document m_document;
    Selection m_selection;
    std::shared_ptr<StageCache> m_cache = std::make_shared<StageCache>();
    JobQueue m_jobs;
    std::unique_ptr<Lookout> m_lookout;
};

} // namespace plumbline
