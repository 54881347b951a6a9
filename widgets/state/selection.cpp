#include "widgets/state/selection.h"

#include <utility>

namespace plumbline {

void Selection::setPoint(const std::string& name) {
    if (m_point != name) {
        m_point = name;
        emit pointChanged();
    }
}

void Selection::setWindow(DayRange window) {
    if (std::exchange(m_window, window) != window) {
        emit windowChanged();
    }
}

void Selection::setCurrentRun(const std::string& id) {
    if (m_currentRun != id) {
        m_currentRun = id;
        emit runsChanged();
    }
}

void Selection::setTickedRuns(const std::vector<std::string>& ids) {
    if (m_tickedRuns != ids) {
        m_tickedRuns = ids;
        emit runsChanged();
    }
}

void Selection::setDraft(RunRequest draft) {
    m_draft = std::move(draft);
    emit draftChanged();
}

} // namespace plumbline
