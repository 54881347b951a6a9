#include "widgets/drawing/marks.h"

#include "widgets/drawing/clipping.h"
#include "widgets/drawing/thinning.h"
#include "widgets/state/text.h"

#include <cmath>

namespace plumbline {
namespace {

constexpr double bandOpacity = 0.2;
constexpr double landmarkRadius = 2.6;
constexpr std::size_t manyDots = 400;
constexpr std::size_t mostAtFullWidth = 6000;

bool hasLine(const Trace& trace) {
    return trace.mark == Mark::Line || trace.mark == Mark::LineWithMarkers;
}

/// Lines over time can be long, so on screen QCustomPlot's graphs draw them.
bool isGraph(const Trace& trace, const PanelArea& area, const Style& style) {
    return hasLine(trace) && !style.isForPaper() &&
           (area.panel->x.scale == Scale::Calendar || trace.x.size() > 2000) &&
           std::ranges::is_sorted(trace.x);
}

QColor areaColour(Ink ink, const Style& style) {
    return style.colour(ink, ink.role == Ink::Concrete || ink.role == Ink::Ground ? 1 : bandOpacity);
}

class MarkPainter {
public:
    MarkPainter(QPainter& painter, const Scene& scene, const PanelArea& area, const Trace& trace)
        : m_painter(painter), m_scene(scene), m_style(scene.style), m_area(area), m_trace(trace) {}

    void markers() const {
        const double radius = markerRadius(m_trace, m_style);
        const bool many = m_trace.mark == Mark::Dots && m_trace.x.size() > manyDots;
        // A dot that another already covers is worth neither time nor room.
        const double cellSize = m_style.isForPaper() ? 0.8 * radius : radius;
        QSet<QPoint> covered;
        QPolygonF plainDots;
        for (std::size_t i = 0; i < m_trace.x.size(); ++i) {
            const QPointF centre = m_area.pixel(m_trace, i);
            if (!isDrawn(i) || !bounds().contains(centre)) {
                continue;
            }
            if (const QPoint cell = (centre / cellSize).toPoint(); many) {
                if (covered.contains(cell)) {
                    continue;
                }
                covered.insert(cell);
            }
            if (many && m_style.isForPaper() && m_trace.ink.index == 0 && !m_trace.ink.marker) {
                // A round end of a line takes a tenth of a circle's room in a file.
                plainDots << snapped(centre);
                if (shade(i).isValid()) {
                    drawDots(std::exchange(plainDots, {}), radius, shade(i));
                }
                continue;
            }
            m_style.drawMarker(m_painter, centre, radius, m_trace.ink, shade(i));
            if (!m_trace.points.empty() && m_trace.points[i] == m_scene.selectedPoint) {
                m_painter.setPen(QPen(m_style.colour({Ink::Text}), 1.5));
                m_painter.setBrush(Qt::NoBrush);
                m_painter.drawEllipse(centre, radius + 3.5, radius + 3.5);
            }
        }
        drawDots(plainDots, radius, m_style.colour(m_trace.ink));
    }

    void line() const {
        QPolygonF pixels;
        for (std::size_t i = 0; i < m_trace.x.size(); ++i) {
            pixels << (isDrawn(i) ? m_area.pixel(m_trace, i) : QPointF(missing, missing));
        }
        m_painter.setPen(m_style.pen(m_trace.ink, m_trace.stroke));
        for (const QPolygonF& piece : piecesInside(pixels, bounds())) {
            m_painter.drawPolyline(thinned(piece));
        }
    }

    /// About one in every 90 pixels. Each ink starts at another place, so that those of lines that agree stay
    /// apart.
    void landmarks() const {
        constexpr double spacing = 90;
        double next = bounds().left() + spacing * std::fmod(0.1 + 0.382 * m_trace.ink.index, 1);
        for (std::size_t i = 0; m_trace.landmarks && i < m_trace.x.size(); ++i) {
            if (const QPointF centre = m_area.pixel(m_trace, i); isDrawn(i) && centre.x() >= next) {
                m_style.drawMarker(m_painter, centre, landmarkRadius, m_trace.ink);
                next += spacing * (1 + std::floor((centre.x() - next) / spacing));
            }
        }
    }

    /// A reading with a gap on either side has no line to show it.
    void loneSamples() const {
        for (std::size_t i = 0; i < m_trace.x.size(); ++i) {
            if (isDrawn(i) && (i == 0 || !isDrawn(i - 1)) && !isDrawn(i + 1) &&
                bounds().contains(m_area.pixel(m_trace, i))) {
                m_style.drawMarker(m_painter, m_area.pixel(m_trace, i), 1.3, m_trace.ink);
            }
        }
    }

    void band() const {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_style.colour(m_trace.ink, bandOpacity));
        m_painter.setRenderHint(QPainter::Antialiasing, m_style.isForPaper());
        const QCPRange shown = m_area.x().range();
        const std::size_t count = m_trace.x.size();
        QPolygonF outline;
        for (std::size_t i = 0; i <= count; ++i) {
            if (isDrawn(i) && std::isfinite(m_trace.upper[i]) &&
                m_trace.x[std::min(i + 1, count - 1)] >= shown.lower &&
                m_trace.x[i == 0 ? 0 : i - 1] <= shown.upper) {
                outline.append(heldInside(m_trace.x[i], m_trace.y[i]));
                outline.prepend(heldInside(m_trace.x[i], m_trace.upper[i]));
            } else if (!outline.empty()) {
                m_painter.drawPolygon(thinned(outline));
                outline.clear();
            }
        }
    }

    void area() const {
        QPolygonF outline;
        for (std::size_t i = 0; i < m_trace.x.size(); ++i) {
            outline << m_area.pixel(m_trace, i);
        }
        m_painter.setPen(m_trace.ink.role == Ink::Concrete ? m_style.pen({Ink::Faint}, Stroke::Solid)
                                                           : Qt::NoPen);
        m_painter.setBrush(areaColour(m_trace.ink, m_style));
        m_painter.drawPolygon(outline);
    }

    void bars() const {
        const bool upright = m_trace.mark == Mark::Bars;
        const QCPAxis& along = upright ? m_area.y() : m_area.x();
        const double foot = along.scaleType() == QCPAxis::stLogarithmic ? along.range().lower : 0;
        const double half = m_trace.width / 2;
        for (std::size_t i = 0; i < m_trace.x.size(); ++i) {
            const double x = m_trace.x[i];
            const double y = m_trace.y[i];
            if (isDrawn(i)) {
                m_painter.fillRect(upright ? box(x - half, foot, x + half, y)
                                           : box(foot, y - half, x, y + half),
                                   shade(i).isValid() ? shade(i) : m_style.colour(m_trace.ink));
            }
        }
    }

    void stems() const {
        // Of those in one column of pixels, or in a quarter of one on paper, only the tallest shows.
        const double columnsPerPixel = m_style.isForPaper() ? 4 : 1;
        std::map<long, QLineF> tallest;
        for (std::size_t i = 0; i < m_trace.x.size(); ++i) {
            if (isDrawn(i) && m_trace.y[i] != 0 && m_area.x().range().contains(m_trace.x[i])) {
                const QLineF stem(heldInside(m_trace.x[i], 0), heldInside(m_trace.x[i], m_trace.y[i]));
                QLineF& kept = tallest[std::lround(stem.x1() * columnsPerPixel)];
                kept = std::abs(stem.dy()) > std::abs(kept.dy()) ? stem : kept;
            }
        }
        const double day = m_area.rect->width() / m_area.x().range().size();
        m_painter.setRenderHint(QPainter::Antialiasing, m_style.isForPaper());
        m_painter.setPen(QPen(m_style.colour(m_trace.ink),
                              std::max(1 / std::sqrt(columnsPerPixel), 0.7 * day), Qt::SolidLine,
                              Qt::FlatCap));
        for (const auto& [column, stem] : tallest) {
            m_painter.drawLine(stem);
        }
    }

    void boxAndWhiskers() const {
        if (m_trace.y.size() < 5) {
            return;
        }
        const std::vector<double>& y = m_trace.y;
        const double x = m_trace.x.front();
        const double half =
            std::min(m_trace.width / 2, 30 * m_area.x().range().size() / m_area.rect->width());
        const auto across = [&](double at, double reach) {
            m_painter.drawLine(m_area.pixel(x - reach, at), m_area.pixel(x + reach, at));
        };
        m_painter.setPen(QPen(m_style.colour(m_trace.ink), 1));
        m_painter.setBrush(m_style.colour(m_trace.ink, 0.25));
        m_painter.drawRect(box(x - half, y[1], x + half, y[3]));
        m_painter.drawLine(m_area.pixel(x, y[0]), m_area.pixel(x, y[1]));
        m_painter.drawLine(m_area.pixel(x, y[3]), m_area.pixel(x, y[4]));
        across(y[0], half / 2);
        across(y[4], half / 2);
        m_painter.setPen(QPen(m_style.colour(m_trace.ink), 2, Qt::SolidLine, Qt::FlatCap));
        across(y[2], half);
        for (std::size_t i = 5; i < y.size(); ++i) {
            m_style.drawMarker(m_painter, m_area.pixel(x, y[i]), 1.5, m_trace.ink);
        }
    }

    void cells() const {
        const QStringList labels = fittedCellLabels();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (std::size_t i = 0; i < m_trace.x.size(); ++i) {
            const double half = m_trace.cellWidth / 2;
            const QRectF cell =
                box(m_trace.x[i] - half, m_trace.y[i] - 0.5, m_trace.x[i] + half, m_trace.y[i] + 0.5);
            const QColor fill = shade(i).isValid() ? shade(i) : m_style.colour(m_trace.ink);
            m_painter.fillRect(cell, fill);
            if (!labels.empty() && !cell.isEmpty()) {
                m_painter.setPen(qGray(fill.rgb()) < 125 ? Qt::white : Qt::black);
                m_painter.drawText(cell, Qt::AlignCenter, labels.at(static_cast<qsizetype>(i)));
            }
        }
    }

private:
    /// Sets the largest font in which every cell has room for its label, if need be without its leading zero.
    /// Returns the labels, or none if that would take a font too small to read.
    QStringList fittedCellLabels() const {
        constexpr int smallestPixels = 7;
        const QSizeF cell =
            QRectF(m_area.pixel(0, 0), m_area.pixel(m_trace.cellWidth, 1)).normalized().size();
        QStringList whole;
        std::ranges::transform(m_trace.labels, std::back_inserter(whole), translated);
        QStringList brief = whole;
        brief.replaceInStrings(QRegularExpression(QStringLiteral(R"(^(-?)0(?=\.)|\.00$)")),
                               QStringLiteral(R"(\1)"));
        for (QFont font = m_style.font(TextSize::Small); font.pixelSize() >= smallestPixels;
             font.setPixelSize(font.pixelSize() - 1)) {
            const QFontMetricsF metrics(font);
            const auto fits = [&](const QString& label) {
                return metrics.horizontalAdvance(label) + 2 <= cell.width();
            };
            for (const QStringList* labels : {&whole, &brief}) {
                if (font.pixelSize() <= cell.height() && std::ranges::all_of(*labels, fits)) {
                    m_painter.setFont(font);
                    return *labels;
                }
            }
        }
        return {};
    }

    bool isDrawn(std::size_t i) const {
        return i < m_trace.x.size() && std::isfinite(m_trace.x[i]) && std::isfinite(m_trace.y[i]);
    }

    void drawDots(const QPolygonF& centres, double radius, const QColor& colour) const {
        QPainterPath dots;
        for (const QPointF& centre : centres) {
            dots.moveTo(centre);
            dots.lineTo(centre + QPointF(0.0625, 0));
        }
        m_painter.strokePath(dots, QPen(colour, 2 * radius, Qt::SolidLine, Qt::RoundCap));
    }

    QColor shade(std::size_t i) const {
        const std::optional<Shading>& shading = m_scene.figure.shading;
        return shading && !m_trace.shades.empty() ? m_style.colour(*shading, m_trace.shades[i]) : QColor();
    }

    QRectF bounds() const { return QRectF(m_area.rect->rect()).adjusted(-1, -1, 1, 1); }

    QPointF heldInside(double x, double y) const {
        const QPointF at = m_area.pixel(x, y);
        return {std::clamp(at.x(), bounds().left(), bounds().right()),
                std::clamp(at.y(), bounds().top(), bounds().bottom())};
    }

    QRectF box(double x0, double y0, double x1, double y1) const {
        return QRectF(heldInside(x0, y0), heldInside(x1, y1)).normalized();
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Style& m_style;
    const PanelArea& m_area;
    const Trace& m_trace;
};

} // namespace

double markerRadius(const Trace& trace, const Style& style) {
    const double radius = trace.mark == Mark::Dots              ? (trace.x.size() > manyDots ? 1.5 : 2.1)
                          : trace.mark == Mark::LineWithMarkers ? 3.2
                                                                : 4.4;
    return style.isForPaper() ? 0.85 * radius : radius;
}

void addLongLine(QCustomPlot& plot, const PanelArea& area, const Trace& trace, const Style& style) {
    if (!isGraph(trace, area, style)) {
        return;
    }
    const QVector<double> x(trace.x.begin(), trace.x.end());
    const QVector<double> y(trace.y.begin(), trace.y.end());
    // A graph draws no more than the pixels can show.
    QCPGraph* graph = plot.addGraph(&area.x(), &area.y());
    graph->setData(x, y, true);
    QPen pen = style.pen(trace.ink, trace.stroke);
    // QCustomPlot draws a width of exactly 1 as one device pixel: fastest, but faint on a fine screen.
    if (plot.devicePixelRatio() > 1 && trace.x.size() <= mostAtFullWidth) {
        pen.setWidthF(pen.widthF() + 0.01);
    }
    graph->setPen(pen);
}

void paintMarks(QPainter& painter, const Scene& scene, const PanelArea& area, const Trace& trace) {
    const MarkPainter paint(painter, scene, area, trace);
    if (hasLine(trace) && !isGraph(trace, area, scene.style)) {
        paint.line();
    }
    switch (trace.mark) {
    case Mark::Line:
        paint.loneSamples();
        paint.landmarks();
        break;
    case Mark::LineWithMarkers:
    case Mark::Markers:
    case Mark::Dots:
        paint.markers();
        break;
    case Mark::Band:
        paint.band();
        break;
    case Mark::Area:
        paint.area();
        break;
    case Mark::Bars:
    case Mark::HorizontalBars:
        paint.bars();
        break;
    case Mark::Stems:
        paint.stems();
        break;
    case Mark::Box:
        paint.boxAndWhiskers();
        break;
    case Mark::Cells:
        paint.cells();
        break;
    case Mark::Text:
        break;
    }
}

void paintSwatch(QPainter& painter, const QRectF& box, const Trace& trace, const Style& style) {
    const QPointF centre = box.center();
    if (hasLine(trace)) {
        QPen pen = style.pen(trace.ink, trace.stroke);
        pen.setWidthF(1.4 * pen.widthF());
        painter.setPen(pen);
        painter.drawLine(QPointF(box.left(), centre.y()), QPointF(box.right(), centre.y()));
    }
    if (trace.mark == Mark::LineWithMarkers || trace.mark == Mark::Markers || trace.mark == Mark::Dots) {
        style.drawMarker(painter, centre, std::max(2.2, markerRadius(trace, style)), trace.ink);
    } else if (trace.mark == Mark::Line && trace.landmarks) {
        style.drawMarker(painter, centre, landmarkRadius, trace.ink);
    } else if (!hasLine(trace)) {
        const bool pale = trace.mark == Mark::Band || trace.mark == Mark::Area;
        painter.fillRect(QRectF(box.left(), centre.y() - 4.5, box.width(), 9),
                         pale ? areaColour(trace.ink, style) : style.colour(trace.ink));
    }
}

} // namespace plumbline
