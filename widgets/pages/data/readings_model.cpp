#include "widgets/pages/data/readings_model.h"

#include "core/project/round.h"

#include <QFont>
#include <QLocale>

#include <ranges>
#include <set>

namespace plumbline {

ReadingsGrid readingsGrid(const Record& record, const std::vector<std::string>& series, DayRange window,
                          const Progress& progress) {
    ReadingsGrid grid;
    std::set<const std::vector<Instant>*> schedules;
    for (const std::string& name : series) {
        const Series& readings = grid.instruments.emplace_back(record.instrument(name)).readings;
        grid.decimals.push_back(shownDecimals(readings));
        schedules.insert(&*readings.times);
    }
    const auto shownOf = [window](const std::vector<Instant>* times) {
        return std::ranges::subrange(
            std::ranges::lower_bound(*times, startOf(window.first)),
            std::ranges::lower_bound(*times, startOf(window.first + window.length())));
    };
    grid.byDay = std::ranges::none_of(schedules, [&](const std::vector<Instant>* times) {
        const auto shown = shownOf(times);
        return std::ranges::adjacent_find(shown, {}, [](Instant time) { return dayOf(time); }) != shown.end();
    });
    const auto rowOf = [&](Instant time) { return grid.byDay ? startOf(dayOf(time)) : time; };
    for (const std::vector<Instant>* times : schedules) {
        progress.throwIfCancelled();
        std::vector<Instant> all;
        std::ranges::set_union(grid.times,
                               shownOf(times) | std::views::reverse | std::views::transform(rowOf),
                               std::back_inserter(all), std::greater());
        grid.cutShort = grid.cutShort || all.size() > ReadingsGrid::mostRows;
        all.resize(std::min(all.size(), ReadingsGrid::mostRows));
        grid.times = std::move(all);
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
    const Instant time = timeOf(index);
    const std::optional<double> value = instrument.readings.at(time);
    if (!value) {
        return {};
    }
    const auto amendment = std::ranges::find(instrument.amendments, time, &Amendment::time);
    const bool amended = amendment != instrument.amendments.end();
    const auto exactly = [](double number) {
        return QString::number(number, 'g', QLocale::FloatingPointShortest);
    };
    switch (role) {
    case Qt::DisplayRole:
        return QString::number(*value, 'f', m_grid.decimals[index.column()]);
    case Qt::EditRole:
        return exactly(*value);
    case Qt::ToolTipRole:
        return amended ? tr("Corrected. It was imported as %1.").arg(exactly(amendment->imported))
                       : exactly(*value);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(instrument.isMasked(time));
        font.setBold(amended);
        return font;
    }
    default:
        return {};
    }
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

Qt::ItemFlags ReadingsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool ReadingsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.isValid() && role == Qt::EditRole && value.toString() != index.data(role).toString()) {
        emit typed(m_grid.instruments[index.column()].name, timeOf(index), value.toString());
    }
    return false;
}

Instant ReadingsModel::timeOf(const QModelIndex& index) const {
    const Instant row = m_grid.times[index.row()];
    const std::vector<Instant>& times = *m_grid.instruments[index.column()].readings.times;
    const auto next = std::ranges::lower_bound(times, row);
    return m_grid.byDay && next != times.end() && dayOf(*next) == dayOf(row) ? *next : row;
}

} // namespace plumbline
