#include "widgets/pages/data/points_model.h"

#include "core/base/number_text.h"
#include "core/project/edits.h"

#include <cmath>

namespace plumbline {
namespace {

struct PointColumn {
    Message heading;
    Message help;
    std::function<QString(const Point&)> read;
    std::function<void(Point&, const QString&)> write; ///< Null if the column cannot be edited.
    std::function<QStringList()> choices;
    bool numeric = false;
};

template <NamedEnum Enum>
QStringList labelsOf() {
    QStringList labels;
    for (const auto& entry : enumNames<Enum>()) {
        labels << translated(entry.label);
    }
    return labels;
}

/// `field` gives a point's member, whether or not the point is const.
template <NamedEnum Enum>
PointColumn choiceColumn(Message heading, Message help, auto field) {
    const auto write = [field](Point& point, const QString& text) {
        for (const auto& entry : enumNames<Enum>()) {
            if (translated(entry.label).compare(text, Qt::CaseInsensitive) == 0) {
                field(point) = entry.value;
                return;
            }
        }
        field(point) = text.isEmpty() ? Enum::Unstated : parseEnum<Enum>(text.toStdString());
    };
    return {std::move(heading), std::move(help),
            [field](const Point& point) { return translated(labelOf(field(point))); }, write, labelsOf<Enum>};
}

PointColumn textColumn(Message heading, Message help, auto field) {
    return {std::move(heading), std::move(help),
            [field](const Point& point) { return QString::fromStdString(field(point)); },
            [field](Point& point, const QString& text) { field(point) = text.toStdString(); }};
}

PointColumn metresColumn(Message heading, Message help, std::optional<double> Position::* field) {
    return {
        .heading = std::move(heading),
        .help = std::move(help),
        .read = [field](const Point& point) { return metresText(point.position.*field); },
        .write = [field](Point& point, const QString& text) { point.position.*field = parseMetres(text); },
        .numeric = true};
}

QString lastReadingOf(const Point& point) {
    return point.readings.empty() ? QString()
                                  : QString::fromStdString(isoDate(dayOf(point.readings.times->back())));
}

/// In the order of PointsModel::Column.
const std::vector<PointColumn>& pointColumns() {
    static const std::vector<PointColumn> columns{
        {.heading = Message::tr("Point"),
         .read = [](const Point& point) { return QString::fromStdString(point.name); }},
        choiceColumn<Quantity>(
            Message::tr("Quantity"),
            Message::tr("Only points of one quantity and direction share a zone or a map."),
            [](auto& point) -> auto& { return point.kind.quantity; }),
        choiceColumn<Direction>(Message::tr("Direction"),
                                Message::tr("Radial is along the river, and tangential across it."),
                                [](auto& point) -> auto& { return point.kind.direction; }),
        choiceColumn<Sense>(Message::tr("Positive sense"),
                            Message::tr("The way the point has moved when its reading rises."),
                            [](auto& point) -> auto& { return point.positiveSense; }),
        textColumn(Message::tr("Unit"),
                   Message::tr("The unit of the readings. Changing it converts nothing."),
                   [](auto& point) -> auto& { return point.unit; }),
        textColumn(Message::tr("Section"),
                   Message::tr("The dam section or block. The points of one section form a plumb line."),
                   [](auto& point) -> auto& { return point.position.section; }),
        metresColumn(Message::tr("Chainage (m)"),
                     Message::tr("The distance along the crest, growing towards the right bank."),
                     &Position::chainage),
        metresColumn(Message::tr("Elevation (m)"),
                     Message::tr("The height above the datum of the reservoir level."), &Position::elevation),
        {.heading = Message::tr("Readings"),
         .read = [](const Point& point) { return QString::number(point.readings.size()); },
         .numeric = true},
        {.heading = Message::tr("Last"), .read = lastReadingOf}};
    return columns;
}

} // namespace

QString metresText(std::optional<double> metres) {
    return metres ? QString::number(*metres, 'g', 12) : QString();
}

std::optional<double> parseMetres(const QString& text) {
    if (text.trimmed().isEmpty()) {
        return {};
    }
    const double metres = typedNumber(text.toStdString());
    if (std::abs(metres) >= 1e8) {
        throw Error(Message::tr("\"%1\" is not a length in metres. Type a number such as 1885.5.")
                        .arg(verbatim(text)));
    }
    return metres;
}

PointsModel::PointsModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), m_workspace(workspace), m_shown(workspace.snapshot()) {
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
            pointColumns().at(cell.column()).write(described.at(cell.row()), text.trimmed());
        }
        describePoints(project, described);
    });
}

int PointsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown->record.points.size());
}

int PointsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(pointColumns().size());
}

QVariant PointsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const PointColumn& column = pointColumns().at(index.column());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return column.read(m_shown->record.points.at(index.row()));
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case choicesRole:
        return column.choices ? column.choices() : QStringList();
    default:
        return {};
    }
}

QVariant PointsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const PointColumn& column = pointColumns().at(section);
    switch (role) {
    case Qt::DisplayRole:
        return translated(column.heading);
    case Qt::ToolTipRole:
        return translated(column.help);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    default:
        return {};
    }
}

Qt::ItemFlags PointsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsEditable, index.isValid() && pointColumns().at(index.column()).write);
}

bool PointsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && enter({{index, value.toString()}});
}

void PointsModel::follow() {
    if (m_shown->record.pointNames() != m_workspace.record().pointNames()) {
        beginResetModel();
        m_shown = m_workspace.snapshot();
        endResetModel();
    } else if (m_shown = m_workspace.snapshot(); rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

} // namespace plumbline
