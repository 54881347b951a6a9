#pragma once

#include "core/project/project.h"
#include "core/watch/findings.h"

#include <QObject>

namespace plumbline {

class Workspace;

/// Keeps the findings of the open project up to date with its edits and with the clock, whatever page is
/// showing. The Watch page and the map show them.
class Lookout : public QObject {
    Q_OBJECT

public:
    struct Checked {
        Shared<Project> project;
        Findings findings;
    };

    explicit Lookout(Workspace& workspace);

    /// Null while the project has neither a model nor a limit, and until its first check has ended.
    std::shared_ptr<const Checked> latest() const { return m_latest; }
    /// Why the last check could not be made; empty if it was.
    const Message& failure() const { return m_failure; }

    /// The day that is judged.
    Day day() const;
    bool looksBack() const { return m_chosenDay.has_value(); }
    /// Looks at another day than the present, until new readings come. With nothing, returns to the present.
    void chooseDay(std::optional<Day> day);
    /// Checks again if the day has changed. A timer calls it.
    void followClock();

    /// Whether the findings are on the screen, so that the map shows them too.
    bool isShown() const { return m_isShown; }
    void setShown(bool shown);

signals:
    void changed();

private:
    void followDocument();
    void startCheck();
    void take(std::shared_ptr<const Checked> checked);

    Workspace& m_workspace;
    std::shared_ptr<const Checked> m_latest;
    Message m_failure;
    std::optional<Day> m_chosenDay;
    Day m_startedFor = 0;
    std::size_t m_readingCount = 0;
    bool m_isShown = false;
};

} // namespace plumbline
