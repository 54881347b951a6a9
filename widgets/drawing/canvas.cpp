#include "widgets/drawing/canvas.h"

#include "widgets/drawing/annotations.h"
#include "widgets/drawing/axes.h"
#include "widgets/drawing/captions.h"
#include "widgets/drawing/marks.h"

namespace plumbline {
namespace {

constexpr const char* insetLayer = "insets";

bool isSameAxis(const Axis& one, const Axis& other) {
    return one.scale == other.scale &&
           (one.scale == Scale::Calendar || (one.title == other.title && one.categories == other.categories &&
                                             one.from == other.from && one.to == other.to));
}

/// Room for the headings, and for half of the last tick's label.
QMargins leastMargins(const PanelArea& area) {
    const Scale scale = area.panel->x.scale;
    return {0, headroomOf(area), scale == Scale::Hidden ? 0 : scale == Scale::Calendar ? 24 : 12, 2};
}

/// Puts the titles of one column's y axes in one line, however wide their numbers are.
void alignTitles(const std::vector<PanelArea>& areas, std::size_t columns) {
    std::vector<int> widest(columns);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        widest[i % columns] = std::max(widest[i % columns], tickLabelWidth(areas[i].y()));
    }
    for (std::size_t i = 0; i < areas.size(); ++i) {
        areas[i].y().setLabelPadding(4 + widest[i % columns] - tickLabelWidth(areas[i].y()));
    }
}

/// Shares the height among the plotting areas themselves, so that long labels do not squeeze the last one.
void balanceRows(const std::vector<PanelArea>& areas, int columns) {
    double room = 0;
    double shares = 0;
    for (std::size_t i = 0; i < areas.size(); i += columns) {
        room += areas[i].rect->height();
        shares += areas[i].panel->height;
    }
    for (std::size_t i = 0; i < areas.size(); i += columns) {
        const QCPAxisRect& rect = *areas[i].rect;
        const double plotted = std::max(1.0, room * areas[i].panel->height / shares);
        static_cast<QCPLayoutGrid*>(rect.layout())
            ->setRowStretchFactor(static_cast<int>(i) / columns,
                                  plotted + rect.margins().top() + rect.margins().bottom());
    }
}

/// Widens the margins until a unit is as long on x as on y.
void equaliseScales(const PanelArea& area) {
    const QSizeF size = area.rect->size();
    const QSizeF fitted =
        QSizeF(area.x().range().size(), area.y().range().size()).scaled(size, Qt::KeepAspectRatio);
    const QSize spare = ((size - fitted) / 2).toSize();
    area.rect->setMinimumMargins(area.rect->margins() +
                                 QMargins(spare.width(), 0, spare.width(), 2 * spare.height()));
    area.x().ticker()->setTickCount(std::max(2, qRound(fitted.width()) / 75));
}

} // namespace

Canvas::Canvas(Look look, QWidget* parent) : QCustomPlot(parent), m_scene{.style = Style(look)} {
    setAutoAddPlottableToLegend(false);
    setPlottingHint(QCP::phFastPolylines);
    setPlottingHint(QCP::phCacheLabels, false);
    setPlottingHint(QCP::phImmediateRefresh, false);
    setLocale(QLocale::c());
    addLayer(insetLayer, layer("axes"));
    build();
}

Canvas::~Canvas() {
    clearPanels();
}

void Canvas::setFigure(Figure figure) {
    m_scene.figure = std::move(figure);
    m_scene.style = Style(m_scene.style.look(), m_scene.figure.font);
    build();
}

void Canvas::setLook(Look look) {
    if (look != m_scene.style.look()) {
        m_scene.style = Style(look, figure().font);
        build();
    }
}

void Canvas::setSelectedPoint(const std::string& name) {
    m_scene.selectedPoint = name;
    for (const Panel& panel : figure().panels) {
        if (std::ranges::any_of(panel.traces, [](const Trace& trace) { return !trace.points.empty(); })) {
            redraw();
        }
    }
}

void Canvas::setDays(DayRange days) {
    m_days = days;
    for (const PanelArea& area : m_areas) {
        if (area.panel->x.scale == Scale::Calendar && area.above == nullptr) {
            const double first = std::max<double>(days.first, area.wholeX.lower);
            const double last = std::min<double>(days.last, area.wholeX.upper);
            showRange(area, first < last ? QCPRange(first, last) : area.wholeX);
        }
    }
}

bool Canvas::showsPartOfCalendar() const {
    return std::ranges::any_of(m_areas, [](const PanelArea& area) {
        return area.panel->x.scale == Scale::Calendar && area.x().range() != area.wholeX;
    });
}

void Canvas::showRange(const PanelArea& area, QCPRange range) {
    for (const PanelArea& other : m_areas) {
        if (shareX(area, other)) {
            other.x().setRange(range);
            other.y().setRange(fittedY(*other.panel, range));
        }
    }
    redraw();
}

void Canvas::showEverything() {
    for (const PanelArea& area : m_areas) {
        if (area.above == nullptr) {
            showRange(area, area.wholeX);
        }
    }
}

void Canvas::moveGuides(const std::string& handle, double x) {
    for (Panel& panel : m_scene.figure.panels) {
        for (Guide& guide : panel.guides) {
            if (guide.handle == handle) {
                guide.x = x;
            }
        }
    }
    redraw();
}

void Canvas::moveMarkers(const std::string& point, QPointF place) {
    for (Panel& panel : m_scene.figure.panels) {
        for (Trace& trace : panel.traces) {
            if (const auto found = std::ranges::find(trace.points, point); found != trace.points.end()) {
                trace.x[found - trace.points.begin()] = place.x();
                trace.y[found - trace.points.begin()] = place.y();
            }
        }
    }
    redraw();
}

void Canvas::redraw() {
    if (isVisible()) {
        replot(rpQueuedReplot);
    }
}

void Canvas::showEvent(QShowEvent* /*event*/) {
    replot();
}

void Canvas::updateLayout() {
    for (const PanelArea& area : m_areas) {
        area.rect->setMinimumMargins(leastMargins(area));
    }
    QCustomPlot::updateLayout();
    // The text depends on the panels' sizes, which depend on the text. Two rounds settle it.
    for (int round = 0; round < 2; ++round) {
        for (const PanelArea& area : m_areas) {
            fitAxisText(area.x(), area.panel->x, !area.sharesWithBelow);
            fitAxisText(area.y(), area.panel->y, true);
        }
        alignTitles(m_areas, figure().columns);
        QCustomPlot::updateLayout();
        balanceRows(m_areas, figure().columns);
        QCustomPlot::updateLayout();
    }
    for (const PanelArea& area : m_areas) {
        if (area.panel->equalScales) {
            equaliseScales(area);
            QCustomPlot::updateLayout();
        }
    }
}

void Canvas::clearPanels() {
    clearPlottables();
    m_parts.clear();
    m_areas.clear();
    m_insets.clear();
    plotLayout()->clear();
}

void Canvas::build() {
    clearPanels();
    setBackground(m_scene.style.background());
    plotLayout()->setAutoMargins(QCP::msNone);
    plotLayout()->setMargins(m_scene.style.isForPaper() ? QMargins(2, 2, 2, 2) : QMargins(8, 7, 6, 4));
    plotLayout()->setRowSpacing(0);
    auto* grid = new QCPLayoutGrid;
    grid->setRowSpacing(0);
    plotLayout()->addElement(0, 0, new Caption(this, m_scene, Caption::Head));
    plotLayout()->addElement(1, 0, grid);
    plotLayout()->addElement(2, 0, new Caption(this, m_scene, Caption::Foot));

    for (std::size_t i = 0; i < figure().panels.size(); ++i) {
        addPanel(*grid, i);
    }
    for (PanelArea& area : m_areas) {
        for (const PanelArea& other : m_areas) {
            const bool hasSamples =
                std::ranges::any_of(other.panel->traces, [](const Trace& trace) { return !trace.x.empty(); });
            if (shareX(area, other) && hasSamples) {
                const QCPRange needed = fittedX(*other.panel);
                area.wholeX = area.wholeX.size() > 0 ? area.wholeX.expanded(needed) : needed;
            }
        }
        if (area.wholeX.size() == 0) {
            area.wholeX = fittedX(*area.panel);
        }
        addPaintings(area);
        for (const Panel& inset : area.panel->insets) {
            addInset(area, inset);
        }
    }
    showEverything();
    setDays(m_days);
    redraw();
}

void Canvas::addPanel(QCPLayoutGrid& grid, std::size_t index) {
    const Panel& panel = figure().panels[index];
    const int row = static_cast<int>(index) / figure().columns;
    const int column = static_cast<int>(index) % figure().columns;
    PanelArea area{.panel = &panel, .rect = new QCPAxisRect(this)};
    grid.addElement(row, column, area.rect);
    grid.setRowStretchFactor(row, panel.height);
    area.rect->setMinimumSize(10, 10);
    dressAxis(area.x(), panel.x, m_scene.style);
    dressAxis(area.y(), panel.y, m_scene.style);
    if (panel.equalScales && panel.y.scale == Scale::Hidden) {
        area.x().grid()->setVisible(false); // A polar diagram draws its own.
    }
    for (QCPAxis* axis : {&area.x(), &area.y()}) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
        axis->grid()->setVisible(axis->grid()->visible() && figure().grid);
    }

    QCPMarginGroup* margins = nullptr;
    if (row == 0) {
        margins = new QCPMarginGroup(this);
        m_parts.emplace_back(margins);
    } else {
        PanelArea& above = m_areas[index - figure().columns];
        margins = above.rect->marginGroup(QCP::msLeft);
        above.sharesWithBelow = isSameAxis(above.panel->x, panel.x);
        area.above = above.sharesWithBelow ? above.panel : nullptr;
    }
    area.rect->setMarginGroup(QCP::msLeft | QCP::msRight, margins);
    m_areas.push_back(area);
}

void Canvas::addInset(const PanelArea& host, const Panel& panel) {
    setCurrentLayer(insetLayer);
    const PanelArea& area = m_insets.emplace_back(PanelArea{.panel = &panel, .rect = new QCPAxisRect(this)});
    host.rect->insetLayout()->addElement(area.rect, QRectF(0.12, 0.01, 0.76, insetShare - 0.02));
    area.rect->setMinimumSize(10, 10);
    area.rect->setBackground(m_scene.style.background());
    dressAxis(area.x(), panel.x, m_scene.style);
    dressAxis(area.y(), panel.y, m_scene.style);
    area.x().setRange(fittedX(panel));
    area.y().setRange(fittedY(panel, area.x().range()));
    for (QCPAxis* axis : {&area.x(), &area.y()}) {
        axis->grid()->setVisible(false);
        axis->setTickLabelFont(m_scene.style.font(TextSize::Small));
        axis->ticker()->setTickCount(3);
    }
    for (const Trace& trace : panel.traces) {
        addLongLine(*this, area, trace, m_scene.style);
    }
    m_parts.push_back(
        std::make_unique<Painting>(this, insetLayer, area.rect, [this, &area](QPainter& painter) {
            for (const Trace& trace : area.panel->traces) {
                paintMarks(painter, m_scene, area, trace);
            }
            painter.setPen(m_scene.style.pen({Ink::Muted}, Stroke::Solid));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(area.rect->rect());
        }));
    setCurrentLayer("main");
}

void Canvas::addPaintings(const PanelArea& area) {
    const auto add = [&](const QString& layer, QCPAxisRect* clip, const auto& paint) {
        m_parts.push_back(
            std::make_unique<Painting>(this, layer, clip, [this, &area, kept = paint](QPainter& painter) {
                kept(painter, m_scene, area);
            }));
    };
    add("background", area.rect, paintSpans);
    if (const std::optional<Backdrop>& backdrop = area.panel->backdrop) {
        add("grid", area.rect,
            [&backdrop, image = m_backdrops.imageOf(*backdrop)](QPainter& painter, const Scene& /*scene*/,
                                                                const PanelArea& in) {
                paintBackdrop(painter, in, *backdrop, image);
            });
    }
    for (const Trace& trace : area.panel->traces) {
        addLongLine(*this, area, trace, m_scene.style);
        add("main", area.rect, [&trace](QPainter& painter, const Scene& scene, const PanelArea& in) {
            paintMarks(painter, scene, in, trace);
        });
    }
    add("main", area.rect, paintGuides);
    add("axes", nullptr, paintLabels);
    add("axes", nullptr, paintHeadings);
}

bool Canvas::shareX(const PanelArea& one, const PanelArea& other) const {
    const auto topOf = [this](const PanelArea* area) {
        while (area->above != nullptr) {
            area -= figure().columns;
        }
        return area;
    };
    return topOf(&one) == topOf(&other);
}

} // namespace plumbline
