#include "widgets/drawing/drawing_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "widgets/state/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace plumbline {

std::string readDrawing(const std::filesystem::path& path) {
    constexpr QSize largest(3000, 3000);
    openFile(path);
    const bool isVector = endingOf(path) == ".svg";
    QSvgRenderer vector;
    const QImage bitmap = isVector ? QImage() : QImageReader(toQString(path)).read();
    const QSize own = isVector && vector.load(toQString(path)) ? vector.defaultSize() : bitmap.size();
    if (own.isEmpty()) {
        throw Error(Message::tr("\"%1\" cannot be read as a picture. Save the drawing as PNG or SVG.")
                        .arg(pathText(path)));
    }
    QImage image(
        own.scaled(isVector ? largest : own.boundedTo(largest), Qt::KeepAspectRatio).expandedTo({1, 1}),
        QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    if (isVector) {
        vector.render(&painter);
    } else {
        painter.drawImage(0, 0, bitmap.scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    painter.end();
    QBuffer file;
    image.save(&file, "PNG");
    return file.data().toBase64().toStdString();
}

} // namespace plumbline
