// screenshots FOLDER: pictures the start page, and every page on the arch example. Call it as ./run
// screenshots.

#include "app/window/main_window.h"
#include "app/window/theme.h"
#include "tests/support/offscreen.h"
#include "tests/support/scratch_settings.h"
#include "tests/support/settle.h"

#include <QtWidgets>

#include <iostream>

namespace plumbline {
namespace {

/// Keeps 256 common colours, which makes the file much smaller and leaves flat areas exact.
QImage withFewColours(const QImage& picture) {
    QHash<QRgb, int> counts;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            ++counts[picture.pixel(x, y)];
        }
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, {}, [&](QRgb colour) { return std::pair(-counts[colour], colour); });
    // Beyond the commonest, a colour earns its place only by differing from those before it.
    QList<QRgb> kept = colours.mid(0, 24);
    QSet<QRgb> cells;
    for (const QRgb colour : colours) {
        if (const QRgb cell = colour & 0xf0f0f0; kept.size() < 256 && !cells.contains(cell)) {
            cells.insert(cell);
            kept << colour;
        }
    }
    return picture.convertToFormat(QImage::Format_Indexed8, kept);
}

bool takePicture(MainWindow& window, const QDir& folder, const QString& name) {
    // Painting may ask for more, as the report's preview does for each figure.
    for (int round = 0; round < 3; ++round) {
        settle(window.workspace().jobs());
        window.grab();
    }
    const QString path = folder.filePath(name + ".png");
    const bool saved =
        withFewColours(window.grab().toImage().convertToFormat(QImage::Format_RGB32)).save(path, nullptr, 0);
    std::cout << (saved ? "Wrote " : "Cannot write ") << path.toStdString() << '\n';
    return saved;
}

} // namespace
} // namespace plumbline

int main(int argc, char** argv) {
    using namespace plumbline;
    drawOffscreen();
    const QApplication application(argc, argv);
    const ScratchSettings settings;
    const QDir folder(QApplication::arguments().value(1));

    applyTheme(Theme::Light);
    MainWindow window;
    window.showNormal();
    window.resize(1366, 768);
    bool saved = takePicture(window, folder, "start");
    window.commands().openExample(DamType::Arch);
    settle(window.workspace().jobs());
    window.workspace().selection().setPoint("PL13-3");
    for (const PageEntry& entry : pageEntries()) {
        window.showPage(entry.name);
        saved = takePicture(window, folder, entry.name) && saved;
    }
    return saved ? 0 : 1;
}
