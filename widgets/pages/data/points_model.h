#pragma once

#include "core/project/point_fields.h"
#include "widgets/state/workspace.h"

#include <QAbstractTableModel>

namespace plumbline {

/// The project's points, a row each. Every change is an edit that can be undone.
class PointsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Between the name and the state stand the pointFields().
    enum Column {
        Name,
        System,
        Measures,
        Along,
        Channel,
        Positive,
        Unit,
        Section,
        Chainage,
        Elevation,
        Offset,
        Loads,
        Count,
        Last,
        State
    };
    /// The texts that a cell may hold; none if it is typed freely.
    static constexpr int choicesRole = Qt::UserRole;

    struct Entry {
        QModelIndex cell;
        QString text;
    };

    explicit PointsModel(Workspace& workspace, QObject* parent = nullptr);

    /// Changes several cells as one edit, or none of them if a text does not suit its column.
    bool enter(const std::vector<Entry>& entries);

    bool isNumeric(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();
    /// Null for a column that cannot be edited.
    const PointField* fieldAt(int column) const;
    QString textOf(const Point& point, int column) const;

    Workspace& m_workspace;
    Shared<Project> m_shown;
    std::vector<PointField> m_fields;
};

} // namespace plumbline
