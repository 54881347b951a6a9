#include "app/window/theme.h"

#include "widgets/drawing/style.h"

#include <QSvgRenderer>
#include <QtWidgets>

namespace plumbline {
namespace {

struct ThemeColours {
    QColor window;
    QColor alternate;
    QColor button;
    QColor line;
    QColor selection;
    QColor rail;
    QColor accent;
};

ThemeColours coloursOf(Look look) {
    return look == Look::Dark
               ? ThemeColours{0x282d35, 0x23282f, 0x343a44, 0x3c434e, 0x28496a, 0x161a1f, 0x1f74b0}
               : ThemeColours{0xf3f5f8, 0xf8f9fb, 0xf6f7f9, 0xd9dee5, 0xd3e6f6, 0x22344a, 0x0b6aa8};
}

QPalette paletteOf(const Style& style, const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, style.colour({Ink::Text}));
        palette.setColor(QPalette::Disabled, role, style.colour({Ink::Muted}, 0.7));
    }
    palette.setColor(QPalette::Base, style.background());
    palette.setColor(QPalette::ToolTipBase, style.background());
    palette.setColor(QPalette::AlternateBase, colours.alternate);
    palette.setColor(QPalette::PlaceholderText, style.colour({Ink::Muted}));
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::Link, style.colour(seriesInk(0)));
    return palette;
}

QByteArray resourceBytes(const QString& path) {
    return QResource(path).uncompressedData();
}

} // namespace

EnumNames<Theme> namesOf(Theme /*tag*/) {
    return {{Theme::System, "system", Message::tr("As the system")},
            {Theme::Light, "light", Message::tr("Light")},
            {Theme::Dark, "dark", Message::tr("Dark")}};
}

void applyTheme(Theme theme) {
    // The first call still sees the palette that the system gave.
    static const Look systemLook = [] {
        const Look look = lookOf(QApplication::palette());
        QApplication::setStyle("Fusion");
        return look;
    }();
    const Style style(theme == Theme::System ? systemLook : theme == Theme::Dark ? Look::Dark : Look::Light);
    const ThemeColours colours = coloursOf(style.look());
    QApplication::setPalette(paletteOf(style, colours));
    qApp->setStyleSheet(QString::fromUtf8(resourceBytes(":/theme.qss"))
                            .replace("@line", colours.line.name())
                            .replace("@muted", style.colour({Ink::Muted}).name())
                            .replace("@faint", style.colour({Ink::Faint}).name())
                            .replace("@rail", colours.rail.name())
                            .replace("@accentHover", colours.accent.lighter(118).name())
                            .replace("@accent", colours.accent.name()));
}

Theme storedTheme() {
    const std::string stored = QSettings().value("theme").toString().toStdString();
    const auto found = std::ranges::find(enumNames<Theme>(), stored, &EnumName<Theme>::name);
    return found == enumNames<Theme>().end() ? Theme::System : found->value;
}

void storeTheme(Theme theme) {
    QSettings().setValue("theme", QString::fromStdString(nameOf(theme)));
}

QIcon tintedIcon(const QString& name, const QColor& colour) {
    QSvgRenderer drawing(resourceBytes(":/icons/" + name + ".svg").replace("#000", colour.name().toUtf8()));
    QIcon icon;
    for (const int side : {24, 48, 96}) {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace plumbline
