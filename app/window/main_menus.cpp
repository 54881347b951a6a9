#include "app/window/language_menu.h"
#include "app/window/main_window.h"
#include "app/window/manual_window.h"
#include "app/window/map_panel.h"
#include "app/window/recent_projects.h"
#include "app/window/theme.h"
#include "core/base/version.h"
#include "widgets/common/message_bar.h"
#include "widgets/importing/import_commands.h"

#include <QtWidgets>

namespace plumbline {

void MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, &m_commands, &ProjectCommands::askToOpen);
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentProjects()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { m_commands.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = file->addMenu(tr("Open an &example"));
    examples->addAction(tr("&Arch dam"), this, [this] { m_commands.openExample(DamType::Arch); });
    examples->addAction(tr("&Gravity dam"), this, [this] { m_commands.openExample(DamType::Gravity); });
    file->addSeparator();
    file->addAction(tr("&Import readings…"), Qt::CTRL | Qt::Key_I, this,
                    [this] { emit m_workspace.importRequested(); });
    file->addAction(tr("&Paste readings"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                    [this] { importClipboard(m_workspace, this); });
    needingProject(file->addAction(tr("Import a &list of points…"), this,
                                   [this] { importPointList(m_workspace, this); }));
    file->addSeparator();
    needingProject(file->addAction(tr("&Save"), QKeySequence::Save, this, [this] { m_commands.save(); }));
    needingProject(file->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                   [this] { m_commands.saveAs(); }));
    needingProject(
        file->addAction(tr("&Close project"), Qt::CTRL | Qt::Key_W, &m_commands, &ProjectCommands::close));
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    const QUndoStack& history = m_workspace.document().undoStack();
    edit->addActions({history.createUndoAction(this), history.createRedoAction(this)});
    edit->actions().front()->setShortcuts(QKeySequence::Undo);
    edit->actions().back()->setShortcuts(QKeySequence::Redo);
    edit->addSeparator();
    needingProject(edit->addAction(tr("&Find a point"), QKeySequence::Find, this, [this] {
        m_docks.front()->show();
        m_map->focusSearch();
    }));
    needingProject(
        edit->addAction(tr("&Next point"), Qt::ALT | Qt::Key_Right, this, [this] { stepPoint(1); }));
    needingProject(
        edit->addAction(tr("&Previous point"), Qt::ALT | Qt::Key_Left, this, [this] { stepPoint(-1); }));
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_steps->actions());
    view->addSeparator();
    needingProject(view->addAction(tr("&Whole record"), Qt::CTRL | Qt::Key_0, this,
                                   [this] { m_workspace.selection().setWindow({}); }));
    needingProject(view->addAction(tr("&Last year"), this, [this] {
        if (const std::optional<DayRange> span = m_workspace.record().span()) {
            m_workspace.selection().setWindow({span->last - 365, latestDay});
        }
    }));
    view->addSeparator();
    for (const QDockWidget* dock : m_docks) {
        view->addAction(needingProject(dock->toggleViewAction()));
    }
    view->addSeparator();
    QMenu* themes = view->addMenu(tr("&Theme"));
    auto* choice = new QActionGroup(this);
    for (const auto& entry : enumNames<Theme>()) {
        QAction* action = themes->addAction(translated(entry.label), this, [theme = entry.value] {
            storeTheme(theme);
            applyTheme(theme);
        });
        action->setCheckable(true);
        action->setChecked(entry.value == storedTheme());
        choice->addAction(action);
    }
    fillLanguageMenu(*view->addMenu(tr("&Language")), [this] {
        m_messages->say(Severity::Note, tr("The language changes when Plumbline next starts."));
        m_messages->offer(tr("Restart now"), [this] { restart(); });
    });
}

void MainWindow::showManual(const QString& address) {
    if (m_manual == nullptr) {
        m_manual = new ManualWindow(this);
    }
    m_manual->open(address);
}

void MainWindow::addHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("Help on this &page"), QKeySequence::HelpContents, this, [this] {
        const qsizetype step = m_steps->actions().indexOf(m_steps->checkedAction());
        showManual(m_workspace.document().isOpen() ? translated(pageEntries().at(step).manual)
                                                   : ManualWindow::contents());
    });
    help->addAction(tr("&Manual"), this, [this] { showManual(ManualWindow::contents()); });
    help->addSeparator();
    help->addAction(tr("&About Plumbline"), this, [this] {
        QMessageBox::about(
            this, tr("About Plumbline"),
            tr("Plumbline %1 is a workbench for dam-safety monitoring data. It is free software "
               "under the GNU General Public License, version 3, and comes with no warranty.")
                .arg(QString::fromUtf8(version())));
    });
    help->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

} // namespace plumbline
