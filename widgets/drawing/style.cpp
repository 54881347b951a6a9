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
constexpr std::array<Tones, 14> seriesTones{{{0x0072b2, 0x4aa8e8, 0},
                                             {0xd55e00, 0xf58a3c, 110},
                                             {0x009e73, 0x2fc79c, 55},
                                             {0xcc79a7, 0xe39bc4, 150},
                                             {0xe69f00, 0xf2c94c, 85},
                                             {0x56b4e9, 0x9fd8f7, 0},
                                             {0x882255, 0xd45d92, 130},
                                             {0x999933, 0xbdbd5a, 0},
                                             {0x332288, 0x9488ee, 110},
                                             {0x44aa99, 0x7fd6c7, 55},
                                             {0xaa4499, 0xd47fc6, 130},
                                             {0x117733, 0x5cb874, 85},
                                             {0xcc6677, 0xee99a6, 0},
                                             {0x8c6d31, 0xc4a060, 110}}};
constexpr int shapeCount = 7;

Tones tonesOf(Ink ink) {
    switch (ink.role) {
    case Ink::Series:
        return seriesTones.at(static_cast<std::size_t>(ink.index) % seriesTones.size());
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

QPolygonF markerShape(int shape, double radius) {
    switch (shape) {
    case 1:
        return regularShape(4, 0.125, 1.25 * radius);
    case 2:
        return regularShape(3, 0, 1.35 * radius);
    case 3:
        return regularShape(4, 0, 1.3 * radius);
    case 4:
        return regularShape(3, 0.5, 1.35 * radius);
    case 5:
        return regularShape(10, 0, 1.5 * radius, 0.5);
    default:
        return regularShape(8, 0.125, 1.5 * radius, 0.4);
    }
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
    if (stroke == Stroke::Dashed) {
        result.setDashPattern({5, 3});
    } else if (stroke == Stroke::Dotted) {
        result.setDashPattern({1.5, 2.5});
    } else if (m_look == Look::Greyscale && ink.role == Ink::Series) {
        constexpr std::array patterns{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
        result.setStyle(patterns.at(static_cast<std::size_t>(ink.index) % patterns.size()));
    }
    return result;
}

QFont Style::font(TextSize size) const {
    QFont result(QGuiApplication::font().family());
    const int normal = isForPaper() ? 10 : 11;
    result.setPixelSize(size == TextSize::Small ? 9 : size == TextSize::Title ? normal + 1 : normal);
    result.setBold(size == TextSize::Title);
    // Unhinted text is as wide in a file as it was when it was laid out.
    result.setHintingPreference(isForPaper() ? QFont::PreferNoHinting : QFont::PreferVerticalHinting);
    return result;
}

void Style::drawMarker(QPainter& painter, QPointF centre, double radius, Ink ink, const QColor& fill) const {
    const bool hollow = (ink.index / shapeCount) % 2 == 1;
    const bool small = radius < 2.5;
    if (small && !hollow) {
        painter.setPen(Qt::NoPen);
    } else if (fill.isValid()) {
        painter.setPen(QPen(colour({Ink::Muted}), 0.6));
    } else {
        painter.setPen(hollow ? QPen(colour(ink), small ? 0.7 : 1.4) : QPen(background(), 0.6));
    }
    painter.setBrush(fill.isValid() ? fill : hollow ? background() : colour(ink));
    if (const int shape = ink.index % shapeCount; shape == 0) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        painter.drawPolygon(markerShape(shape, radius).translated(centre));
    }
}

} // namespace plumbline
