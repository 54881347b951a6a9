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

/// A larger font magnifies the whole drawing, so that lines and markers keep their weight beside it.
double magnification(const Figure& figure) {
    return figure.fontSize / FigureChoices{}.fontSize;
}

/// Whether its panels are views of one polar diagram.
bool isPolar(const Figure& figure) {
    const auto polar = [](const Panel& panel) { return panel.equalScales && panel.y.scale == Scale::Hidden; };
    return figure.parts.empty() && figure.panels.size() > 1 && std::ranges::all_of(figure.panels, polar);
}

/// In a narrow column the closest view of a polar diagram takes the whole width, below the others.
Figure suitedTo(Figure figure, double width) {
    constexpr double narrow = 130;
    if (isPolar(figure) && width < narrow) {
        const Figure bare{.legend = LegendPlace::None, .font = figure.font};
        figure.parts = {bare, bare};
        figure.parts[0].panels.assign(figure.panels.begin(), figure.panels.end() - 1);
        figure.parts[0].columns = std::exchange(figure.columns, 1) - 1;
        figure.parts[0].panels.front().height = figure.parts[0].columns == 1 ? 0.5 : 1;
        figure.parts[1].panels = {figure.panels.back()};
    }
    return figure;
}

/// As many of the figure's columns as stay readable at that width, in millimetres.
int columnsAt(const Figure& figure, double width) {
    const double narrowestColumn = isPolar(figure) ? 38 : 50;
    return std::clamp(static_cast<int>(width / narrowestColumn), 1, figure.columns);
}

/// In millimetres, for a row that starts with this panel.
double rowHeight(const Panel& panel, double width, bool alone) {
    if (panel.equalScales || (panel.x.scale == Scale::Categories && panel.y.scale == Scale::Categories)) {
        const bool isFixed = panel.x.from && panel.x.to && panel.y.from && panel.y.to;
        const double shape =
            isFixed ? std::abs((*panel.y.to - *panel.y.from) / (*panel.x.to - *panel.x.from)) : 1;
        return std::min(12 + 0.9 * width * panel.height * (alone ? shape : std::min(shape, 0.75)),
                        panel.equalScales ? 130.0 : 150.0);
    }
    if (panel.y.scale == Scale::Categories) {
        return 14 + 3.8 * static_cast<double>(panel.y.categories.size());
    }
    if (!alone) {
        return 7 + 16 * panel.height + (panel.title.empty() ? 0 : 4);
    }
    const bool isMap = std::ranges::contains(panel.traces, Mark::Area, &Trace::mark);
    return isMap || !panel.insets.empty() ? std::max(72.0, 0.48 * width) : std::max(54.0, 0.36 * width);
}

double captionMillimetres(const Figure& figure, double width) {
    return captionsHeight(figure, width * pixelsPerMillimetre) / pixelsPerMillimetre;
}

double heightOfPanels(const Figure& figure, double width) {
    const int columns = columnsAt(figure, width);
    const bool oneRow = std::ssize(figure.panels) <= columns;
    double height = captionMillimetres(figure, width) + (oneRow ? 0 : 14);
    for (std::size_t first = 0; first < figure.panels.size(); first += columns) {
        height += rowHeight(figure.panels[first], width / columns, oneRow);
    }
    const bool turnedNames = !figure.panels.empty() && figure.panels.back().x.categories.size() > 6;
    return height + (turnedNames ? 16 : 0);
}

/// What each row of a composed figure's parts needs.
std::vector<double> heightsOfParts(const Figure& figure, double width) {
    const int columns = columnsAt(figure, width);
    std::vector<double> heights((figure.parts.size() + columns - 1) / columns);
    for (std::size_t i = 0; i < figure.parts.size(); ++i) {
        heights[i / columns] =
            std::max(heights[i / columns], heightOfPanels(figure.parts[i], width / columns));
    }
    return heights;
}

void paintPanels(QCPPainter& painter, Figure figure, const QRectF& room, Look look) {
    figure.columns = columnsAt(figure, room.width() / pixelsPerMillimetre);
    Canvas canvas(look);
    canvas.setFigure(std::move(figure));
    painter.save();
    painter.translate(room.topLeft());
    canvas.toPainter(&painter, static_cast<int>(room.width()), static_cast<int>(room.height()));
    painter.restore();
}

void paintParts(QCPPainter& painter, const Figure& figure, QRectF room, Look look) {
    const Style style(look, figure.font);
    const QRectF text = room.adjusted(2, 0, -2, 0);
    const int foot = setCaption(nullptr, figure, style, Caption::Foot, text);
    room.adjust(0, setCaption(&painter, figure, style, Caption::Head, text), 0, -foot);
    setCaption(&painter, figure, style, Caption::Foot, text.translated(0, room.bottom()));

    const int columns = columnsAt(figure, room.width() / pixelsPerMillimetre);
    const std::vector<double> heights = heightsOfParts(figure, room.width() / pixelsPerMillimetre);
    const double stretch = room.height() / asVector(heights).sum();
    QRectF cell(room.topLeft(), QSizeF(room.width() / columns, 0));
    for (std::size_t i = 0; i < figure.parts.size(); ++i) {
        cell.moveTopLeft(i % columns == 0 ? QPointF(room.left(), cell.bottom()) : cell.topRight());
        cell.setHeight(stretch * heights[i / columns]);
        paintPanels(painter, figure.parts[i], cell, look);
    }
}

} // namespace

double naturalHeight(const Figure& figure, double widthMillimetres) {
    const double width = widthMillimetres / magnification(figure);
    const Figure suited = suitedTo(figure, width);
    const double height = suited.parts.empty() ? heightOfPanels(suited, width)
                                               : captionMillimetres(suited, width) +
                                                     asVector(heightsOfParts(suited, width)).sum();
    return std::round(std::clamp(height * magnification(suited), 60.0, 220.0));
}

void requireInstalledFont(const std::string& family) {
    if (!family.empty() && !QFontDatabase::hasFamily(QString::fromStdString(family))) {
        throw Error(
            Message::tr("The font \"%1\" is not installed. Install it, or choose another.").arg(family));
    }
}

void preparePdf(QPdfWriter& pdf, const QString& title, QSizeF millimetres) {
    pdf.setTitle(title);
    pdf.setCreator("Plumbline");
    pdf.setResolution(layoutDpi);
    pdf.setPageSize(QPageSize(millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
}

void paintFigure(QCPPainter& painter, const Figure& figure, QSize size, Look look) {
    const QRectF room(QPointF(), QSizeF(size) / magnification(figure));
    const Figure suited = suitedTo(figure, room.width() / pixelsPerMillimetre);
    painter.save();
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.scale(magnification(suited), magnification(suited));
    if (suited.parts.empty()) {
        paintPanels(painter, suited, room, look);
    } else {
        paintParts(painter, suited, room, look);
    }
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
    requireInstalledFont(figure.font);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    write(file, figure, options);
    if (format == FigureFormat::Svg) { // Its reader may lack our font. Verdana has the same widths.
        file.buffer().replace(R"(font-family="DejaVu Sans")",
                              R"(font-family="DejaVu Sans,Verdana,sans-serif")");
    }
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
