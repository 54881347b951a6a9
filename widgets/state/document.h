#pragma once

#include "core/project/merge.h"

#include <QObject>
#include <QUndoStack>

#include <filesystem>
#include <functional>

namespace plumbline {

/// The open project and its history. The project is a value, so undoing an edit puts back a snapshot.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    bool isOpen() const { return m_open; }
    /// Empty while nothing is open. References into it last until the next change.
    const Project& project() const { return *m_project; }
    /// What a job takes with it.
    Shared<Project> snapshot() const { return m_project; }
    /// Empty until the project has been saved.
    const std::filesystem::path& path() const { return m_path; }
    /// Whether closing would lose work.
    bool isModified() const { return m_open && !m_project.isSameObject(m_saved); }
    /// The project as its file last held it.
    Baseline baseline() const { return {m_saved, m_revision}; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Replaces whatever is open. The project counts as unmodified.
    void open(Project project, std::filesystem::path path = {}, std::string revision = {});
    void close();
    /// Changes a copy of the project, which then takes its place. If `change` throws, nothing has changed.
    void edit(const QString& label, const std::function<void(Project&)>& change);
    /// Puts a copy that applyEdit() has changed elsewhere in the place of the project.
    void commit(const QString& label, Project edited);
    /// Notes that a snapshot is safe in a file. Edits made since it was taken remain unsaved.
    void markSaved(const Shared<Project>& saved, std::filesystem::path path, std::string revision = {});
    /// Takes over a project that was saved with another program's changes merged in. The history ends here,
    /// since its snapshots lack those changes.
    void adoptMerged(const Baseline& merged);

signals:
    /// A project was opened or closed. changed() follows.
    void replaced();
    void changed();
    /// path() or isModified() may differ.
    void statusChanged();

private:
    class Edit;

    void replace(Project project, std::filesystem::path path, bool open);
    void setProject(const Shared<Project>& project);

    Shared<Project> m_project;
    Shared<Project> m_saved;
    std::filesystem::path m_path;
    std::string m_revision;
    bool m_open = false;
    int m_runsMade = 0; ///< Survives undoing, so that no id is used twice.
    QUndoStack m_undoStack;
};

} // namespace plumbline
