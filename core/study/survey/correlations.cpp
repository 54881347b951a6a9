#include "core/study/survey/correlations.h"

#include "core/base/packing.h"
#include "core/base/parallel.h"
#include "core/study/point_grid.h"
#include "core/zoning/dtw.h"
#include "core/zoning/mic.h"

#include <algorithm>
#include <numeric>

namespace plumbline {
namespace {

constexpr Index fewestPairedDays = 10;
constexpr Index mostMicDays = 2000;

/// A row for each of the first series' days on which the second is known.
Matrix pairedOn(const DailySeries& first, const VectorView& second) {
    Matrix pairs(second.size(), 2);
    pairs << asVector(first.values), second;
    return pairs(completeRows(pairs), Eigen::all);
}

Matrix pairedReadings(const DailySeries& sparser, const DailySeries& denser) {
    Vector partner(std::ssize(sparser.days));
    std::ranges::transform(sparser.days, partner.begin(), [&](Day day) { return denser.on(day); });
    if (2 * partner.array().isFinite().count() < partner.size()) {
        const Vector bridged = bridgedOver(denser, sparser.span());
        std::ranges::transform(sparser.days, partner.begin(),
                               [&](Day day) { return bridged[day - sparser.days.front()]; });
    }
    return pairedOn(sparser, partner);
}

double likenessOf(const DailySeries& one, const DailySeries& other, Likeness measure) {
    const Matrix pairs = one.size() <= other.size() ? pairedReadings(one, other) : pairedReadings(other, one);
    if (pairs.rows() < fewestPairedDays) {
        return missing;
    }
    if (measure == Likeness::Pearson) {
        return correlation(pairs.col(0), pairs.col(1));
    }
    const Index count = std::min(pairs.rows(), mostMicDays);
    const Matrix spread = Matrix::NullaryExpr(
        count, 2, [&](Index row, Index column) { return pairs(row * pairs.rows() / count, column); });
    return maximalInformation(spread.col(0), spread.col(1));
}

void compareByPairs(Correlations& result, const Record& record, const Progress& progress) {
    const CorrelationRequest& request = result.request;
    std::vector<DailySeries> series;
    series.reserve(request.points.size());
    for (const std::string& point : request.points) {
        series.push_back(record.point(point).daily().within(request.range));
    }
    const Index n = std::ssize(series);
    result.values.diagonal().setOnes();
    parallelFor(n * n, [&](Index cell) {
        if (const Index i = cell / n, j = cell % n; i < j) {
            result.values(i, j) = result.values(j, i) = likenessOf(series[i], series[j], request.measure);
            progress.advance(2.0 / (n * (n - 1)));
        }
    });
    if (request.measure == Likeness::Mic && std::ranges::any_of(series, [](const DailySeries& one) {
            return std::ssize(one.days) > mostMicDays;
        })) {
        result.notes.push_back(
            Message::tr("Each pair was compared on at most %1 evenly spread days.").arg(mostMicDays));
    }
}

void compareByWarping(Correlations& result, const PointGrid& grid, const Progress& progress) {
    const Index n = std::ssize(grid.whole);
    const Index block = daysPerSample(grid.period.length(), n * (n - 1) / 2);
    result.values(grid.whole, grid.whole) =
        dtwMatrix(readyToWarp(grid.values(Eigen::all, grid.whole), result.request.scale, block), progress);
    result.values.diagonal().setZero();
    if (block > 1) {
        result.notes.push_back(averagingNote(block));
    }
}

} // namespace

EnumNames<Likeness> namesOf(Likeness /*tag*/) {
    return {{Likeness::Mic, "mic", Message::tr("MIC")},
            {Likeness::Pearson, "pearson", Message::tr("Pearson's r")},
            {Likeness::Dtw, "dtw", Message::tr("DTW distance")}};
}

Correlations correlate(const Record& record, const CorrelationRequest& request, StageCache& cache,
                       const Progress& progress) {
    return *cache.get<Correlations>("correlations " + fingerprintOf(record.points, request), [&] {
        progress.beginStage(Message::tr("Comparing the points"));
        const PointGrid grid = pointGrid(record, request.points, request.range);
        const Index n = std::ssize(grid.points);
        Correlations result{request, Matrix::Constant(n, n, missing), grid.notes};
        result.request.points = grid.points;
        if (request.measure == Likeness::Dtw) {
            compareByWarping(result, grid, progress);
        } else {
            compareByPairs(result, record, progress);
        }
        if (result.values.hasNaN()) {
            result.notes.push_back(Message::tr("Pairs that share too little of the period have no value."));
        }
        return result;
    });
}

Correlations orderedByZone(const Correlations& correlations, const Zones& zones) {
    const std::vector<std::string>& points = correlations.request.points;
    std::vector<Index> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index i) {
        return zones.zoneOf.contains(points[i]) ? zones.zoneOf.at(points[i]) : zones.k + 1;
    });
    Correlations ordered{correlations.request, correlations.values(order, order), correlations.notes};
    std::ranges::transform(order, ordered.request.points.begin(), [&](Index i) { return points[i]; });
    return ordered;
}

std::vector<PointGroup> proposeGroups(const Correlations& correlations, double threshold) {
    // The weakest link between each two groups, each known by its first point.
    constexpr double never = -std::numeric_limits<double>::infinity();
    Matrix links = correlations.values.array().isNaN().select(never, correlations.values);
    links.diagonal().setConstant(never);
    std::vector<Index> leaderOf(links.rows());
    std::iota(leaderOf.begin(), leaderOf.end(), 0);
    for (Index i = 0, j = 0; links.maxCoeff(&i, &j) > threshold;) {
        const Index kept = std::min(i, j);
        const Index merged = std::max(i, j);
        const Vector weakest = links.col(i).cwiseMin(links.col(j));
        links.col(kept) = weakest;
        links.row(kept) = weakest;
        links.col(merged).setConstant(never);
        links.row(merged).setConstant(never);
        std::ranges::replace(leaderOf, merged, kept);
    }

    std::map<Index, std::vector<std::string>> members;
    for (Index point = 0; point < links.rows(); ++point) {
        members[leaderOf[point]].push_back(correlations.request.points[point]);
    }
    std::vector<PointGroup> groups;
    for (auto& [leader, points] : members) {
        if (points.size() > 1) {
            groups.push_back({'G' + std::to_string(groups.size() + 1), std::move(points)});
        }
    }
    return groups;
}

} // namespace plumbline
