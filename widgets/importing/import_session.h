#pragma once

#include "core/import/apply.h"
#include "core/import/question.h"
#include "widgets/state/workspace.h"

namespace plumbline {

/// One import, from reading the files to the edit of the document. Whenever a choice changes, it works out on
/// a worker what importing would do. Nothing touches the project until commit().
class ImportSession : public QObject {
    Q_OBJECT

public:
    /// Starts reading at once.
    ImportSession(Workspace& workspace, std::vector<Source> sources);
    ~ImportSession() override;

    const std::vector<Source>& sources() const { return m_sources; }
    const ReadOptions& options() const { return m_options; }
    /// Reads the files again. The choices made for columns stay with their names.
    void setOptions(ReadOptions options);
    void editPlan(const std::function<void(ImportPlan&)>& change);

    /// The job that is running, or null.
    const Job* job() const { return m_job.get(); }
    /// Empty until the files have been read, and as it was while they are read again.
    const FoundData& found() const { return *m_found; }
    const ImportPlan& plan() const { return m_plan; }

    /// What stands in the way of importing.
    struct Obstacle {
        Message message;
        std::optional<Question::Topic> topic; ///< Set if the user can answer it.
    };
    const std::optional<Obstacle>& obstacle() const { return m_obstacle; }
    /// What commit() would do; null while that is unknown, or there is an obstacle.
    const ImportReport* report() const { return m_outcome ? &m_outcome->report : nullptr; }

    /// Whether the files only add readings to series that the project knows, with nothing to look at or
    /// decide.
    bool isRoutine() const;
    /// One edit that can be undone. With no project open, it starts one. Needs a report().
    void commit(DamType damType);

signals:
    void changed();
    /// The user has cancelled the job elsewhere, or closed the project.
    void abandoned();

private:
    struct Outcome {
        Project project;
        ImportReport report;
    };

    template <class Work, class Done>
    void start(JobOptions options, Work work, Done done);
    void read();
    void takeFound(FoundData found);
    void preview();

    Workspace& m_workspace;
    std::vector<Source> m_sources;
    ReadOptions m_options;
    Shared<FoundData> m_found;
    bool m_reading = false; ///< What was found is not for the present options.
    ImportPlan m_plan;
    std::map<std::string, SeriesPlan> m_edits; ///< By the series' names.
    std::optional<Obstacle> m_obstacle;
    std::optional<Outcome> m_outcome;
    std::shared_ptr<Job> m_job;
};

} // namespace plumbline
