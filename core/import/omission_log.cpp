#include "core/import/omission_log.h"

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

void OmissionLog::addCell(int row, int column, OmissionReason reason) {
    ++m_listing.total;
    if (m_listing.items.size() >= m_room) {
        return;
    }
    std::string content = shortened(m_sheet.at(row, column).shown());
    if (row == m_run.bottom + 1 && column == m_run.left && m_listing.items.back().reason == reason &&
        m_listing.items.back().content == content) {
        Omission& run = m_listing.items.back();
        run.place = m_sheet.nameOfCell(m_run.top, column) + ':' + m_sheet.nameOfCell(row, column);
        ++run.count;
        m_run.bottom = row;
    } else {
        m_listing.items.push_back({m_source, m_sheet.nameOfCell(row, column), std::move(content), reason});
        m_run = {row, column, row, column};
    }
}

void OmissionLog::addRow(int row, OmissionReason reason) {
    const std::vector<int> columns = m_sheet.filledColumns(row);
    if (columns.empty()) {
        return;
    }
    ++m_listing.total;
    if (m_listing.items.size() >= m_room) {
        return;
    }
    std::string content;
    for (const int column : columns | std::views::take(longestShown / 2)) {
        content += (content.empty() ? "" : " | ") + m_sheet.at(row, column).shown();
    }
    std::string place = m_sheet.nameOfCell(row, columns.front());
    place += columns.size() > 1 ? ':' + m_sheet.nameOfCell(row, columns.back()) : "";
    m_listing.items.push_back({m_source, std::move(place), shortened(content), reason});
    m_run = {.bottom = -2};
}

} // namespace plumbline
