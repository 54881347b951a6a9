#include "core/watch/neighbourhood.h"

#include "core/record/lines.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// In metres; `missing` unless both have a chainage.
double distanceBetween(const Position& one, const Position& other) {
    const auto along = [&](std::optional<double> Position::* axis) {
        return one.*axis && other.*axis ? *(one.*axis) - *(other.*axis) : 0;
    };
    return one.chainage && other.chainage
               ? std::hypot(along(&Position::chainage), along(&Position::elevation), along(&Position::offset))
               : missing;
}

/// How far each point reaches: half as far again as to its nearest neighbour, or as is usual for its kind.
std::vector<double> reachesOf(const std::vector<const Point*>& points) {
    std::vector<double> reaches(points.size(), missing);
    std::vector<double> known;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (const Point* other : points) {
            if (const double distance = distanceBetween(points[i]->position, other->position); distance > 0) {
                reaches[i] = std::fmin(reaches[i], distance);
            }
        }
        if (!std::isnan(reaches[i])) {
            known.push_back(reaches[i]);
        }
    }
    const double usual = median(asVector(known));
    for (double& reach : reaches) {
        reach = 1.5 * std::fmax(reach, usual);
    }
    return reaches;
}

} // namespace

Neighbourhood::Neighbourhood(const Record& record, const Surveillance& surveillance) {
    std::map<std::string, const Point*> byName;
    std::map<PointFamily, std::vector<const Point*>> byFamily;
    for (const Point& point : record.points) {
        byName[point.name] = &point;
        byFamily[point.family()].push_back(&point);
        m_neighbours[point.name];
    }
    const auto join = [&](const std::string& one, const std::string& other) {
        if (one != other && byName.contains(one) && byName.contains(other) &&
            byName[one]->family() == byName[other]->family() && !areCopies(*byName[one], *byName[other])) {
            m_neighbours[one].insert(other);
            m_neighbours[other].insert(one);
        }
    };
    const auto joinAll = [&](const std::string& one, const std::vector<std::string>& others) {
        std::ranges::for_each(others, std::bind_front(join, one));
    };
    for (const auto& [point, model] : surveillance.models) {
        joinAll(point, model.zone);
    }
    for (const InstrumentLine& line : linesOf(record)) {
        std::ranges::for_each(line.points, [&](const std::string& point) { joinAll(point, line.points); });
    }
    for (const auto& [family, points] : byFamily) {
        const std::vector<double> reaches = reachesOf(points);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Position& own = points[i]->position;
            for (const Point* other : points) {
                if (distanceBetween(own, other->position) <= reaches[i] ||
                    (!own.section.empty() && own.section == other->position.section)) {
                    join(points[i]->name, other->name);
                }
            }
        }
    }
    std::vector<const Point*> lonely;
    for (const auto& [name, point] : byName) {
        if (m_neighbours[name].empty()) {
            lonely.push_back(point);
        }
    }
    for (const Point* point : lonely) {
        joinAll(point->name, record.pointNames(point->family()));
    }
}

} // namespace plumbline
