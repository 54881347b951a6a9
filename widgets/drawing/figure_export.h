#pragma once

#include "widgets/drawing/style.h"

#include <QImage>
#include <QSizeF>

#include <filesystem>

class QCPPainter;
class QPdfWriter;

/// Figures on paper. Nothing here depends on the screen's scale or theme. Call it on the GUI thread.
namespace plumbline {

/// The unit in which figures are laid out is 1/96 inch.
inline constexpr int layoutDpi = 96;
inline constexpr double pixelsPerMillimetre = layoutDpi / 25.4;

struct ExportOptions {
    QSizeF millimetres{170, 100};
    int dpi = 300; ///< Of a PNG.
    bool greyscale = false;

    static constexpr double leastMillimetres = 40;
    static constexpr double mostMillimetres = 600;
    static constexpr int leastDpi = 50;
    static constexpr int mostDpi = 1200;
};

/// A height that suits the figure at that width.
double naturalHeight(const Figure& figure, double widthMillimetres);

/// Throws Error unless the family is empty or installed, since another would silently take its place.
void requireInstalledFont(const std::string& family);

/// Gives a PDF pages of that size, with no margins, in the pixels of layoutDpi.
void preparePdf(QPdfWriter& pdf, const QString& title, QSizeF millimetres);

/// Paints at the painter's origin.
void paintFigure(QCPPainter& painter, const Figure& figure, QSize size, Look look);

QImage figureImage(const Figure& figure, const ExportOptions& options);

enum class FigureFormat { Pdf, Svg, Png };

/// The bytes of a file. Text stays text in the first two formats.
QByteArray figureFile(const Figure& figure, FigureFormat format, const ExportOptions& options);

/// Writes .pdf, .svg or .png, by the path's ending.
/// Throws Error and leaves an existing file as it was if anything fails.
void exportFigure(const Figure& figure, const std::filesystem::path& path, const ExportOptions& options);

} // namespace plumbline
