#include "app/window/live_chart.h"

#include "widgets/drawing/style.h"

#include <QApplication>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace plumbline {
namespace {

/// At most about 300 of a curve's finite points.
QList<QPointF> pointsOf(const LiveCurve& curve) {
    QList<QPointF> points;
    for (std::size_t i = 0; i < curve.x.size(); i += 1 + curve.x.size() / 300) {
        if (std::isfinite(curve.y[i])) {
            points << QPointF(curve.x[i], curve.y[i]);
        }
    }
    return points;
}

Message quantityOf(Curve curve) {
    switch (curve) {
    case Curve::Tuner:
        return Message::tr("Best held-out error by generation");
    case Curve::TrainingLoss:
    case Curve::ValidationLoss:
        return Message::tr("Loss by epoch");
    case Curve::CountTraining:
    case Curve::CountValidation:
        return Message::tr("Error by number of factors");
    case Curve::Elbow:
        return Message::tr("Spread by number of zones");
    }
    return {};
}

} // namespace

Message describe(const LiveCurve& curve) {
    return curve.subject.empty() ? quantityOf(curve.curve)
                                 : Message::tr("%1: %2").arg(quantityOf(curve.curve)).arg(curve.subject);
}

LiveChart::LiveChart(QWidget* parent)
    : QChartView(parent), m_x(new QValueAxis(this)), m_y(new QValueAxis(this)) {
    setProperty("role", "card");
    setRenderHint(QPainter::Antialiasing);
    setFixedHeight(120);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({0, 0, 4, 0});
    chart()->setBackgroundVisible(false);
    chart()->legend()->setAlignment(Qt::AlignRight);
    chart()->addAxis(m_x, Qt::AlignBottom);
    chart()->addAxis(m_y, Qt::AlignLeft);
    m_x->setLabelFormat("%.0f");
    m_y->setLabelFormat("%.4g");
    m_x->setTickCount(2);
    m_y->setTickCount(3);
    for (QLineSeries*& series : m_series) {
        series = new QLineSeries(this);
        series->setMarkerSize(2);
        chart()->addSeries(series);
        series->attachAxis(m_x);
        series->attachAxis(m_y);
    }
    m_series[0]->setName(tr("Training"));
    m_series[1]->setName(tr("Held out"));
}

void LiveChart::setCurves(const std::vector<LiveCurve>& curves) {
    QPolygonF all;
    for (std::size_t i = 0; i < m_series.size(); ++i) {
        const QList<QPointF> points = i < curves.size() ? pointsOf(curves[i]) : QList<QPointF>();
        m_series.at(i)->replace(points);
        m_series.at(i)->setPointsVisible(points.size() < 12);
        all << points;
    }
    const QRectF bounds = all.boundingRect();
    const double margin =
        0.05 * (bounds.height() > 0 ? bounds.height() : std::max(std::abs(bounds.top()), 1e-6));
    m_x->setRange(bounds.left(), std::max(bounds.right(), bounds.left() + 1));
    m_y->setRange(bounds.top() - margin, bounds.bottom() + margin);
    chart()->legend()->setVisible(curves.size() > 1);
    dress();
}

void LiveChart::dress() {
    const Style style(lookOf(QApplication::palette()));
    for (QValueAxis* axis : {m_x, m_y}) {
        axis->setLabelsFont(style.font(TextSize::Small));
        axis->setLabelsColor(style.colour({Ink::Muted}));
        axis->setLinePenColor(style.colour({Ink::Faint}));
        axis->setGridLineColor(style.grid());
        axis->setTruncateLabels(false);
    }
    chart()->legend()->setFont(style.font(TextSize::Small));
    chart()->legend()->setLabelColor(style.colour({Ink::Text}));
    m_series[0]->setPen(style.pen(seriesInk(0), Stroke::Heavy));
    m_series[1]->setPen(style.pen(seriesInk(1), Stroke::Heavy));
}

} // namespace plumbline
