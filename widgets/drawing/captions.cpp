#include "widgets/drawing/captions.h"

#include "core/study/run.h"
#include "widgets/drawing/marks.h"
#include "widgets/state/text.h"

namespace plumbline {
namespace {

/// Sets things side by side, and starts a new row when one is full.
class Flow {
public:
    Flow(QPainter* painter, const Style& style, QPointF origin, double width)
        : m_painter(painter), m_style(style), m_origin(origin), m_width(width) {}

    double height() const { return m_y + (m_x > 0 ? rowHeight : 0); }

    void paragraph(const QString& text, TextSize size, Ink ink) {
        if (text.isEmpty()) {
            return;
        }
        const QRectF room(m_origin.x(), m_origin.y() + height(), m_width, 1000);
        if (m_painter != nullptr) {
            m_painter->setFont(m_style.font(size));
            m_painter->setPen(m_style.colour(ink));
            m_painter->drawText(room, Qt::TextWordWrap, text);
        }
        m_y = height() +
              QFontMetricsF(m_style.font(size)).boundingRect(room, Qt::TextWordWrap, text).height() + 3;
        m_x = 0;
    }

    void legendEntry(const Trace& trace) {
        const double swatch = trace.mark == Mark::Markers || trace.mark == Mark::Dots ? 11 : 22;
        const QString name =
            metrics().elidedText(translated(trace.name), Qt::ElideMiddle, m_width - swatch - 4);
        const QRectF box = take(swatch + 4 + metrics().horizontalAdvance(name));
        if (m_painter != nullptr) {
            paintSwatch(*m_painter, QRectF(box.topLeft(), QSizeF(swatch, rowHeight)), trace, m_style);
            write(box.adjusted(swatch + 4, 0, 0, 0), name);
        }
    }

    void colourScale(const Shading& shading) {
        constexpr int steps = 48;
        constexpr double stepWidth = 2;
        const bool seasons = shading.ramp == Ramp::Seasons;
        const QString title = translated(shading.title);
        const QString least =
            seasons ? translated(Message::tr("January")) : translated(Message::tr("%1").arg(shading.from));
        const QString most =
            seasons ? translated(Message::tr("December")) : translated(Message::tr("%1").arg(shading.to));
        const double named = metrics().horizontalAdvance(title) + 12;
        const double before = metrics().horizontalAdvance(least) + 4;
        const double after = before + steps * stepWidth + 4;
        const QRectF titleBox = take(named + after + metrics().horizontalAdvance(most));
        const QRectF box = titleBox.adjusted(named, 0, 0, 0);
        if (m_painter == nullptr) {
            return;
        }
        write(titleBox, title);
        write(box, least);
        write(box.adjusted(after, 0, 0, 0), most);
        // Each step is painted to the end and then covered by the next, which leaves no seams.
        for (int i = 0; i < steps; ++i) {
            m_painter->fillRect(
                QRectF(box.left() + before + i * stepWidth, box.center().y() - 4.5, (steps - i) * stepWidth,
                       9),
                m_style.colour(shading, std::lerp(shading.from, shading.to, (i + 0.5) / steps)));
        }
    }

private:
    static constexpr double rowHeight = 16;

    QFontMetricsF metrics() const { return QFontMetricsF(m_style.font(TextSize::Normal)); }

    QRectF take(double width) {
        if (m_x > 0 && m_x + width > m_width) {
            m_x = 0;
            m_y += rowHeight;
        }
        const QRectF box(m_origin + QPointF(m_x, m_y), QSizeF(width, rowHeight));
        m_x += width + 12;
        return box;
    }

    void write(const QRectF& box, const QString& text) {
        m_painter->setFont(m_style.font(TextSize::Normal));
        m_painter->setPen(m_style.colour({Ink::Text}));
        m_painter->drawText(box, Qt::AlignVCenter | Qt::TextDontClip, text);
    }

    QPainter* m_painter;
    const Style& m_style;
    QPointF m_origin;
    double m_width;
    double m_x = 0;
    double m_y = 0;
};

} // namespace

int setCaption(QPainter* painter, const Figure& figure, const Style& style, Caption::Content content,
               const QRectF& room) {
    Flow flow(painter, style, room.topLeft(), room.width());
    if (content == Caption::Head) {
        flow.paragraph(translated(figure.title).trimmed(), TextSize::Title, {Ink::Text});
    }
    if (figure.legend == (content == Caption::Head ? LegendPlace::Above : LegendPlace::Below)) {
        for (const Trace* trace : legendOf(figure)) {
            flow.legendEntry(*trace);
        }
        if (figure.shading) {
            flow.colourScale(*figure.shading);
        }
    }
    if (content == Caption::Foot) {
        flow.paragraph(sentences(figure.notes), TextSize::Small, {Ink::Muted});
        if (figure.published) {
            flow.paragraph(translated(publishedCaveat()), TextSize::Small, {Ink::Alert});
        }
    }
    return std::max(1, qCeil(flow.height()));
}

int captionsHeight(const Figure& figure, double width) {
    const Style style(Look::Paper, figure.font);
    const QRectF room(0, 0, width, 0);
    return setCaption(nullptr, figure, style, Caption::Head, room) +
           setCaption(nullptr, figure, style, Caption::Foot, room);
}

Caption::Caption(QCustomPlot* plot, const Scene& scene, Content content)
    : QCPLayoutElement(plot), m_scene(scene), m_content(content) {}

QSize Caption::minimumOuterSizeHint() const {
    return {0, layOut(nullptr)};
}

QSize Caption::maximumOuterSizeHint() const {
    return {QWIDGETSIZE_MAX, layOut(nullptr)};
}

void Caption::draw(QCPPainter* painter) {
    painter->setAntialiasing(true);
    layOut(painter);
}

int Caption::layOut(QPainter* painter) const {
    const int width = parentPlot()->viewport().marginsRemoved(parentPlot()->plotLayout()->margins()).width();
    return setCaption(painter, m_scene.figure, m_scene.style, m_content,
                      QRectF(outerRect().topLeft(), QSizeF(width, 0)));
}

} // namespace plumbline
