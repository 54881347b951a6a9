#pragma once

#include "widgets/drawing/backdrop.h"
#include "widgets/drawing/scene.h"

#include <list>

namespace plumbline {

/// Lays a Figure out on QCustomPlot. The screen and every export draw through this one class.
class Canvas : public QCustomPlot {
public:
    explicit Canvas(Look look, QWidget* parent = nullptr);
    ~Canvas() override;

    const Figure& figure() const { return m_scene.figure; }
    void setFigure(Figure figure);
    void setLook(Look look);
    /// Rings the markers that stand for this measuring point.
    void setSelectedPoint(const std::string& name);
    /// The days that calendar axes show. A window that holds none of a figure's days shows them all.
    void setDays(DayRange days);
    /// Whether those days leave some of the figure out.
    bool showsPartOfCalendar() const;
    /// One for each panel, in order.
    const std::vector<PanelArea>& areas() const { return m_areas; }

protected:
    /// Shows a range of x in a panel and in those that share its axis, each with its y fitted to it.
    void showRange(const PanelArea& area, QCPRange range);
    void showEverything();
    /// For dragging. A guide moves in every panel that has its handle.
    void moveGuides(const std::string& handle, double x);
    /// For dragging: moves the markers that stand for a measuring point.
    void moveMarkers(const std::string& point, QPointF place);

private:
    /// Soon; but a hidden canvas waits until it is shown.
    void redraw();
    void showEvent(QShowEvent* event) override;
    void updateLayout() override;
    void clearPanels();
    void build();
    void addPanel(QCPLayoutGrid& grid, std::size_t index);
    void addInset(const PanelArea& host, const Panel& panel);
    void addPaintings(const PanelArea& area);
    bool shareX(const PanelArea& one, const PanelArea& other) const;

    Scene m_scene;
    BackdropCache m_backdrops;
    DayRange m_days;
    std::vector<PanelArea> m_areas;
    std::list<PanelArea> m_insets;
    std::vector<std::unique_ptr<QObject>> m_parts; ///< Paintings and margin groups.
};

} // namespace plumbline
