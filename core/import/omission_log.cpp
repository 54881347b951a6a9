#include "core/import/omission_log.h"

#include "core/base/seed.h"

#include <QString>

#include <ranges>

namespace plumbline {
namespace {

constexpr int longestShown = 60;

} // namespace

std::string shortened(const std::string& text) {
    if (text.size() <= longestShown) {
        return text;
    }
    const QString wide = QString::fromStdString(text);
    return wide.size() <= longestShown ? text : wide.left(longestShown - 1).toStdString() + "…";
}

bool OmissionLog::admit(const SheetPlace& place, const Cell& cell, OmissionReason reason) {
    if (m_findings.marks.size() < m_room || !place.listedBefore.sorted->empty()) {
        const Seed when{static_cast<std::uint64_t>(cell.time)};
        const auto mark = static_cast<std::int64_t>(
            when.derive(cell.series).derive(cell.content).derive(nameOf(reason)).value);
        if (place.listedBefore.contains(mark)) {
            ++m_findings.listedBefore;
            return false;
        }
        m_findings.marks.insert(m_findings.marks.end(), m_findings.marks.size() < m_room ? 1 : 0, mark);
    }
    ++m_findings.omissions.total;
    return m_findings.omissions.items.size() < m_room;
}

void OmissionLog::addCell(const SheetPlace& place, const Cell& cell, OmissionReason reason) {
    if (!admit(place, cell, reason)) {
        return;
    }
    std::vector<Omission>& items = m_findings.omissions.items;
    std::string content = shortened(cell.content);
    if (&place == m_runPlace && cell.row == m_run.bottom + 1 && cell.column == m_run.left &&
        items.back().reason == reason && items.back().content == content) {
        items.back().place = place.cell(m_run.top, cell.column) + ':' + place.cell(cell.row, cell.column);
        ++items.back().count;
        m_run.bottom = cell.row;
    } else {
        items.push_back({place.source, place.cell(cell.row, cell.column), std::move(content), reason});
        m_run = {cell.row, cell.column, cell.row, cell.column};
        m_runPlace = &place;
    }
}

void OmissionLog::addRow(const SheetPlace& place, const Worksheet& sheet, int row, OmissionReason reason) {
    const std::vector<int> columns = sheet.filledColumns(row);
    if (columns.empty()) {
        return;
    }
    std::string content;
    for (const int column : columns | std::views::take(longestShown / 2)) {
        content += (content.empty() ? "" : " | ") + sheet.at(row, column).shown();
    }
    const std::string end = columns.size() > 1 ? ':' + place.cell(row, columns.back()) : "";
    add(place, place.cell(row, columns.front()) + end, content, reason);
}

void OmissionLog::add(const SheetPlace& place, std::string cells, const std::string& content,
                      OmissionReason reason) {
    if (admit(place, {.series = place.name, .content = content}, reason)) {
        m_findings.omissions.items.push_back({place.source, std::move(cells), shortened(content), reason});
        m_runPlace = nullptr;
    }
}

} // namespace plumbline
