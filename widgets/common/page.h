#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QHBoxLayout;
class QPushButton;
class QStackedWidget;

namespace plumbline {

class EmptyState;
class MessageBar;

/// One step of the workflow: a row of controls, a body and a message bar. DataPage is the pattern.
///
/// A page builds its widgets in its constructor and fills them in refresh(). It keeps no copy of the project:
/// a control edits the workspace, and refresh() then shows the result, as it does after an undo.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Workspace& workspace);

    /// Asks for refresh(): soon if the page is showing, otherwise when it next is. A change of the project,
    /// the point or the chosen runs does this by itself. Connect any other cause to it.
    void invalidate();

protected:
    /// Called only if the project has points. An Error that it throws is shown in place of the body.
    virtual void refresh() = 0;

    Workspace& workspace() const { return m_workspace; }
    MessageBar& messages() const { return *m_messages; }

    void setBody(QWidget* body);
    /// Adds a setting to the left of the top row. The tip explains it in an engineer's words.
    void addControl(const QString& label, QWidget* control, const QString& tip);
    /// Adds a button to the right of the top row.
    QPushButton* addButton(QPushButton* button, const QString& tip, const std::function<void()>& action);
    /// Shows this in place of the body, until the next refresh().
    void showEmpty(const QString& text, const QString& button = {}, std::function<void()> action = {});

    void showEvent(QShowEvent* event) override;

private:
    void refreshIfStale();

    Workspace& m_workspace;
    QHBoxLayout* m_controls;
    QHBoxLayout* m_buttons;
    MessageBar* m_messages;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    bool m_stale = true;
    bool m_emptied = false;
};

} // namespace plumbline
