#include "widgets/drawing/axes.h"

#include "widgets/drawing/calendar_ticker.h"
#include "widgets/state/text.h"

#include <cmath>

namespace plumbline {
namespace {

/// The least and the most of the values that an axis can show.
class Extent {
public:
    explicit Extent(const Axis& axis) : m_axis(axis) {}

    void add(double value, double reach = 0) {
        if (std::isfinite(value) && (m_axis.scale != Scale::Logarithmic || value > 0)) {
            m_least = std::min(m_least, value - reach);
            m_most = std::max(m_most, value + reach);
        }
    }

    /// Bars stand on the axis, with no margin below them.
    void addBaseline() {
        add(0);
        m_hasBaseline = true;
    }

    QCPRange range(double margin) const {
        const QCPRange fitted = padded(margin);
        return {m_axis.from.value_or(fitted.lower), m_axis.to.value_or(fitted.upper)};
    }

private:
    QCPRange padded(double margin) const {
        if (m_axis.scale == Scale::Categories) {
            return {-0.5, std::max(static_cast<double>(m_axis.categories.size()), 1.0) - 0.5};
        }
        if (m_least > m_most) {
            return {1, 10};
        }
        if (m_axis.scale == Scale::Logarithmic) {
            const double factor = m_most > m_least ? std::pow(m_most / m_least, margin) : 2;
            return {m_least / factor, m_most * factor};
        }
        const double size = std::max(std::abs(m_least), std::abs(m_most));
        const bool flat = m_most - m_least <= 1e-9 * size;
        const double pad = flat ? 1 : margin * (m_most - m_least);
        return {m_hasBaseline && m_least == 0 ? 0 : m_least - pad, m_most + pad};
    }

    const Axis& m_axis;
    double m_least = std::numeric_limits<double>::infinity();
    double m_most = -std::numeric_limits<double>::infinity();
    bool m_hasBaseline = false;
};

class WholeTicker : public QCPAxisTicker {
    double getTickStep(const QCPRange& range) override {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }
};

QSharedPointer<QCPAxisTickerText> monthTicker() {
    const QStringList names =
        translated(Message::tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")).split(u' ');
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int month = 1; month <= names.size(); ++month) {
        ticker->addTick(QDate(1970, month, 1).dayOfYear(), names[month - 1]);
    }
    return ticker;
}

QString wrappedTo(const QString& text, const QFontMetrics& metrics, int width) {
    QStringList lines;
    for (const QString& word : text.split(' ')) {
        if (!lines.empty() && metrics.horizontalAdvance(lines.back() + ' ' + word) <= width) {
            lines.back() += ' ' + word;
        } else {
            lines << word;
        }
    }
    return lines.join('\n');
}

/// Turns the names if they do not fit side by side, and thins them out if that is not enough.
void fitCategories(QCPAxis& drawn, const Axis& axis, int length) {
    const QFontMetrics metrics(drawn.tickLabelFont());
    QStringList names;
    int widest = 0;
    for (const Message& category : axis.categories) {
        names << metrics.elidedText(translated(category), Qt::ElideMiddle, 150);
        widest = std::max(widest, metrics.horizontalAdvance(names.back()));
    }
    const double room = length / drawn.range().size();
    const bool turned = drawn.orientation() == Qt::Horizontal && widest + 6 > room;
    drawn.setTickLabelRotation(turned ? -90 : 0);
    const int stride = std::max(1, static_cast<int>(std::ceil((metrics.height() - 2) / room)));
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int i = 0; i < names.size(); i += stride) {
        ticker->addTick(i, names[i]);
    }
    drawn.setTicker(ticker);
}

} // namespace

QCPRange fittedX(const Panel& panel) {
    Extent extent(panel.x);
    for (const Trace& trace : panel.traces) {
        const bool wide = trace.mark == Mark::Bars || trace.mark == Mark::Box;
        for (const double x : trace.x) {
            extent.add(x, trace.mark == Mark::Cells ? trace.cellWidth / 2 : wide ? trace.width / 2 : 0);
        }
        if (trace.mark == Mark::HorizontalBars) {
            extent.addBaseline();
        }
    }
    for (const Guide& guide : panel.guides) {
        if (panel.x.scale != Scale::Calendar || !guide.handle.empty()) {
            extent.add(guide.x.value_or(missing));
        }
    }
    const bool labelled =
        std::ranges::any_of(panel.traces, [](const Trace& trace) { return !trace.labels.empty(); });
    return extent.range(panel.x.scale == Scale::Calendar ? 0.005 : labelled ? 0.1 : 0.04);
}

QCPRange fittedY(const Panel& panel, const QCPRange& shown) {
    Extent extent(panel.y);
    for (const Trace& trace : panel.traces) {
        const double reach = trace.mark == Mark::Cells            ? 0.5
                             : trace.mark == Mark::HorizontalBars ? trace.width / 2
                                                                  : 0;
        for (std::size_t i = 0; i < trace.x.size(); ++i) {
            if (shown.contains(trace.x[i])) {
                extent.add(trace.y[i], reach);
                extent.add(trace.upper.empty() ? missing : trace.upper[i]);
            }
        }
        if (trace.mark == Mark::Bars || trace.mark == Mark::Stems) {
            extent.addBaseline();
        }
    }
    for (const Guide& guide : panel.guides) {
        extent.add(guide.y.value_or(missing));
    }
    QCPRange range = extent.range(0.07);
    if (!panel.insets.empty() && !panel.y.to) {
        range.upper = range.lower + range.size() / (1 - insetShare);
    }
    return range;
}

void dressAxis(QCPAxis& drawn, const Axis& axis, const Style& style) {
    const QPen line = style.pen({style.isForPaper() ? Ink::Muted : Ink::Faint}, Stroke::Thin);
    drawn.setVisible(axis.scale != Scale::Hidden);
    drawn.setRangeReversed(axis.reversed);
    drawn.setBasePen(line);
    drawn.setTickPen(line);
    drawn.setTickLength(0, 3);
    drawn.setSubTicks(false);
    drawn.setPadding(2);
    drawn.setTickLabelPadding(3);
    drawn.setLabelPadding(4);
    drawn.setTickLabelFont(style.font(axis.categories.size() > 16 ? TextSize::Small : TextSize::Normal));
    drawn.setLabelFont(style.font(TextSize::Normal));
    drawn.setTickLabelColor(style.colour({style.isForPaper() ? Ink::Text : Ink::Muted}));
    drawn.setLabelColor(style.colour({Ink::Text}));
    drawn.setNumberFormat("g");
    drawn.setNumberPrecision(7);
    drawn.grid()->setVisible(axis.scale != Scale::Categories && axis.scale != Scale::Hidden);
    drawn.grid()->setPen(QPen(style.grid(), line.widthF()));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
    if (axis.scale == Scale::Calendar) {
        drawn.setTicker(QSharedPointer<CalendarTicker>::create());
    } else if (axis.scale == Scale::Year) {
        drawn.setTicker(monthTicker());
    } else if (axis.scale == Scale::Whole) {
        drawn.setTicker(QSharedPointer<WholeTicker>::create());
    } else if (axis.scale == Scale::Logarithmic) {
        drawn.setScaleType(QCPAxis::stLogarithmic);
        drawn.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    }
}

void fitAxisText(QCPAxis& drawn, const Axis& axis, bool lettered) {
    const bool across = drawn.orientation() == Qt::Horizontal;
    const int length = std::max(1, across ? drawn.axisRect()->width() : drawn.axisRect()->height());
    drawn.setTickLabels(lettered);
    drawn.setLabel(lettered ? wrappedTo(translated(axis.title), QFontMetrics(drawn.labelFont()), length + 8)
                            : QString());
    if (axis.scale == Scale::Categories) {
        fitCategories(drawn, axis, length);
    } else {
        drawn.ticker()->setTickCount(across ? std::max(2, length / 75) : 3 + length / 80);
    }
}

int tickLabelWidth(const QCPAxis& drawn) {
    const QFontMetrics metrics(drawn.tickLabelFont());
    int widest = 0;
    for (const QString& label : drawn.tickVectorLabels()) {
        widest = std::max(widest, metrics.horizontalAdvance(label));
    }
    return widest;
}

QString valueText(const Axis& axis, double value) {
    if (axis.scale == Scale::Calendar) {
        return toQDate(static_cast<Day>(std::floor(value))).toString(Qt::ISODate);
    }
    if (const auto index = std::lround(value); index >= 0 && index < std::ssize(axis.categories)) {
        return translated(axis.categories[index]);
    }
    return std::isnan(value) ? QStringLiteral("–")
                             : QString::number(value, 'g', std::abs(value) < 100 ? 4 : 6);
}

} // namespace plumbline
