#include "core/figures/dam_layout.h"

#include "core/base/numbers.h"
#include "core/figures/hull.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace plumbline {
namespace {

bool hasPlace(const Point& point) {
    return point.position.chainage && point.position.elevation;
}

/// "PL5" for PL5-2; empty for a name without a separator.
std::string lineNameOf(const Point& point) {
    if (!point.position.section.empty()) {
        return point.position.section;
    }
    const std::size_t separator = point.name.find_last_of("-_ ");
    return separator == std::string::npos ? std::string() : point.name.substr(0, separator);
}

std::vector<MapLine> surveyedLines(const std::vector<const Point*>& points) {
    std::map<std::pair<std::string, double>, MapLine> lines;
    for (const Point* point : points) {
        const Position& at = point->position;
        MapLine& line = lines[{at.section, at.section.empty() ? *at.chainage : 0}];
        line.name = at.section;
        line.places.push_back({point->name, *at.chainage, *at.elevation});
    }
    std::vector<MapLine> sorted;
    for (auto& [key, line] : lines) {
        std::ranges::stable_sort(line.places, std::greater(), &MapPlace::elevation);
        sorted.push_back(std::move(line));
    }
    std::ranges::stable_sort(sorted, {}, &MapLine::chainage);
    return sorted;
}

std::vector<MapLine> schematicLines(const std::vector<const Point*>& points) {
    std::vector<MapLine> named;
    for (const Point* point : points) {
        const std::string name = lineNameOf(*point);
        auto line = std::ranges::find(named, name, &MapLine::name);
        if (line == named.end()) {
            line = named.insert(line, {.name = name});
        }
        line->places.push_back({.point = point->name});
    }
    // Names that reveal no lines are set out in a grid instead.
    const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(points.size())));
    if (named.size() == 1 || named.size() > 2 * side || 2 * named.size() > points.size()) {
        named.clear();
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (i % (side + 1) == 0) {
                named.emplace_back();
            }
            named.back().places.push_back({.point = points[i]->name});
        }
    }
    for (std::size_t column = 0; column < named.size(); ++column) {
        for (double row = 0; MapPlace& place : named[column].places) {
            place.chainage = static_cast<double>(column);
            place.elevation = row--;
        }
    }
    return named;
}

} // namespace

DamLayout layOutDam(const Record& record, const PointFamily& family) {
    DamLayout layout;
    std::vector<const Point*> placed;
    std::vector<const Point*> all;
    for (const Point& point : record.points) {
        if (point.family() != family) {
            continue;
        }
        all.push_back(&point);
        if (hasPlace(point)) {
            placed.push_back(&point);
        } else {
            layout.unplaced.push_back(point.name);
        }
    }
    if (placed.empty()) {
        return {.schematic = true, .lines = schematicLines(all)};
    }
    layout.lines = surveyedLines(placed);
    return layout;
}

double DamOutline::groundAt(double at) const {
    const auto next = std::ranges::upper_bound(chainage, at) - chainage.begin();
    if (next == 0 || next == std::ssize(chainage)) {
        return crest;
    }
    const double share = (at - chainage[next - 1]) / (chainage[next] - chainage[next - 1]);
    return std::lerp(elevation[next - 1], elevation[next], share);
}

DamOutline outlineOf(const Record& record) {
    std::vector<Corner> points;
    for (const Point& point : record.points) {
        if (hasPlace(point)) {
            points.emplace_back(*point.position.chainage, *point.position.elevation);
        }
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &Corner::first);
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &Corner::second);
    // Instruments stand on the crest, unless the reservoir shows it to be higher.
    const Load* level = record.load(LoadKind::Level);
    const double water =
        level && !level->readings.empty() ? quantile(asVector(*level->readings.values), 0.99) : missing;
    const double bottom = record.baseLevel.value_or(lowest.second);
    constexpr double leastHeight = 10;
    constexpr double freeboard = 2;
    const double crest = water > highest.second
                             ? water + freeboard
                             : std::max(highest.second, bottom + (std::isnan(water) ? leastHeight : 1));
    const double height = std::max(crest - bottom, leastHeight);
    const double length = std::max(right.first - left.first, height);

    DamOutline outline{.crest = crest, .base = record.baseLevel.value_or(bottom - 0.04 * height)};
    outline.deepest = std::min(outline.base, lowest.second);
    std::vector<Corner> corners{{left.first - 0.22 * length, outline.crest},
                                {right.first + 0.22 * length, outline.crest}};
    std::vector<double> deepest;
    for (const auto& [x, y] : points) {
        const double ground = std::max(outline.base, y - 0.04 * height);
        corners.emplace_back(x - 0.05 * length, ground);
        corners.emplace_back(x + 0.05 * length, ground);
        if (y == lowest.second) {
            deepest.push_back(x);
        }
    }
    // The valley's floor lies under the middle of the deepest points.
    corners.emplace_back(quantile(asVector(deepest), 0.25) - 0.08 * length, outline.base);
    corners.emplace_back(quantile(asVector(deepest), 0.75) + 0.08 * length, outline.base);
    for (const auto& [x, y] : lowerHull(corners)) {
        outline.chainage.push_back(x);
        outline.elevation.push_back(y);
    }
    return outline;
}

} // namespace plumbline
