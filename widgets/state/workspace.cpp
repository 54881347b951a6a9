#include "widgets/state/workspace.h"

#include "core/project/edits.h"
#include "core/study/recipe_file.h"
#include "widgets/state/lookout.h"

#include <algorithm>

namespace plumbline {

Workspace::Workspace() {
    connect(&m_document, &Document::replaced, this, &Workspace::startAfresh);
    connect(&m_document, &Document::changed, this, &Workspace::keepSelectionValid);
    connect(&m_jobs, &JobQueue::failed, this,
            [this](const Message& failure) { emit notify(Severity::Error, failure); });
    m_lookout = std::make_unique<Lookout>(*this);
}

Workspace::~Workspace() = default;

PointFamily Workspace::family() const {
    const Point* selected = point();
    return selected != nullptr ? selected->family() : PointFamily{};
}

const StoredRun* Workspace::currentRun() const {
    return findRun(m_selection.currentRun());
}

std::vector<StoredRun> Workspace::tickedRuns() const {
    std::vector<StoredRun> runs;
    for (const std::string& id : m_selection.tickedRuns()) {
        if (const StoredRun* run = findRun(id)) {
            runs.push_back(*run);
        }
    }
    return runs;
}

bool Workspace::edit(const QString& label, const std::function<void(Project&)>& change) {
    try {
        m_document.edit(label, change);
        return true;
    } catch (const Error& error) {
        emit notify(Severity::Error, error.message());
        return false;
    }
}

void Workspace::queueEdit(const QString& label, const std::function<void(Project&)>& change,
                          JobOptions options, const std::function<void()>& done) {
    options.title = verbatim(label);
    options.lane = Lane::File;
    m_jobs.submit(
        options,
        [before = snapshot(), change](const Progress& /*progress*/) {
            Project edited = *before;
            applyEdit(edited, change);
            return edited;
        },
        [=, this, before = snapshot()](Project edited) {
            if (!snapshot().isSameObject(before)) {
                queueEdit(label, change, options, done);
                return;
            }
            m_document.commit(label, std::move(edited));
            if (done) {
                done();
            }
        });
}

const StoredRun* Workspace::findRun(const std::string& id) const {
    const auto found = std::ranges::find(project().runs, id, &StoredRun::id);
    return found == project().runs.end() ? nullptr : &*found;
}

void Workspace::startAfresh() {
    m_jobs.cancelAll();
    m_cache = std::make_shared<StageCache>();
    m_selection.setPoint({});
    m_selection.setWindow({});
    m_selection.setCurrentRun({});
    m_selection.setTickedRuns({});
    m_selection.setDraft({.recipe = builtInRecipes().front()});
}

void Workspace::keepSelectionValid() {
    if (point() == nullptr) {
        m_selection.setPoint(record().points.empty() ? std::string() : record().points.front().name);
    }
    if (currentRun() == nullptr) {
        m_selection.setCurrentRun(project().runs.empty() ? std::string() : project().runs.back().id);
    }
    std::vector<std::string> ticked = m_selection.tickedRuns();
    std::erase_if(ticked, [this](const std::string& id) { return findRun(id) == nullptr; });
    m_selection.setTickedRuns(ticked);

    RunRequest draft = m_selection.draft();
    if (std::erase_if(draft.targets, [this](const std::string& name) { return !record().findPoint(name); }) >
        0) {
        m_selection.setDraft(std::move(draft));
    }
}

} // namespace plumbline
