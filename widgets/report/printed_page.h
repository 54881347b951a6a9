#pragma once

#include "widgets/drawing/figure_export.h"

#include <QFont>
#include <QRectF>

#include <variant>

class QCPPainter;

namespace plumbline {

/// A4, in the pixels of layoutDpi.
inline constexpr QSizeF paperSize(210 * pixelsPerMillimetre, 297 * pixelsPerMillimetre);

struct Lettering {
    QString text;
    QFont font;
    Ink::Role colour = Ink::Text;
    Qt::Alignment alignment = Qt::AlignLeft;

    /// Wrapped between words, or inside one that is too long for a line.
    double heightAt(double width) const;
    /// Where in the text each line begins.
    std::vector<int> lineStartsAt(double width) const;
    double lineHeight() const;
    double naturalWidth() const;
};

/// A line along the top of its box.
struct Rule {
    Ink::Role colour = Ink::Muted;
};

struct PageItem {
    using Content = std::variant<Lettering, Rule, const Figure*>;

    QRectF box;
    Content content;
};

/// One page of the report, with everything in its place.
using PrintedPage = std::vector<PageItem>;

QFont reportFont(int pixels, bool bold = false);

/// Paints from item `next` up to and including the next figure, which is what takes time.
/// Returns where to go on. A figure is a widget, so this needs the GUI thread.
std::size_t paintSome(QCPPainter& painter, const PrintedPage& page, std::size_t next);

} // namespace plumbline
