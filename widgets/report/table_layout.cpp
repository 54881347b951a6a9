#include "widgets/report/table_layout.h"

#include "widgets/report/report_text.h"
#include "widgets/state/text.h"

#include <QFontMetricsF>

namespace plumbline {
namespace {

constexpr double columnGap = 9;
constexpr double rowPadding = 2.5;

using LetteredRow = std::vector<Lettering>;

std::vector<LetteredRow> letterRows(const Table& table, int pixels) {
    std::vector<LetteredRow> rows(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        const Qt::Alignment side = table.isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft;
        rows[0].push_back({translated(table.headings[column]), reportFont(pixels), Ink::Muted, side});
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            rows[row + 1].push_back(
                {shownCell(table.rows[row], column), rows[0].back().font, Ink::Text, side});
        }
    }
    return rows;
}

/// Each column's width with its headings and long texts wrapped, and with nothing wrapped.
struct ColumnNeeds {
    Vector least;
    Vector most;
};

ColumnNeeds needsOf(const std::vector<LetteredRow>& rows) {
    const auto columns = std::ssize(rows.front());
    ColumnNeeds needs{Vector::Ones(columns), Vector::Ones(columns)};
    for (const LetteredRow& row : rows) {
        for (Index column = 0; column < columns; ++column) {
            const Lettering& cell = row[column];
            needs.most[column] = std::max(needs.most[column], cell.naturalWidth());
            const bool breaks = &row == &rows.front() || cell.naturalWidth() > 110;
            for (const QString& piece : breaks ? cell.text.split(' ') : QStringList{cell.text}) {
                needs.least[column] = std::max(needs.least[column],
                                               std::min(200.0, Lettering{piece, cell.font}.naturalWidth()));
            }
        }
    }
    return needs;
}

Vector widthsWithin(const ColumnNeeds& needs, double room) {
    if (needs.most.sum() <= room) {
        return needs.most;
    }
    if (needs.least.sum() >= room) {
        return needs.least * room / needs.least.sum();
    }
    // The spare room is poured in evenly, so short columns stop wrapping first.
    Vector widths = needs.least;
    for (Index round = 0; round < widths.size(); ++round) {
        const auto wanting =
            static_cast<double>(std::max<Index>(1, (widths.array() < needs.most.array()).count()));
        widths = (widths.array() + (room - widths.sum()) / wanting).min(needs.most.array()).eval();
    }
    return widths;
}

/// A row never runs over a page, so a text that would is cut short.
Lettering cutToFit(Lettering cell, double width) {
    while (cell.heightAt(width) > paperSize.height() / 2) {
        cell.text = cell.text.left(cell.text.size() * 3 / 4) + u'…';
    }
    return cell;
}

double gapsIn(const Table& table) {
    return static_cast<double>(std::max<std::size_t>(table.headings.size(), 2) - 1);
}

} // namespace

TableMeasure measureTable(const Table& table, double width) {
    const double room = width - gapsIn(table) * columnGap;
    int pixels = 11;
    ColumnNeeds needs = needsOf(letterRows(table, pixels));
    while (needs.least.sum() > room && pixels > 8) {
        needs = needsOf(letterRows(table, --pixels));
    }
    return {pixels, widthsWithin(needs, room)};
}

std::vector<SetRow> setRows(const Table& table, double width) {
    const auto [pixels, widths] = measureTable(table, width);
    const std::vector<LetteredRow> rows = letterRows(table, pixels);
    const double gap = std::min((width - widths.sum()) / gapsIn(table), 12 * columnGap);

    std::vector<SetRow> set;
    for (const LetteredRow& row : rows) {
        SetRow& placed = set.emplace_back();
        double x = 0;
        for (Index column = 0; column < widths.size(); ++column) {
            const Lettering cell = cutToFit(row[column], widths[column]);
            const double height = cell.heightAt(widths[column]);
            placed.cells.push_back({QRectF(x, rowPadding, widths[column], height), cell});
            placed.height = std::max(placed.height, height + 2 * rowPadding);
            x += widths[column] + gap;
        }
    }
    return set;
}

} // namespace plumbline
