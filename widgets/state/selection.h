#pragma once

#include "core/study/run.h"

#include <QObject>

namespace plumbline {

/// What the user is looking at, shared by every page. None of it is saved or undone.
/// The Workspace keeps it valid: the point and the runs exist, or are empty because the project has none.
class Selection : public QObject {
    Q_OBJECT

public:
    /// The map and the zones show points of this point's kind.
    const std::string& point() const { return m_point; }
    void setPoint(const std::string& name);

    /// The days that calendar axes show; the whole calendar when they show everything.
    DayRange window() const { return m_window; }
    void setWindow(DayRange window);

    /// The id of the run that the Models page shows.
    const std::string& currentRun() const { return m_currentRun; }
    void setCurrentRun(const std::string& id);

    /// The ids of the runs that are compared.
    const std::vector<std::string>& tickedRuns() const { return m_tickedRuns; }
    void setTickedRuns(const std::vector<std::string>& ids);

    /// The run that is being prepared, which several pages edit.
    const RunRequest& draft() const { return m_draft; }
    void setDraft(RunRequest draft);

signals:
    void pointChanged();
    void windowChanged();
    /// The current run or the ticked ones.
    void runsChanged();
    void draftChanged();

private:
    std::string m_point;
    DayRange m_window;
    std::string m_currentRun;
    std::vector<std::string> m_tickedRuns;
    RunRequest m_draft;
};

} // namespace plumbline
