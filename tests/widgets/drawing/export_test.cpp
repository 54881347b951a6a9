#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/widgets/drawing/drawn_figure.h"
#include "widgets/drawing/figure_export.h"
#include "widgets/state/text.h"

#include <QSvgRenderer>
#include <QtWidgets>
#include <gmock/gmock.h>

#include <ranges>

namespace plumbline {
namespace {

QByteArray exportedAs(const std::string& name, const ExportOptions& options = {}) {
    const ScratchFolder folder;
    exportFigure(drawnFigure(), folder / name, options);
    QFile file(toQString(folder / name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

TEST(Export, AnSvgKeepsItsTextAsText) {
    QXmlStreamReader reader(exportedAs("figure.svg"));
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    EXPECT_FALSE(reader.hasError());
    for (const char* text : {"A <title>", "<b> & co", "Reading (mm)", "1971-01"}) {
        EXPECT_TRUE(texts.contains(text)) << text;
    }
    EXPECT_TRUE(texts.join(' ').simplified().contains(translated(publishedCaveat()).left(20)));
}

TEST(Export, AnSvgDrawsNothingOutsideItsAxes) {
    Panel panel{.x = {.from = 0, .to = 1}, .y = {.from = 0, .to = 1}};
    for (const Mark mark : {Mark::Line, Mark::Band, Mark::Bars}) {
        panel.traces.push_back(
            {.mark = mark, .ink = {Ink::Alert}, .x = {-5, 0.5, 5}, .y = {-5, 0.5, 5}, .upper = {9, 9, 9}});
    }
    const ScratchFolder folder;
    exportFigure({.panels = {panel}}, folder / "figure.svg", {});
    QSvgRenderer svg(toQString(folder / "figure.svg"));
    QImage image(svg.viewBox().size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    svg.render(&painter);
    const auto hasRed = [&](int y) {
        return std::ranges::any_of(std::views::iota(0, image.width()), [&](int x) {
            return qRed(image.pixel(x, y)) > qBlue(image.pixel(x, y)) + 10;
        });
    };
    EXPECT_TRUE(hasRed(image.height() / 2));
    EXPECT_FALSE(hasRed(2));
    EXPECT_FALSE(hasRed(image.height() - 5));
}

TEST(Export, APdfHasItsSizeAndFontsAndNoPicture) {
    const QByteArray pdf = exportedAs("figure.PDF", {.millimetres = {127, 63.5}});
    EXPECT_TRUE(pdf.contains("/MediaBox [0 0 360.000000 180.000000]"));
    EXPECT_TRUE(pdf.contains("/ToUnicode"));
    EXPECT_FALSE(pdf.contains("/Subtype /Image"));
}

TEST(Export, APngHasThePixelsOfItsSizeAndResolution) {
    const QImage image = QImage::fromData(exportedAs("figure.png", {.millimetres = {127, 63.5}, .dpi = 200}));
    EXPECT_EQ(image.size(), QSize(1000, 500));
    EXPECT_EQ(image.dotsPerMeterX(), 7874);
}

TEST(Export, IgnoresTheThemeAndTheSizeOfTheScreensText) {
    const QImage usual = figureImage(drawnFigure(), {.dpi = 100});
    const QPalette palette = QApplication::palette();
    const QFont font = QApplication::font();
    QApplication::setPalette(QPalette(Qt::black));
    QApplication::setFont(QFont(font.family(), 30));
    EXPECT_EQ(figureImage(drawnFigure(), {.dpi = 100}), usual);
    QApplication::setPalette(palette);
    QApplication::setFont(font);
}

TEST(Export, GreyscaleHasNoColour) {
    EXPECT_FALSE(figureImage(drawnFigure(), {.dpi = 100}).allGray());
    EXPECT_TRUE(figureImage(drawnFigure(), {.dpi = 100, .greyscale = true}).allGray());
}

TEST(Export, RefusesWhatItCannotWrite) {
    EXPECT_THAT(errorOf([] { exportedAs("figure.doc"); }), testing::HasSubstr(".pdf, .svg or .png"));
    EXPECT_THAT(errorOf([] { exportedAs("figure.pdf", {.millimetres = {5, 50}}); }),
                testing::HasSubstr("between 40 and 600"));
    EXPECT_THAT(errorOf([] { exportedAs("figure.png", {.millimetres = {600, 600}, .dpi = 1200}); }),
                testing::HasSubstr("million pixels"));
}

TEST(Export, DrawsEveryMarkOnEveryScaleEvenWithoutUsableValues) {
    for (int mark = 0; mark <= static_cast<int>(Mark::Text); ++mark) {
        for (const std::vector<double>& values :
             {std::vector<double>{}, {missing, missing}, {0, 0}, {-1e300, 1e300}}) {
            Figure figure{.columns = 3};
            for (int scale = 0; scale <= static_cast<int>(Scale::Hidden); ++scale) {
                const Axis axis{.scale = static_cast<Scale>(scale)};
                figure.panels.push_back(
                    {.x = axis,
                     .y = axis,
                     .traces = {
                         {.mark = static_cast<Mark>(mark), .x = values, .y = values, .upper = values}}});
            }
            EXPECT_FALSE(figureImage(figure, {.dpi = 50}).isNull());
        }
    }
}

} // namespace
} // namespace plumbline
