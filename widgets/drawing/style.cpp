#include "widgets/drawing/style.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace plumbline {
namespace {

struct Tones {
    QRgb light;
    QRgb dark;
    int grey;
};

/// From the schemes of Okabe and Ito and of Paul Tol, which stay distinct under the common colour
/// blindnesses.
constexpr std::array<std::pair<QRgb, QRgb>, seriesInks> seriesColours{
    {{0x0072b2, 0x4aa8e8}, {0xd55e00, 0xf58a3c}, {0x009e73, 0x2fc79c}, {0xcc79a7, 0xe39bc4},
     {0xe69f00, 0xf2c94c}, {0x56b4e9, 0x9fd8f7}, {0x882255, 0xd45d92}, {0x999933, 0xbdbd5a},
     {0x332288, 0x9488ee}, {0x44aa99, 0x7fd6c7}, {0xaa4499, 0xd47fc6}, {0x117733, 0x5cb874},
     {0xcc6677, 0xee99a6}, {0x8c6d31, 0xc4a060}, {0xcc3311, 0xff7755}, {0x004466, 0x6f9fc0},
     {0x66aa22, 0xa5dd66}, {0x7755dd, 0xbba5ff}, {0x552200, 0xb58a6a}, {0x777777, 0xbbbbbb}}};
/// Four greys and five dashes make twenty pairs; so do ten shapes, filled and hollow.
constexpr std::array seriesGreys{0, 125, 70, 170};
constexpr int dashCount = 5;
constexpr int shapeCount = 10;

QList<qreal> patternOf(Dash dash) {
    switch (dash) {
    case Dash::Dashed:
        return {5, 3};
    case Dash::Dotted:
        return {1.5, 2.5};
    case Dash::DashDot:
        return {7, 2, 1.5, 2};
    case Dash::LongDash:
        return {12, 3};
    case Dash::Solid:
        break;
    }
    return {};
}

Tones tonesOf(Ink ink) {
    if (ink.colour) {
        const auto own = static_cast<QRgb>(*ink.colour);
        return {own, own, qGray(own)};
    }
    const auto index = static_cast<std::size_t>(ink.index);
    switch (ink.role) {
    case Ink::Series: {
        const auto [light, dark] = seriesColours.at(index % seriesColours.size());
        return {light, dark, seriesGreys.at(index % seriesGreys.size())};
    }
    case Ink::Text:
        return {0x222b36, 0xdde3ea, 0};
    case Ink::Muted:
        return {0x66717f, 0x9aa5b3, 100};
    case Ink::Faint:
        return {0xb9c1cb, 0x596371, 185};
    case Ink::Water:
        return {0x2b7bba, 0x62aee8, 70};
    case Ink::Heat:
        return {0xc8702f, 0xe89a5c, 110};
    case Ink::Concrete:
        return {0xf1f3f6, 0x2e343d, 248};
    case Ink::Ground:
        return {0xe3dccd, 0x3d3931, 222};
    case Ink::Good:
        return {0x009e73, 0x2fc79c, 150};
    case Ink::Warning:
        return {0xe69f00, 0xf2c94c, 90};
    case Ink::Alert:
        return {0xc62828, 0xff6b62, 0};
    }
    return {};
}

std::span<const QRgb> stopsOf(Ramp ramp, Look look) {
    static constexpr std::array<QRgb, 5> viridis{0xfde725, 0x5ec962, 0x21918c, 0x3b528b, 0x440154};
    static constexpr std::array<QRgb, 5> blueToRed{0x2166ac, 0x92c5de, 0xf7f7f7, 0xf4a582, 0xb2182b};
    static constexpr std::array<QRgb, 5> seasons{0x2b5fb4, 0x3fb8a5, 0xf0b41e, 0xb5446e, 0x2b5fb4};
    static constexpr std::array<QRgb, 2> greys{0xf2f2f2, 0x1a1a1a};
    static constexpr std::array<QRgb, 3> greySeasons{0x000000, 0xd0d0d0, 0x000000};
    if (look == Look::Greyscale) {
        return ramp == Ramp::Seasons ? std::span<const QRgb>(greySeasons) : greys;
    }
    return ramp == Ramp::Sequential ? viridis : ramp == Ramp::Diverging ? blueToRed : seasons;
}

/// A regular polygon, or a star if every other corner is drawn in to `waist`.
QPolygonF regularShape(int corners, double turn, double radius, double waist = 1) {
    QPolygonF shape;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(i) / corners);
        shape << QPointF(std::sin(angle), -std::cos(angle)) * radius * (i % 2 == 1 ? waist : 1);
    }
    return shape;
}

/// Empty for a circle.
QPolygonF markerShape(Marker marker, double radius) {
    switch (marker) {
    case Marker::Square:
        return regularShape(4, 0.125, 1.25 * radius);
    case Marker::Triangle:
        return regularShape(3, 0, 1.35 * radius);
    case Marker::Diamond:
        return regularShape(4, 0, 1.3 * radius);
    case Marker::Wedge:
        return regularShape(3, 0.5, 1.35 * radius);
    case Marker::Star:
        return regularShape(10, 0, 1.5 * radius, 0.5);
    case Marker::Cross:
        return regularShape(8, 0.125, 1.5 * radius, 0.4);
    case Marker::Plus:
        return regularShape(8, 0, 1.5 * radius, 0.4);
    case Marker::Left:
        return regularShape(3, 0.75, 1.35 * radius);
    case Marker::Right:
        return regularShape(3, 0.25, 1.35 * radius);
    case Marker::Circle:
        break;
    }
    return {};
}

} // namespace

Look lookOf(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? Look::Dark : Look::Light;
}

QColor Style::background() const {
    return m_look == Look::Dark ? QColor(0x1e2228) : QColor(Qt::white);
}

QColor Style::grid() const {
    return m_look == Look::Dark ? 0x2d333c : m_look == Look::Greyscale ? 0xebebeb : 0xebeef2;
}

QColor Style::colour(Ink ink, double opacity) const {
    const Tones tones = tonesOf(ink);
    QColor result = m_look == Look::Greyscale ? qRgb(tones.grey, tones.grey, tones.grey)
                    : m_look == Look::Dark    ? tones.dark
                                              : tones.light;
    result.setAlphaF(static_cast<float>(opacity));
    return result;
}

QColor Style::colour(const Shading& shading, double value) const {
    if (std::isnan(value)) {
        return background();
    }
    const std::span<const QRgb> stops = stopsOf(shading.ramp, m_look);
    const double share =
        shading.to > shading.from ? (value - shading.from) / (shading.to - shading.from) : 0.5;
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), position - below));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QPen Style::pen(Ink ink, Stroke stroke) const {
    // On screen, lines one pixel wide are drawn many times faster than any others.
    const double usual = isForPaper() ? 0.9 : 1;
    const double width = stroke == Stroke::Heavy                  ? 1.8
                         : stroke == Stroke::Thin && isForPaper() ? 0.55
                                                                  : usual;
    QPen result(colour(ink), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    const bool dashedByIndex = m_look == Look::Greyscale && ink.role == Ink::Series;
    const Dash usualDash = stroke == Stroke::Dashed ? Dash::Dashed
                           : stroke == Stroke::Dotted
                               ? Dash::Dotted
                               : static_cast<Dash>(dashedByIndex ? ink.index % dashCount : 0);
    if (const Dash dash = ink.dash.value_or(usualDash); dash != Dash::Solid) {
        result.setDashPattern(patternOf(dash));
    }
    return result;
}

QFont Style::font(TextSize size) const {
    QFont result(m_family.isEmpty() ? QGuiApplication::font().family() : m_family);
    const int normal = isForPaper() ? 10 : 11;
    result.setPixelSize(size == TextSize::Small ? 9 : size == TextSize::Title ? normal + 1 : normal);
    result.setBold(size == TextSize::Title);
    // Unhinted text is as wide in a file as it was when it was laid out.
    result.setHintingPreference(isForPaper() ? QFont::PreferNoHinting : QFont::PreferVerticalHinting);
    return result;
}

void Style::drawMarker(QPainter& painter, QPointF centre, double radius, Ink ink, const QColor& fill) const {
    const bool hollow = !ink.marker && (ink.index / shapeCount) % 2 == 1;
    const bool small = radius < 2.5;
    if (small && !hollow) {
        painter.setPen(Qt::NoPen);
    } else if (fill.isValid()) {
        painter.setPen(QPen(colour({Ink::Muted}), 0.6));
    } else {
        painter.setPen(hollow ? QPen(colour(ink), small ? 0.7 : 1) : QPen(background(), 0.6));
    }
    painter.setBrush(fill.isValid() ? fill : hollow ? background() : colour(ink));
    if (const Marker shape = ink.marker.value_or(static_cast<Marker>(ink.index % shapeCount));
        shape == Marker::Circle) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        painter.drawPolygon(markerShape(shape, radius).translated(centre));
    }
}

} // namespace plumbline
