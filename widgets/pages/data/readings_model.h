#pragma once

#include "core/base/progress.h"
#include "core/record/record.h"

#include <QAbstractTableModel>

namespace plumbline {

/// Some series side by side, with a row for each day on which any was read, or for each time if one was read
/// several times a day.
struct ReadingsGrid {
    /// Beyond this a view takes too long to lay its rows out.
    static constexpr std::size_t mostRows = 1'000'000;

    std::vector<Instrument> instruments;
    std::vector<int> decimals;
    std::vector<Instant> times; ///< The latest first.
    bool byDay = true;
    bool cutShort = false;
};

ReadingsGrid readingsGrid(const Record& record, const std::vector<std::string>& series, DayRange window,
                          const Progress& progress);

/// Looks each cell up when it is drawn, so its size costs nothing. Qt::EditRole gives every digit.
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
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Changes nothing itself, but emits typed().
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void typed(const std::string& series, plumbline::Instant time, const QString& text);

private:
    /// When the cell's reading was taken, or would be.
    Instant timeOf(const QModelIndex& index) const;

    ReadingsGrid m_grid;
};

} // namespace plumbline
