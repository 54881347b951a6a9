#include "widgets/pages/data/points_model.h"

#include "core/project/edits.h"

namespace plumbline {
namespace {

/// A choice may be typed by its label or by its name.
std::string storedText(const PointField& field, const QString& typed) {
    for (const PointField::Option& option : field.options) {
        if (translated(option.label).compare(typed.trimmed(), Qt::CaseInsensitive) == 0) {
            return option.name;
        }
    }
    return typed.toStdString();
}

Message stateOf(const Point& point) {
    if (point.retired) {
        return Message::tr("Retired from %1").arg(isoDate(*point.retired));
    }
    if (point.isDerived()) {
        return Message::verbatim("= " + point.formula);
    }
    return point.copyOf.empty() ? Message() : Message::tr("A copy of %1").arg(point.copyOf);
}

} // namespace

PointsModel::PointsModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent),
      m_workspace(workspace),
      m_shown(workspace.snapshot()),
      m_fields(pointFields(workspace.record().damType)) {
    connect(&workspace.document(), &Document::changed, this, &PointsModel::follow);
}

bool PointsModel::enter(const std::vector<Entry>& entries) {
    std::vector<Entry> changes = entries;
    std::erase_if(changes, [](const Entry& entry) {
        return !entry.cell.flags().testFlag(Qt::ItemIsEditable) || entry.cell.data().toString() == entry.text;
    });
    return !changes.empty() && m_workspace.edit(tr("Edit the points"), [&](Project& project) {
        std::vector<Point> described = project.record.points;
        for (const auto& [cell, text] : changes) {
            const PointField& field = *fieldAt(cell.column());
            field.write(described.at(cell.row()), storedText(field, text));
        }
        describePoints(project, described);
    });
}

bool PointsModel::isNumeric(int column) const {
    return column == Count || (fieldAt(column) && fieldAt(column)->isLength);
}

int PointsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown->record.points.size());
}

int PointsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : State + 1;
}

QVariant PointsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return textOf(m_shown->record.points.at(index.row()), index.column());
    }
    if (const PointField* field = fieldAt(index.column()); field && role == choicesRole) {
        QStringList labels;
        for (const PointField::Option& option : field->options) {
            labels << translated(option.label);
        }
        return labels;
    }
    return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
}

QVariant PointsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const PointField* field = fieldAt(section);
    switch (role) {
    case Qt::DisplayRole:
        return field              ? translated(field->heading)
               : section == Name  ? tr("Point")
               : section == Count ? tr("Readings")
               : section == Last  ? tr("Last")
                                  : tr("Remark");
    case Qt::ToolTipRole:
        return field ? translated(field->help) : QString();
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (isNumeric(section) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    default:
        return {};
    }
}

Qt::ItemFlags PointsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, fieldAt(index.column()) != nullptr);
}

bool PointsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && enter({{index, value.toString()}});
}

void PointsModel::follow() {
    m_fields = pointFields(m_workspace.record().damType);
    if (m_shown->record.pointNames() != m_workspace.record().pointNames()) {
        beginResetModel();
        m_shown = m_workspace.snapshot();
        endResetModel();
    } else if (m_shown = m_workspace.snapshot(); rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

const PointField* PointsModel::fieldAt(int column) const {
    return column > Name && column < Count ? &m_fields.at(column - 1) : nullptr;
}

QString PointsModel::textOf(const Point& point, int column) const {
    if (const PointField* field = fieldAt(column)) {
        const std::string text = field->read(point);
        const auto option = std::ranges::find(field->options, text, &PointField::Option::name);
        return option == field->options.end() ? QString::fromStdString(text) : translated(option->label);
    }
    switch (column) {
    case Name:
        return QString::fromStdString(point.name);
    case Count:
        return QString::number(point.readings.size());
    case Last:
        return point.readings.empty() ? QString()
                                      : QString::fromStdString(isoDate(dayOf(point.readings.times->back())));
    default:
        return translated(stateOf(point));
    }
}

} // namespace plumbline
