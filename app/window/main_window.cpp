#include "app/window/main_window.h"

#include "app/window/jobs_panel.h"
#include "app/window/map_panel.h"
#include "app/window/start_page.h"
#include "app/window/theme.h"
#include "widgets/common/message_bar.h"
#include "widgets/importing/import_commands.h"

#include <QtWidgets>

namespace plumbline {
namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

/// On a small screen a page scrolls, and never pushes the window past the screen's edge.
QScrollArea* scrolling(QWidget* page) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    return scroller;
}

} // namespace

MainWindow::MainWindow()
    : m_commands(m_workspace, this),
      m_messages(new MessageBar),
      m_stack(new QStackedWidget),
      m_rail(new QToolBar(tr("Steps"))),
      m_steps(new QActionGroup(this)),
      m_map(new MapPanel(m_workspace)) {
    m_messages->setObjectName("windowMessages");
    m_stack->addWidget(scrolling(new StartPage(m_workspace, m_commands)));
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_stack, 1);
    column->addWidget(m_messages);
    setCentralWidget(centre);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    addRail();
    addDocks();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();

    connect(&m_workspace, &Workspace::pageRequested, this, &MainWindow::showPage);
    connect(&m_workspace, &Workspace::importRequested, this,
            [this](const QStringList& files) { importFiles(m_workspace, this, files); });
    connect(&m_workspace, &Workspace::notify, m_messages,
            qOverload<Severity, const Message&>(&MessageBar::say));
    connect(&m_workspace.document(), &Document::replaced, this, &MainWindow::followDocument);
    connect(&m_workspace.document(), &Document::statusChanged, this, &MainWindow::updateTitle);
    followDocument();
    updateTitle();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        constexpr QSize usual(1366, 768);
        const QSize room = screen()->availableSize() * 0.94; // The frame needs the rest.
        resize(usual.boundedTo(room));
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow() {
    // The widgets refer to the workspace, which goes before a parent would delete them.
    m_workspace.document().disconnect();
    m_workspace.document().undoStack().disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(m_docks);
    delete centralWidget();
}

Page* MainWindow::showPage(const QString& name) {
    const auto entry = std::ranges::find(pageEntries(), name, &PageEntry::name);
    if (entry == pageEntries().end() || !m_workspace.document().isOpen()) {
        return nullptr;
    }
    Page*& page = m_pages[name];
    if (page == nullptr) {
        page = entry->make(m_workspace);
        m_stack->addWidget(scrolling(page));
    }
    m_stack->setCurrentWidget(page->parentWidget()->parentWidget());
    m_steps->actions().at(entry - pageEntries().begin())->setChecked(true);
    return page;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    if (m_commands.hasWorkAtStake()) {
        event->ignore();
        m_commands.leaveProject([this] {
            m_workspace.document().close();
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    } else {
        m_workspace.document().close();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).empty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Questions wait until the drop is over, so that the program that it came from is not held up.
    QTimer::singleShot(0, this, [this, files = localFilesIn(*event->mimeData())] {
        if (files.size() == 1 && files.front().endsWith(".plumb", Qt::CaseInsensitive)) {
            m_commands.open(files.front());
        } else {
            emit m_workspace.importRequested(files);
        }
    });
}

void MainWindow::addRail() {
    m_rail->setObjectName("rail");
    m_rail->setMovable(false);
    m_rail->setIconSize({24, 24});
    m_rail->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    addToolBar(Qt::LeftToolBarArea, m_rail);
    for (int digit = Qt::Key_1; const PageEntry& entry : pageEntries()) {
        QAction* step = m_rail->addAction(tintedIcon(entry.name, QColor(0xdde6f0)), translated(entry.label),
                                          QKeySequence(Qt::CTRL | static_cast<Qt::Key>(digit++)), this,
                                          [this, &entry] { showPage(entry.name); });
        step->setCheckable(true);
        step->setToolTip(translated(entry.question));
        m_steps->addAction(needingProject(step));
        m_rail->widgetForAction(step)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
}

void MainWindow::addDocks() {
    const auto addDock = [this](const QString& title, QWidget* content) {
        auto* dock = new QDockWidget(title);
        dock->setWidget(content);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(Qt::RightDockWidgetArea, dock);
        m_docks << dock;
    };
    addDock(tr("Dam map"), m_map);
    addDock(tr("Jobs"), new JobsPanel(m_workspace.jobs()));
}

QAction* MainWindow::needingProject(QAction* action) {
    const Document& document = m_workspace.document();
    action->setEnabled(document.isOpen());
    connect(&document, &Document::replaced, action,
            [action, &document] { action->setEnabled(document.isOpen()); });
    return action;
}

void MainWindow::restart() {
    m_commands.leaveProject([this] {
        const QString project = toQString(m_workspace.document().path());
        m_workspace.document().close();
        // As it was called: in the portable archive, the running file is the loader.
        QProcess::startDetached(QCoreApplication::arguments().front(),
                                project.isEmpty() ? QStringList() : QStringList{project});
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::stepPoint(int step) {
    const std::vector<Point>& points = m_workspace.record().points;
    if (const Point* point = m_workspace.point()) {
        const auto count = std::ssize(points);
        m_workspace.selection().setPoint(points[(point - points.data() + step + count) % count].name);
    }
}

void MainWindow::followDocument() {
    const bool open = m_workspace.document().isOpen();
    m_messages->clear();
    m_rail->setVisible(open);
    for (QDockWidget* dock : m_docks) {
        dock->setVisible(open);
    }
    if (open) {
        resizeDocks({m_docks.front()}, {std::clamp(width() / 4, 240, 480)}, Qt::Horizontal);
        showPage(pageEntries().front().name);
    } else {
        m_stack->setCurrentIndex(0);
    }
}

void MainWindow::updateTitle() {
    const Document& document = m_workspace.document();
    setWindowTitle(document.isOpen() ? m_commands.projectName() + "[*]" : QString());
    setWindowModified(document.isModified());
}

} // namespace plumbline
