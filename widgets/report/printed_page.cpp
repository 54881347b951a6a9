#include "widgets/report/printed_page.h"

#include <QTextLayout>
#include <qcustomplot.h>

namespace plumbline {
namespace {

/// Breaks the text into lines, and returns their height. It paints them if given a painter.
double setLines(const Lettering& lettering, const QRectF& box, QPainter* painter) {
    QTextOption option(lettering.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(QString(lettering.text).replace('\n', QChar::LineSeparator), lettering.font);
    layout.setTextOption(option);
    layout.beginLayout();
    double height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(box.width());
        line.setPosition({0, height});
        height += 1.3 * lettering.font.pixelSize();
    }
    layout.endLayout();
    if (painter != nullptr) {
        layout.draw(painter, box.topLeft());
    }
    return height;
}

} // namespace

double Lettering::heightAt(double width) const {
    return setLines(*this, {0, 0, width, 0}, nullptr);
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
            paintFigure(painter, std::get<Figure>(content), box.size().toSize(), Look::Paper);
            painter.restore();
            break;
        }
    }
    return next;
}

} // namespace plumbline
