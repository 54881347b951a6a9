#pragma once

#include "core/figures/figure.h"

#include <QColor>
#include <QFont>
#include <QPen>

class QPainter;
class QPalette;

namespace plumbline {

enum class Look { Light, Dark, Paper, Greyscale };

/// Light or dark, to suit a widget's palette.
Look lookOf(const QPalette& palette);

enum class TextSize { Small, Normal, Title };

/// How inks, strokes and text look. Sizes are in pixels of 1/96 inch, whatever the screen.
class Style {
public:
    /// An empty family is the program's own.
    explicit Style(Look look = Look::Light, const std::string& family = {})
        : m_look(look), m_family(QString::fromStdString(family)) {}

    Look look() const { return m_look; }
    bool isForPaper() const { return m_look == Look::Paper || m_look == Look::Greyscale; }

    QColor background() const;
    QColor grid() const;
    QColor colour(Ink ink, double opacity = 1) const;
    QColor colour(const Shading& shading, double value) const;
    QPen pen(Ink ink, Stroke stroke) const;
    QFont font(TextSize size) const;

    /// Draws the ink's own shape; filled with `fill`, if that is valid, in place of the ink's colour.
    void drawMarker(QPainter& painter, QPointF centre, double radius, Ink ink, const QColor& fill = {}) const;

private:
    Look m_look;
    QString m_family;
};

} // namespace plumbline
