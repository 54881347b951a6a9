#include "widgets/drawing/figure_export.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/captions.h"
#include "widgets/state/text.h"

#include <QSvgGenerator>

namespace plumbline {
namespace {

QSize layoutSize(const ExportOptions& options) {
    const auto isAllowed = [](double side) {
        return side >= ExportOptions::leastMillimetres && side <= ExportOptions::mostMillimetres;
    };
    if (!isAllowed(options.millimetres.width()) || !isAllowed(options.millimetres.height())) {
        throw Error(Message::tr("A figure's width and height must lie between %1 and %2 mm.")
                        .arg(ExportOptions::leastMillimetres)
                        .arg(ExportOptions::mostMillimetres));
    }
    return (options.millimetres * pixelsPerMillimetre).toSize();
}

void paintOn(QPaintDevice& device, const Figure& figure, const ExportOptions& options, double scale = 1) {
    const QSize size = layoutSize(options);
    QCPPainter painter(&device);
    painter.scale(scale, scale);
    paintFigure(painter, figure, size, options.greyscale ? Look::Greyscale : Look::Paper);
}

void writePdf(QIODevice& file, const Figure& figure, const ExportOptions& options) {
    QPdfWriter pdf(&file);
    preparePdf(pdf, translated(figure.title), options.millimetres);
    paintOn(pdf, figure, options);
}

void writeSvg(QIODevice& file, const Figure& figure, const ExportOptions& options) {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    // The generator writes its title as it is given, so a user's text cannot go there.
    svg.setTitle("Plumbline");
    svg.setResolution(layoutDpi);
    svg.setSize(layoutSize(options));
    svg.setViewBox(QRect(QPoint(), svg.size()));
    paintOn(svg, figure, options);
}

void writePng(QIODevice& file, const Figure& figure, const ExportOptions& options) {
    figureImage(figure, options).save(&file, "PNG");
}

/// In millimetres, for a row that starts with this panel.
double rowHeight(const Panel& panel, double width, bool alone) {
    if (panel.equalScales || (panel.x.scale == Scale::Categories && panel.y.scale == Scale::Categories)) {
        return std::min(12 + 0.9 * width, 130.0);
    }
    if (panel.y.scale == Scale::Categories) {
        return 14 + 3.8 * static_cast<double>(panel.y.categories.size());
    }
    if (!alone) {
        return 7 + 16 * panel.height;
    }
    const bool isMap = std::ranges::count(panel.traces, Mark::Area, &Trace::mark) > 0;
    return isMap ? std::max(72.0, 0.48 * width) : std::max(54.0, 0.36 * width);
}

} // namespace

double naturalHeight(const Figure& figure, double widthMillimetres) {
    const bool oneRow = std::ssize(figure.panels) <= figure.columns;
    double height = captionsHeight(figure, widthMillimetres * pixelsPerMillimetre) / pixelsPerMillimetre +
                    (oneRow ? 0 : 14);
    for (std::size_t first = 0; first < figure.panels.size(); first += figure.columns) {
        height += rowHeight(figure.panels[first], widthMillimetres / figure.columns, oneRow);
    }
    const bool turnedNames = !figure.panels.empty() && figure.panels.back().x.categories.size() > 6;
    return std::round(std::clamp(height + (turnedNames ? 20 : 0), 60.0, 220.0));
}

void preparePdf(QPdfWriter& pdf, const QString& title, QSizeF millimetres) {
    pdf.setTitle(title);
    pdf.setCreator("Plumbline");
    pdf.setResolution(layoutDpi);
    pdf.setPageSize(QPageSize(millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
}

void paintFigure(QCPPainter& painter, const Figure& figure, QSize size, Look look) {
    Canvas canvas(look);
    canvas.setFigure(figure);
    painter.save();
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    canvas.toPainter(&painter, size.width(), size.height());
    painter.restore();
}

QImage figureImage(const Figure& figure, const ExportOptions& options) {
    if (options.dpi < ExportOptions::leastDpi || options.dpi > ExportOptions::mostDpi) {
        throw Error(Message::tr("The resolution must lie between %1 and %2 dpi.")
                        .arg(ExportOptions::leastDpi)
                        .arg(ExportOptions::mostDpi));
    }
    const QSize laidOut = layoutSize(options);
    const QSize pixels = (options.millimetres * options.dpi / 25.4).toSize();
    if (static_cast<double>(pixels.width()) * pixels.height() > 1e8) {
        throw Error(
            Message::tr("The picture would have over 100 million pixels. Lower its size or resolution."));
    }
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    paintOn(image, figure, options, static_cast<double>(pixels.width()) / laidOut.width());
    image.setDotsPerMeterX(qRound(options.dpi / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray figureFile(const Figure& figure, FigureFormat format, const ExportOptions& options) {
    const auto write = format == FigureFormat::Pdf   ? writePdf
                       : format == FigureFormat::Svg ? writeSvg
                                                     : writePng;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    write(file, figure, options);
    return file.data();
}

void exportFigure(const Figure& figure, const std::filesystem::path& path, const ExportOptions& options) {
    const std::map<std::string, FigureFormat> formats{
        {".pdf", FigureFormat::Pdf}, {".svg", FigureFormat::Svg}, {".png", FigureFormat::Png}};
    const auto format = formats.find(endingOf(path));
    if (format == formats.end()) {
        throw Error(Message::tr("Cannot tell the format of \"%1\". End its name with .pdf, .svg or .png.")
                        .arg(pathText(path)));
    }
    const QByteArray file = figureFile(figure, format->second, options);
    replaceFile(path, {std::string_view(file.constData(), file.size())});
}

} // namespace plumbline
