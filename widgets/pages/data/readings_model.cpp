#include "widgets/pages/data/readings_model.h"

#include <QFont>

#include <ranges>
#include <set>

namespace plumbline {

ReadingsGrid readingsGrid(const Record& record, DayRange window, const Progress& progress) {
    ReadingsGrid grid;
    for (const Instrument* instrument : record.instruments()) {
        grid.instruments.push_back(*instrument);
    }
    std::set<const void*> merged;
    for (const Instrument& instrument : grid.instruments) {
        progress.throwIfCancelled();
        const std::vector<Instant>& times = *instrument.readings.times;
        if (merged.insert(&times).second) {
            const std::ranges::subrange shown(
                std::ranges::lower_bound(times, startOf(window.first)),
                std::ranges::lower_bound(times, startOf(window.first + window.length())));
            std::vector<Instant> all;
            std::ranges::set_union(grid.times, shown | std::views::reverse, std::back_inserter(all),
                                   std::greater());
            grid.cutShort = grid.cutShort || all.size() > ReadingsGrid::mostRows;
            all.resize(std::min(all.size(), ReadingsGrid::mostRows));
            grid.times = std::move(all);
        }
    }
    return grid;
}

void ReadingsModel::setGrid(ReadingsGrid grid) {
    beginResetModel();
    m_grid = std::move(grid);
    endResetModel();
}

int ReadingsModel::columnOf(std::string_view name) const {
    const auto found = std::ranges::find(m_grid.instruments, name, &Instrument::name);
    return found == m_grid.instruments.end() ? -1 : static_cast<int>(found - m_grid.instruments.begin());
}

int ReadingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_grid.times.size());
}

int ReadingsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_grid.instruments.size());
}

QVariant ReadingsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Instrument& instrument = m_grid.instruments[index.column()];
    const std::vector<Instant>& times = *instrument.readings.times;
    const auto at = std::ranges::lower_bound(times, m_grid.times[index.row()]);
    if (at == times.end() || *at != m_grid.times[index.row()]) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return QString::number((*instrument.readings.values)[at - times.begin()], 'g', 12);
    }
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (role == Qt::FontRole && instrument.isMasked(*at)) {
        QFont struck;
        struck.setStrikeOut(true);
        return struck;
    }
    return {};
}

QVariant ReadingsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole && orientation == Qt::Horizontal) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (role != Qt::DisplayRole || section >= (orientation == Qt::Vertical ? rowCount() : columnCount())) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return QString::fromStdString(isoDateTime(m_grid.times[section])).replace(u'T', u' ');
    }
    const Instrument& instrument = m_grid.instruments[section];
    return QString::fromStdString(instrument.unit.empty() ? instrument.name
                                                          : instrument.name + " (" + instrument.unit + ')');
}

} // namespace plumbline
