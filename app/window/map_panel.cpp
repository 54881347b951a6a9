#include "app/window/map_panel.h"

#include "core/figures/status_figures.h"
#include "core/figures/traces.h"
#include "widgets/common/figure_frame.h"
#include "widgets/drawing/style.h"
#include "widgets/state/lookout.h"

#include <QtWidgets>

namespace plumbline {
namespace {

QIcon markerIcon(Ink ink) {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(2, 2);
    Style(lookOf(QApplication::palette())).drawMarker(painter, {8, 8}, 4.4, ink);
    painter.end();
    return picture;
}

/// Null unless the statuses are to be shown.
std::shared_ptr<const Lookout::Checked> shownCheck(Workspace& workspace) {
    return workspace.lookout().isShown() ? workspace.lookout().latest() : nullptr;
}

} // namespace

MapPanel::MapPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_alarm(new QPushButton),
      m_map(new FigureFrame(workspace)),
      m_search(new QLineEdit),
      m_list(new QTreeWidget) {
    m_alarm->setObjectName("alarm");
    m_alarm->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_alarm->hide();
    m_map->setObjectName("map");
    m_map->setCompact();

    m_search->setObjectName("pointSearch");
    m_search->setPlaceholderText(tr("Find a point"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("pointList");
    m_list->setProperty("role", "card");
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setMinimumHeight(90);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 8, 0);
    column->addWidget(m_alarm);
    column->addWidget(m_map, 100);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);

    connect(&workspace.document(), &Document::replaced, m_search, &QLineEdit::clear);
    connect(&workspace.document(), &Document::changed, this, [this] {
        fillList();
        drawMap();
    });
    connect(&workspace.lookout(), &Lookout::changed, this, [this] {
        showAlarm();
        fillList();
        drawMap();
    });
    connect(m_alarm, &QPushButton::clicked, this, [this] { emit m_workspace.pageRequested("watch"); });
    connect(&workspace.selection(), &Selection::pointChanged, this, [this] {
        showSelectedPoint();
        if (m_workspace.family() != m_mappedFamily) {
            drawMap();
        }
    });
    connect(m_search, &QLineEdit::textChanged, this, &MapPanel::filterList);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (QTreeWidgetItem* first = *QTreeWidgetItemIterator(m_list, QTreeWidgetItemIterator::NotHidden)) {
            m_list->setCurrentItem(first);
        }
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr) {
            m_workspace.selection().setPoint(item->text(0).toStdString());
        }
    });
}

void MapPanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void MapPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        fillList();
    }
}

void MapPanel::resizeEvent(QResizeEvent* /*event*/) {
    // The map keeps its shape, and the list gives way when the jobs need room.
    m_map->setMaximumHeight(std::max(200, width() * 19 / 20));
}

void MapPanel::fillList() {
    const QSignalBlocker quiet(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    const bool oneFamily = m_workspace.record().families().size() == 1;
    const auto checked = shownCheck(m_workspace);
    std::map<std::pair<Ink::Role, int>, QIcon> icons;
    m_list->clear();
    for (const Point& point : m_workspace.record().points) {
        const Zones* zones = m_workspace.project().zonesOf(point.family());
        const int zone =
            zones != nullptr && zones->zoneOf.contains(point.name) ? zones->zoneOf.at(point.name) : 0;
        Ink ink = zone > 0 ? zoneInk(zone) : Ink{Ink::Muted};
        QString detail = zone > 0 ? tr("Zone %1").arg(zone) : QString();
        if (const Finding* finding = checked ? checked->findings.of(point.name) : nullptr) {
            ink = statusInk(finding->status);
            detail = translated(labelOf(finding->status));
        } else if (!oneFamily) {
            detail = translated(point.family().label(m_workspace.record().damType));
        }
        QIcon& icon = icons[{ink.role, ink.index}];
        icon = icon.isNull() ? markerIcon(ink) : icon;
        auto* item = new QTreeWidgetItem(m_list, {QString::fromStdString(point.name), detail});
        item->setIcon(0, icon);
        item->setForeground(1, QApplication::palette().placeholderText());
    }
    m_list->resizeColumnToContents(0);
    m_list->setColumnWidth(0, m_list->columnWidth(0) + 12);
    filterList();
    m_list->verticalScrollBar()->setValue(scrolled);
    showSelectedPoint();
}

void MapPanel::filterList() {
    const std::string wanted = nameKey(m_search->text().toStdString());
    for (QTreeWidgetItemIterator item(m_list); *item != nullptr; ++item) {
        const std::string text = nameKey(((*item)->text(0) + '|' + (*item)->text(1)).toStdString());
        (*item)->setHidden(!text.contains(wanted));
    }
}

void MapPanel::showSelectedPoint() {
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentItem(
        m_list->findItems(QString::fromStdString(m_workspace.selection().point()), Qt::MatchExactly)
            .value(0));
}

void MapPanel::drawMap() {
    m_mappedFamily = m_workspace.family();
    if (const auto checked = shownCheck(m_workspace)) {
        m_map->compute([checked, family = m_mappedFamily](const Progress&) {
            return statusMap(checked->project->record, family, checked->findings);
        });
    } else {
        m_map->compute("map");
    }
}

void MapPanel::showAlarm() {
    const auto checked = m_workspace.lookout().latest();
    const Verdict verdict = checked ? checked->findings.verdict() : Verdict::Normal;
    m_alarm->setVisible(verdict != Verdict::Normal && !m_workspace.lookout().isShown());
    if (verdict == Verdict::Normal) {
        return;
    }
    const Findings& findings = checked->findings;
    const QString state = verdict == Verdict::Alert
                              ? tr("Points in alert: %1").arg(findings.count(Status::Alert))
                              : tr("Some points are not being watched");
    m_alarm->setText(findings.verdictOnNews() == Verdict::Normal ? tr("%1, acknowledged").arg(state) : state);
    m_alarm->setIcon(markerIcon(statusInk(verdict == Verdict::Alert ? Status::Alert : Status::Stale)));
}

} // namespace plumbline
