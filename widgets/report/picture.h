#pragma once

#include <QByteArray>
#include <QSizeF>

namespace plumbline {

/// A figure, drawn for a format that embeds it.
struct Picture {
    QSizeF millimetres;
    QByteArray svg;
    QByteArray png; ///< Only where the format needs a bitmap to fall back on.
};

} // namespace plumbline
