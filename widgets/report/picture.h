#pragma once

#include <QByteArray>
#include <QSizeF>

class QImage;

namespace plumbline {

/// A figure, drawn for a format that embeds it.
struct Picture {
    QSizeF millimetres;
    QByteArray svg;
    QByteArray png; ///< Only where the format needs a bitmap to fall back on.
};

/// An RGB32 image in its 256 commonest colours, which takes a third of the room.
QByteArray smallPng(const QImage& image);

} // namespace plumbline
