#include "widgets/report/picture.h"

#include <QBuffer>
#include <QHash>
#include <QImage>

#include <span>

namespace plumbline {

QByteArray smallPng(const QImage& image) {
    constexpr qsizetype paletteSize = 256;
    constexpr QRgb highBits = 0xFFF0F0F0;
    struct Shade {
        QRgb first = 0;
        int pixels = 0;
    };
    // Near shades count as one, or the many greys of lettering would crowd out the colour of a thin line.
    QHash<QRgb, Shade> shades;
    for (int row = 0; row < image.height(); ++row) {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constScanLine(row)), image.width());
        for (std::size_t x = 1; x < pixels.size(); ++x) {
            const bool isFill =
                x > 8 && x % 8 == 0 && pixels[x] == pixels[x - 1] && pixels[x] == pixels[x - 8];
            if (isFill || pixels[x] != pixels[x - 1]) {
                Shade& shade = shades[isFill ? pixels[x] : pixels[x] & highBits];
                shade = {shade.pixels == 0 ? pixels[x] : shade.first, shade.pixels + 1};
            }
        }
    }
    QList<Shade> ranked = shades.values();
    std::ranges::sort(ranked, std::greater(),
                      [](const Shade& shade) { return std::pair(shade.pixels, shade.first); });
    QList<QRgb> palette;
    for (const Shade& shade : ranked.mid(0, paletteSize)) {
        palette << shade.first;
    }
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.convertToFormat(QImage::Format_Indexed8, palette).save(&file, "PNG");
    return file.data();
}

} // namespace plumbline
