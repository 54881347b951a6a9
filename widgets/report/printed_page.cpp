#include "widgets/report/printed_page.h"

#include "widgets/report/report_text.h"

#include <QTextLayout>
#include <qcustomplot.h>

namespace plumbline {
namespace {

/// Breaks the text into lines, and returns where they begin. It paints them if given a painter.
std::vector<int> setLines(const Lettering& lettering, const QRectF& box, QPainter* painter) {
    QTextOption option(lettering.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(QString(lettering.text).replace('\n', QChar::LineSeparator), lettering.font);
    layout.setTextOption(option);
    layout.beginLayout();
    std::vector<int> starts;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(box.width());
        line.setPosition({0, static_cast<double>(starts.size()) * lettering.lineHeight()});
        starts.push_back(line.textStart());
    }
    layout.endLayout();
    if (painter != nullptr) {
        layout.draw(painter, box.topLeft());
    }
    return starts;
}

} // namespace

double Lettering::heightAt(double width) const {
    return static_cast<double>(std::max<std::size_t>(1, lineStartsAt(width).size())) * lineHeight();
}

std::vector<int> Lettering::lineStartsAt(double width) const {
    return text.isEmpty() ? std::vector<int>() : setLines(*this, {0, 0, width, 0}, nullptr);
}

double Lettering::lineHeight() const {
    return 1.35 * font.pixelSize();
}

double Lettering::naturalWidth() const {
    return QFontMetricsF(font).horizontalAdvance(text) + 1;
}

QFont reportFont(int pixels, bool bold) {
    QFont font = Style(Look::Paper).font(TextSize::Normal);
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

std::size_t paintSome(QCPPainter& painter, const PrintedPage& page, std::size_t next) {
    const Style style(Look::Paper);
    while (next < page.size()) {
        const auto& [box, content] = page[next++];
        if (const auto* lettering = std::get_if<Lettering>(&content)) {
            painter.setPen(style.colour({lettering->colour}));
            setLines(*lettering, box, &painter);
        } else if (const auto* rule = std::get_if<Rule>(&content)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 0.6)), style.colour({rule->colour}));
        } else {
            painter.save();
            painter.translate(box.topLeft());
            paintFigure(painter, untitled(*std::get<const Figure*>(content)), box.size().toSize(),
                        Look::Paper);
            painter.restore();
            break;
        }
    }
    return next;
}

} // namespace plumbline
