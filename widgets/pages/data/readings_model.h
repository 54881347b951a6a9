#pragma once

#include "core/base/progress.h"
#include "core/record/record.h"

#include <QAbstractTableModel>

namespace plumbline {

/// The loads and points side by side, with a row for each time at which any of them was read.
struct ReadingsGrid {
    /// Beyond this a view takes too long to lay its rows out.
    static constexpr std::size_t mostRows = 1'000'000;

    std::vector<Instrument> instruments;
    std::vector<Instant> times; ///< The latest first.
    bool cutShort = false;
};

ReadingsGrid readingsGrid(const Record& record, DayRange window, const Progress& progress);

/// Shows the readings as imported. It looks each cell up when it is drawn, so its size costs nothing.
class ReadingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setGrid(ReadingsGrid grid);
    /// The column of a load or a point; -1 if there is none.
    int columnOf(std::string_view name) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ReadingsGrid m_grid;
};

} // namespace plumbline
