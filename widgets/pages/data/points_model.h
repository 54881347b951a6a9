#pragma once

#include "widgets/state/workspace.h"

#include <QAbstractTableModel>

namespace plumbline {

/// A length as it is typed; empty if there is none.
QString metresText(std::optional<double> metres);
/// Nothing for empty text. Throws Error if it is no number.
std::optional<double> parseMetres(const QString& text);

/// The project's points, a row each. Every change is an edit that can be undone.
class PointsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Measures, Along, Positive, Unit, Section, Chainage, Elevation, Count, Last };
    /// The texts that a cell may hold; none if it is typed freely.
    static constexpr int choicesRole = Qt::UserRole;

    struct Entry {
        QModelIndex cell;
        QString text;
    };

    explicit PointsModel(Workspace& workspace, QObject* parent = nullptr);

    /// Changes several cells as one edit, or none of them if a text does not suit its column.
    bool enter(const std::vector<Entry>& entries);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();

    Workspace& m_workspace;
    Shared<Project> m_shown;
};

} // namespace plumbline
