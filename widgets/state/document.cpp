#include "widgets/state/document.h"

#include "core/project/edits.h"

namespace plumbline {

class Document::Edit : public QUndoCommand {
public:
    Edit(const QString& label, Document& document, Project after)
        : QUndoCommand(label),
          m_document(document),
          m_before(document.m_project),
          m_after(std::move(after)) {}

    void undo() override { m_document.setProject(m_before); }
    void redo() override { m_document.setProject(m_after); }

private:
    Document& m_document;
    Shared<Project> m_before;
    Shared<Project> m_after;
};

Document::Document() {
    m_undoStack.setUndoLimit(200);
}

void Document::open(Project project, std::filesystem::path path, std::string revision) {
    m_revision = std::move(revision);
    replace(std::move(project), std::move(path), true);
}

void Document::close() {
    replace({}, {}, false);
}

void Document::edit(const QString& label, const std::function<void(Project&)>& change) {
    Project edited = project();
    edited.runsMade = std::max(edited.runsMade, m_runsMade);
    applyEdit(edited, change);
    commit(label, std::move(edited));
}

void Document::commit(const QString& label, Project edited) {
    m_runsMade = std::max(m_runsMade, edited.runsMade);
    m_undoStack.push(new Edit(label, *this, std::move(edited)));
}

void Document::adoptMerged(const Baseline& merged) {
    m_undoStack.clear();
    m_saved = merged.project;
    m_revision = merged.revision;
    setProject(merged.project);
}

void Document::markSaved(const Shared<Project>& saved, std::filesystem::path path, std::string revision) {
    m_revision = std::move(revision);
    m_saved = saved;
    m_path = std::move(path);
    emit statusChanged();
}

void Document::replace(Project project, std::filesystem::path path, bool open) {
    m_undoStack.clear();
    m_runsMade = project.runsMade;
    m_project = std::move(project);
    m_saved = m_project;
    m_path = std::move(path);
    m_open = open;
    emit replaced();
    emit changed();
    emit statusChanged();
}

void Document::setProject(const Shared<Project>& project) {
    m_project = project;
    emit changed();
    emit statusChanged();
}

} // namespace plumbline
