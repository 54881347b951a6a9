#include "widgets/drawing/figure_export.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "widgets/drawing/canvas.h"
#include "widgets/state/text.h"

#include <QSvgGenerator>

namespace plumbline {
namespace {

QSize layoutSize(const ExportOptions& options) {
    const auto [least, most] = std::minmax({options.millimetres.width(), options.millimetres.height()});
    if (!(least >= ExportOptions::leastMillimetres && most <= ExportOptions::mostMillimetres)) {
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

} // namespace

double naturalHeight(const Figure& figure, double widthMillimetres) {
    const auto rows = static_cast<int>((figure.panels.size() + figure.columns - 1) / figure.columns);
    double share = 0.31 + 0.1 * rows;
    if (rows == 1 && figure.columns == 1) {
        const Panel& panel = figure.panels.front();
        const bool square =
            panel.equalScales || (panel.x.scale == Scale::Categories && panel.y.scale == Scale::Categories);
        const bool tall =
            panel.x.scale == Scale::Categories || panel.y.categories.size() > 16 || panel.y.from.has_value();
        share = square ? 0.8 : tall ? 0.56 : 0.45;
    } else if (rows == 1 && figure.panels.front().equalScales) {
        share = 0.32 + 0.9 / figure.columns;
    }
    return std::round(std::clamp(share * widthMillimetres, 55.0 + 12 * std::min(rows, 12), 220.0));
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

void exportFigure(const Figure& figure, const std::filesystem::path& path, const ExportOptions& options) {
    const QString name = toQString(path);
    const QString ending = QFileInfo(name).suffix().toLower();
    const auto write = ending == "pdf"   ? writePdf
                       : ending == "svg" ? writeSvg
                       : ending == "png" ? writePng
                                         : nullptr;
    if (write == nullptr) {
        throw Error(Message::tr("Cannot tell the format of \"%1\". End its name with .pdf, .svg or .png.")
                        .arg(verbatim(name)));
    }
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    write(file, figure, options);
    replaceFile(path, {std::string_view(file.data().constData(), file.data().size())});
}

} // namespace plumbline
