#include "core/study/zones.h"

#include "core/base/bundle.h"
#include "core/study/point_grid.h"
#include "core/zoning/dtw.h"
#include "core/zoning/k_means.h"

#include <algorithm>
#include <numeric>

namespace plumbline {
namespace {

constexpr int longestElbow = 10;
constexpr Index shortestOverlap = 30;

void applyMoves(Zones& zones) {
    zones.zoneOf = zones.found;
    for (const auto& [point, companion] : zones.choice.moves) {
        if (zones.found.contains(point) && zones.found.contains(companion)) {
            zones.zoneOf[point] = zones.found.at(companion);
        }
    }
}

/// Sets k and the elbow, and returns the cluster of each whole column.
std::vector<int> clusterWholePoints(Zones& zones, const MatrixView& series, Seed seed,
                                    const Progress& progress) {
    const int n = static_cast<int>(series.cols());
    const std::optional<int> wanted = zones.choice.k;
    if (wanted && (*wanted < 1 || *wanted > n)) {
        throw Error(
            Message::tr("%1 zones cannot be made of the %2 points that cover the common period. Choose "
                        "a number from 1 to %2.")
                .arg(*wanted)
                .arg(n));
    }
    const int elbowLength = std::clamp(n - 1, 1, longestElbow);
    std::vector<int> counts(elbowLength);
    std::iota(counts.begin(), counts.end(), 1);
    if (wanted > elbowLength) {
        counts.push_back(*wanted);
    }
    const std::vector<Clustering> clusterings = dtwKMeans(series, counts, seed, progress);
    for (const Clustering& clustering : std::span(clusterings).first(elbowLength)) {
        zones.elbow.push_back(clustering.error);
    }
    zones.elbowK = elbowOf(zones.elbow);
    zones.k = wanted.value_or(zones.elbowK);
    return clusterings[std::min(zones.k - 1, elbowLength)].labels;
}

/// The cluster whose mean is nearest to a partial column, over the rows on which that is known.
int nearestCluster(const PointGrid& grid, Index column, const std::vector<int>& labels, SeriesScale scale,
                   Index block, const Progress& progress) {
    const std::vector<Index> rows = completeRows(grid.values.col(column));
    const Matrix others = readyToWarp(grid.values(rows, grid.whole), scale, block);
    const std::vector<double> own = toStdVector(readyToWarp(grid.values(rows, column), scale, block));
    Matrix means = Matrix::Zero(others.rows(), std::ranges::max(labels) + 1);
    for (Index member = 0; member < others.cols(); ++member) {
        means.col(labels[member]) += others.col(member) / std::ranges::count(labels, labels[member]);
    }
    std::vector<SeriesPair> pairs;
    for (const auto& mean : means.colwise()) {
        pairs.push_back({own, {mean.data(), own.size()}});
    }
    const std::vector<double> squares = squaredDtw(pairs, progress);
    return static_cast<int>(std::ranges::min_element(squares) - squares.begin());
}

} // namespace

std::vector<std::string> Zones::members(int zone) const {
    std::vector<std::string> names;
    for (const auto& [point, its] : zoneOf) {
        if (its == zone) {
            names.push_back(point);
        }
    }
    return names;
}

void Zones::move(const std::string& point, int zone) {
    const auto companion =
        std::ranges::find_if(found, [&](const auto& entry) { return entry.second == zone; });
    if (!found.contains(point) || companion == found.end()) {
        throw Error(Message::tr("%1 cannot be moved to zone %2. Choose a point that has a zone, and a zone "
                                "from 1 to %3.")
                        .arg(point)
                        .arg(zone)
                        .arg(k));
    }
    if (found.at(point) == zone) {
        choice.moves.erase(point);
    } else {
        choice.moves[point] = companion->first;
    }
    applyMoves(*this);
}

void Zones::checkIntact() const {
    const auto isZone = [this](const auto& entry) { return entry.second >= 1 && entry.second <= k; };
    requireIntact(k >= 0 && k <= std::ssize(zoneOf) && std::ranges::all_of(zoneOf, isZone) &&
                      std::ranges::all_of(found, isZone) && elbowK >= 0 && elbowK <= std::ssize(elbow),
                  "zones");
}

Zones findZones(const Record& record, const PointFamily& family, DayRange range, const ZoneChoice& choice,
                Seed seed, const Progress& progress) {
    progress.beginStage(Message::tr("Finding the zones"));
    const PointGrid grid = pointGrid(record, record.pointNames(family), range);
    Zones zones{.kind = family.kind,
                .system = family.system,
                .channel = family.channel,
                .choice = choice,
                .period = grid.period,
                .notes = grid.notes};

    constexpr Index centresPerPoint = 300; // About as many as the elbow's restarts come to measure.
    const Index n = std::ssize(grid.whole);
    const Index block = daysPerSample(grid.period.length(), n * (centresPerPoint + n / 2));
    if (block > 1) {
        zones.notes.push_back(averagingNote(block));
    }
    const std::vector<int> labels = clusterWholePoints(
        zones, readyToWarp(grid.values(Eigen::all, grid.whole), choice.scale, block), seed, progress);
    for (Index member = 0; member < n; ++member) {
        zones.found[grid.points[grid.whole[member]]] = labels[member] + 1;
    }

    for (const Index column : grid.partial) {
        const std::string& point = grid.points[column];
        const Index known = grid.values.col(column).array().isFinite().count();
        if (known < shortestOverlap) {
            zones.notes.push_back(Message::tr("%1 is left out: it covers only %2 days of the common period.")
                                      .arg(point)
                                      .arg(known));
            continue;
        }
        zones.found[point] = nearestCluster(grid, column, labels, choice.scale, block, progress.part(0)) + 1;
        zones.notes.push_back(
            Message::tr("%1 covers only %2 days of the common period, and joins the zone nearest on those.")
                .arg(point)
                .arg(known));
    }
    applyMoves(zones);
    return zones;
}

} // namespace plumbline
