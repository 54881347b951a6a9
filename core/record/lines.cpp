#include "core/record/lines.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline {
namespace {

using Points = std::vector<const Point*>;

/// In order of first appearance.
template <class Key>
std::vector<Points> groupedBy(const Points& points, const Key& keyOf) {
    std::map<std::invoke_result_t<Key, const Point&>, std::size_t> places;
    std::vector<Points> groups;
    for (const Point* point : points) {
        const auto [place, isNew] = places.emplace(keyOf(*point), groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(point);
    }
    return groups;
}

/// "EX1", 4 and "" for EX1-4; "IP", 2 and " CH1" for IP2 CH1.
struct NameParts {
    explicit NameParts(const std::string& name) {
        static const QRegularExpression form(
            QStringLiteral(R"(^(?|(\D*\d+)[-_.](\d+)|(\D*?)[-_. ]?(\d+))(.*)$)"));
        const QRegularExpressionMatch match = form.match(QString::fromStdString(name));
        stem = match.captured(1).toStdString();
        number = match.captured(2).toLongLong();
        ending = match.captured(3).toStdString();
    }

    std::string stem;
    std::int64_t number = 0;
    std::string ending;
};

/// 0 if a point lacks that coordinate.
double extentOf(const Points& points, Course course) {
    std::vector<double> values;
    for (const Point* point : points) {
        const std::optional<double> value = coordinateOf(point->position, course);
        if (!value) {
            return 0;
        }
        values.push_back(*value);
    }
    return values.empty() ? 0 : std::ranges::max(values) - std::ranges::min(values);
}

Course courseAlong(const Points& points) {
    return std::ranges::max({Course::Order, Course::Chainage, Course::Elevation, Course::Offset}, {},
                            [&](Course course) { return extentOf(points, course); });
}

/// Points that follow a valley's floor are a line, though neither level nor plumb. Those that stand both
/// beside and above one another are not.
std::vector<Points> partedIntoLines(const Points& points) {
    const auto metre = [](std::optional<double> at) { return std::lround(at.value_or(0)); };
    const auto rows = groupedBy(points, [&](const Point& one) { return metre(one.position.elevation); });
    const auto columns = groupedBy(points, [&](const Point& one) { return metre(one.position.chainage); });
    const auto isCrowded = [&](const std::vector<Points>& groups) {
        return groups.size() > 1 && 2 * groups.size() <= points.size();
    };
    if (columns.size() > 1 && isCrowded(columns)) {
        return isCrowded(rows) && rows.size() < columns.size() ? rows : columns;
    }
    return {points};
}

std::string nameFor(const Points& points, bool parted, const std::set<std::string>& taken) {
    const NameParts first(points.front()->name);
    std::string name = first.stem.empty() ? points.front()->system : first.stem;
    if (std::ranges::all_of(points,
                            [&](const Point* one) { return NameParts(one->name).ending == first.ending; })) {
        name += first.ending;
    }
    return name.empty() || parted || taken.contains(nameKey(name))
               ? points.front()->name + "–" + points.back()->name
               : name;
}

void putInOrder(Points& points) {
    const Course course = courseAlong(points);
    std::ranges::stable_sort(points, {}, [course](const Point* point) {
        const double along = coordinateOf(point->position, course).value_or(0);
        return std::pair(course == Course::Elevation ? -along : along, NameParts(point->name).number);
    });
}

std::vector<std::string> namesOfPoints(const Points& points) {
    std::vector<std::string> names(points.size());
    std::ranges::transform(points, names.begin(), &Point::name);
    return names;
}

} // namespace

std::vector<InstrumentSystem> systemsOf(const Record& record) {
    Points all(record.points.size());
    std::ranges::transform(record.points, all.begin(), [](const Point& point) { return &point; });
    const auto idOf = [](const Point& point) {
        return point.system.empty() ? nameOf(point.kind.quantity) + '/' + nameOf(point.kind.direction)
                                    : point.system;
    };
    std::vector<InstrumentSystem> systems;
    for (const Points& points : groupedBy(all, idOf)) {
        const Point& first = *points.front();
        systems.push_back(
            {idOf(first),
             first.system.empty() ? first.kind.label(record.damType) : Message::verbatim(first.system),
             namesOfPoints(points)});
    }
    return systems;
}

std::vector<InstrumentLine> linesOf(const Record& record) {
    std::vector<InstrumentLine> lines = record.lines;
    std::set<std::string> onLines;
    std::set<std::string> taken;
    for (const InstrumentLine& line : lines) {
        onLines.insert(line.points.begin(), line.points.end());
        taken.insert(nameKey(line.name));
    }
    Points loose;
    for (const Point& point : record.points) {
        if (!onLines.contains(point.name) && point.copyOf.empty()) {
            loose.push_back(&point);
        }
    }
    const auto family = [](const Point& point) {
        return std::tuple(point.system, point.family(), point.unit, point.isDerived(),
                          nameKey(NameParts(point.name).stem));
    };
    for (const Points& related : groupedBy(loose, family)) {
        std::vector<Points> parts = partedIntoLines(related);
        for (Points& points : parts) {
            if (points.size() > 1) {
                putInOrder(points);
                lines.push_back({nameFor(points, parts.size() > 1, taken), namesOfPoints(points)});
                taken.insert(nameKey(lines.back().name));
            }
        }
    }
    return lines;
}

InstrumentLine lineNamed(const Record& record, std::string_view name) {
    std::vector<std::string> names;
    for (InstrumentLine& line : linesOf(record)) {
        if (nameKey(line.name) == nameKey(name)) {
            return std::move(line);
        }
        names.push_back(line.name);
    }
    throw Error(Message::tr("The project has no line \"%1\". Choose one of: %2.")
                    .arg(std::string(name))
                    .arg(Message::list(names)));
}

std::optional<InstrumentLine> lineThrough(const Record& record, std::string_view point) {
    for (InstrumentLine& line : linesOf(record)) {
        if (std::ranges::contains(line.points, point)) {
            return std::move(line);
        }
    }
    return std::nullopt;
}

Course courseOf(const Record& record, const std::vector<std::string>& points) {
    Points found(points.size());
    std::ranges::transform(points, found.begin(),
                           [&](const std::string& name) { return &record.point(name); });
    return courseAlong(found);
}

std::optional<double> coordinateOf(const Position& position, Course course) {
    switch (course) {
    case Course::Chainage:
        return position.chainage;
    case Course::Elevation:
        return position.elevation;
    case Course::Offset:
        return position.offset;
    case Course::Order:
        break;
    }
    return std::nullopt;
}

} // namespace plumbline
