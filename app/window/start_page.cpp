#include "app/window/start_page.h"

#include "app/window/project_commands.h"
#include "app/window/recent_projects.h"
#include "app/window/theme.h"
#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {
namespace {

QPushButton* startTile(const QString& icon, const QString& title, const QString& text,
                       const std::function<void()>& action) {
    auto* tile = new QPushButton;
    tile->setObjectName(icon);
    tile->setProperty("role", "tile");
    tile->setAccessibleName(title);
    tile->setCursor(Qt::PointingHandCursor);
    tile->setFixedSize(250, 100 + 5 * tile->fontMetrics().height());
    auto* picture = new QLabel;
    picture->setPixmap(tintedIcon(icon, QColor(0x2b86c5)).pixmap(48));
    auto* column = new QVBoxLayout(tile);
    column->setContentsMargins(18, 18, 18, 12);
    column->setSpacing(8);
    for (QLabel* label : {picture, headingLabel(title), noteLabel(text)}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        column->addWidget(label);
    }
    column->addStretch();
    QObject::connect(tile, &QPushButton::clicked, tile, action);
    return tile;
}

} // namespace

StartPage::StartPage(Workspace& workspace, ProjectCommands& commands, QWidget* parent)
    : QWidget(parent),
      m_recent(new QTreeWidget),
      m_noneRecent(noteLabel(tr("Projects that you save will be listed here."))) {
    QLabel* name = plainLabel(QStringLiteral("Plumbline"));
    QFont large = name->font();
    large.setPixelSize(30);
    name->setFont(large);

    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(14);
    tiles->addWidget(
        startTile("import", tr("Import my data"),
                  tr("Readings in a spreadsheet or a logger's file. You see a preview and confirm "
                     "each column. You can also drop the file on this window."),
                  [&workspace] { emit workspace.importRequested(); }));
    tiles->addWidget(startTile(
        "arch", tr("Example: arch dam"),
        tr("A simulated arch of 305 m, with 29 points on six plumb lines, read daily for five years."),
        [&commands] { commands.openExample(DamType::Arch); }));
    tiles->addWidget(
        startTile("gravity", tr("Example: gravity dam"),
                  tr("A simulated gravity dam of 107 m, with 13 points, read daily for four years."),
                  [&commands] { commands.openExample(DamType::Gravity); }));

    auto* open = new QPushButton(tr("Open a project…"));
    auto* recentHeading = new QHBoxLayout;
    recentHeading->addWidget(headingLabel(tr("Recent projects")), 1);
    recentHeading->addWidget(open);
    m_recent->setObjectName("recentProjects");
    m_recent->setProperty("role", "card");
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setTextElideMode(Qt::ElideMiddle);

    auto* column = new QVBoxLayout;
    column->addWidget(name);
    column->addWidget(
        noteLabel(tr("Which points move together, what drives them, and is this week's reading normal?")));
    column->addSpacing(22);
    column->addLayout(tiles);
    column->addSpacing(22);
    column->addLayout(recentHeading);
    column->addWidget(m_noneRecent);
    column->addWidget(m_recent);
    auto* grid = new QGridLayout(this);
    grid->addLayout(column, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(2, 3);

    connect(open, &QPushButton::clicked, &commands, &ProjectCommands::askToOpen);
    connect(m_recent, &QTreeWidget::itemActivated, this,
            [&commands](const QTreeWidgetItem* item) { commands.open(item->text(1)); });
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    m_recent->clear();
    for (const QString& path : recentProjects()) {
        auto* item = new QTreeWidgetItem(
            m_recent, {QFileInfo(path).completeBaseName(), QDir::toNativeSeparators(path)});
        item->setForeground(1, palette().placeholderText());
        item->setSizeHint(0, {220, fontMetrics().height() + 8});
    }
    m_recent->resizeColumnToContents(0);
    m_recent->setFixedHeight(m_recent->topLevelItemCount() * (fontMetrics().height() + 8) + 4);
    m_recent->setVisible(m_recent->topLevelItemCount() > 0);
    m_noneRecent->setVisible(m_recent->topLevelItemCount() == 0);
}

} // namespace plumbline
