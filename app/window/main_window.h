#pragma once

#include "app/window/project_commands.h"
#include "widgets/pages/pages.h"

#include <QMainWindow>

class QActionGroup;

namespace plumbline {

class ManualWindow;
class MapPanel;
class MessageBar;

/// The rail of steps, the pages and the docks, wired to one Workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    ProjectCommands& commands() { return m_commands; }
    /// `name` is a PageEntry's. Returns the page, or null if there is none of that name.
    Page* showPage(const QString& name);

private:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    void addRail();
    void addDocks();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    /// Enables an action only while a project is open.
    QAction* needingProject(QAction* action);
    /// Starts the program afresh on the same project, once the user's work is safe.
    void restart();
    /// `address` is as for ManualView::open().
    void showManual(const QString& address);
    void stepPoint(int step);
    void followDocument();
    void updateTitle();

    Workspace m_workspace;
    ProjectCommands m_commands;
    MessageBar* m_messages;
    QStackedWidget* m_stack;
    QToolBar* m_rail;
    QActionGroup* m_steps;
    MapPanel* m_map;
    ManualWindow* m_manual = nullptr;
    QList<QDockWidget*> m_docks;
    std::map<QString, Page*> m_pages;
};

} // namespace plumbline
