#include "widgets/report/opening_pages.h"

#include "widgets/report/report_text.h"
#include "widgets/state/text.h"

#include <QFontMetricsF>

namespace plumbline {
namespace {

QString onOneLine(const QString& text, const QFont& font, double width) {
    return QFontMetricsF(font).elidedText(QString(text).replace('\n', ' '), Qt::ElideRight, width);
}

void writeSignatures(Sheets& sheets, const Table& table) {
    constexpr double rowHeight = 46;
    const double column = Sheets::width / static_cast<double>(table.headings.size());
    const auto writeRow = [&](const auto& cells, Ink::Role colour, double height) {
        SetRow row{.height = height};
        for (double x = 0; const auto& cell : cells) {
            const Lettering text{QString::fromStdString(cellText(cell, translatedUtf8)), reportFont(13),
                                 colour};
            const double needed = text.heightAt(column - 8);
            row.cells.push_back(
                {{std::exchange(x, x + column), std::max(0.0, height - needed - 4), column - 8, needed},
                 text});
            row.height = std::max(row.height, needed);
        }
        sheets.write(row);
        sheets.rule(Ink::Muted);
    };
    writeRow(table.headings, Ink::Muted, rowHeight / 2);
    for (const Table::Row& row : table.rows) {
        writeRow(row, Ink::Text, rowHeight);
    }
}

void writeCover(Sheets& sheets, const Report& report) {
    sheets.skip(40);
    sheets.write({QString::fromStdString(report.signOff.organisation), reportFont(17), Ink::Muted}, 170);
    sheets.write({translated(report.title), reportFont(32, true)}, 14);
    sheets.rule(Ink::Muted);
    sheets.skip(14);
    sheets.write({translated(report.subtitle), reportFont(16), Ink::Muted}, 0);
    sheets.skip(std::max(20.0, sheets.room() - 230));
    writeSignatures(sheets, report.signatures());
    sheets.breakPage();
    sheets.write({contentsTitle(), reportFont(19, true)}, 6);
}

} // namespace

std::vector<std::pair<std::size_t, std::size_t>> writeOpening(Sheets& sheets, const Report& report) {
    if (report.opening == Report::Opening::Cover) {
        writeCover(sheets, report);
    } else {
        sheets.write({translated(report.title), reportFont(24, true)}, 4);
        sheets.write({translated(report.subtitle), reportFont(13), Ink::Muted}, 10);
        sheets.rule(Ink::Muted);
        sheets.skip(10);
    }
    std::vector<std::pair<std::size_t, std::size_t>> places;
    for (const Heading& heading : contentsOf(report)) {
        const bool isChapter = heading.level == 1;
        const QFont font = reportFont(12, isChapter && report.opening == Report::Opening::Cover);
        const double indent = isChapter ? 0 : 20;
        const Lettering name{onOneLine(headingText(heading), font, Sheets::width - 60), font};
        sheets.skip(isChapter ? 4 : 0);
        if (sheets.room() < name.lineHeight()) {
            sheets.breakPage();
        }
        sheets.put(name, name.lineHeight(), indent);
        places.emplace_back(sheets.pages().size() - 1, sheets.pages().back().size());
        sheets.put(Lettering{{}, font, Ink::Text, Qt::AlignRight}, name.lineHeight(), indent);
        sheets.skip(name.lineHeight());
    }
    sheets.skip(places.empty() ? 0 : 14);
    return places;
}

void writeFeet(std::vector<PrintedPage>& pages, const Report& report) {
    const QFont font = reportFont(10);
    const QString title = onOneLine(translated(report.title), font, 0.75 * Sheets::width);
    const QRectF foot(Sheets::left, Sheets::bottom + 24, Sheets::width, 14);
    for (std::size_t page = report.opening == Report::Opening::Cover ? 1 : 0; page < pages.size(); ++page) {
        const QString number = pageText(QString::number(page + 1), QString::number(pages.size()));
        pages[page].push_back({foot.translated(0, -5), Rule{Ink::Faint}});
        pages[page].push_back({foot, Lettering{title, font, Ink::Muted}});
        pages[page].push_back({foot, Lettering{number, font, Ink::Muted, Qt::AlignRight}});
    }
}

} // namespace plumbline
