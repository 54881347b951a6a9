#include "core/zoning/k_means.h"

#include "core/base/random.h"
#include "core/zoning/centres.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr int restarts = 10;
constexpr int mostIterations = 50;

using Labels = std::vector<int>;

/// One restart on its way to convergence.
struct Descent {
    std::size_t result; ///< The clustering that it competes for.
    std::vector<Index> centres;
    Labels labels;

    double ownSquare(const Centres& known, Index series) const {
        return known.squaredDistance(series, centres[labels[series]]);
    }
};

/// k-means++: each further centre is a series, drawn in proportion to its squared distance from the others.
std::vector<Index> drawCentres(const Centres& known, int k, Random random) {
    const Index n = known.seriesCount();
    std::vector<Index> centres{random.index(n)};
    Vector nearest = Vector::Constant(n, std::numeric_limits<double>::infinity());
    while (std::ssize(centres) < k) {
        for (Index series = 0; series < n; ++series) {
            nearest[series] = std::min(nearest[series], known.squaredDistance(series, centres.back()));
        }
        double left = random.uniform() * nearest.sum();
        Index drawn = 0;
        for (; drawn < n - 1 && left >= nearest[drawn]; ++drawn) {
            left -= nearest[drawn];
        }
        centres.push_back(drawn);
    }
    return centres;
}

void refillEmptyClusters(Descent& descent, const Centres& known) {
    Labels& labels = descent.labels;
    for (int cluster = 0; cluster < std::ssize(descent.centres); ++cluster) {
        if (std::ranges::contains(labels, cluster)) {
            continue;
        }
        Vector squares(known.seriesCount());
        for (Index series = 0; series < squares.size(); ++series) {
            const bool isAlone = std::ranges::count(labels, labels[series]) == 1;
            squares[series] = isAlone ? -1 : descent.ownSquare(known, series);
        }
        Index farthest = 0;
        squares.maxCoeff(&farthest);
        labels[farthest] = cluster;
    }
}

void numberByFirstAppearance(Labels& labels) {
    std::map<int, int> numbers;
    for (int& label : labels) {
        label = numbers.emplace(label, static_cast<int>(numbers.size())).first->second;
    }
}

void assignToNearest(Descent& descent, const Centres& known) {
    descent.labels.clear();
    for (Index series = 0; series < known.seriesCount(); ++series) {
        const auto nearest = std::ranges::min_element(
            descent.centres, {}, [&](Index centre) { return known.squaredDistance(series, centre); });
        descent.labels.push_back(static_cast<int>(nearest - descent.centres.begin()));
    }
    refillEmptyClusters(descent, known);
    numberByFirstAppearance(descent.labels);
}

/// Moves the centres to the means, and asks for each series' distance to its own.
void recentre(Descent& descent, Centres& known) {
    std::vector<std::vector<Index>> members(descent.centres.size());
    for (Index series = 0; series < known.seriesCount(); ++series) {
        members[descent.labels[series]].push_back(series);
    }
    for (std::size_t cluster = 0; cluster < members.size(); ++cluster) {
        descent.centres[cluster] = known.centreOf(members[cluster]);
        for (const Index series : members[cluster]) {
            known.request(series, descent.centres[cluster]);
        }
    }
}

/// Returns the error, and asks for the distances to those other centres that might be nearer.
double scoreAndSeekRivals(const Descent& descent, Centres& known) {
    double error = 0;
    for (Index series = 0; series < known.seriesCount(); ++series) {
        const double own = descent.ownSquare(known, series);
        error += own;
        for (const Index centre : descent.centres) {
            known.request(series, centre, own);
        }
    }
    return error;
}

} // namespace

std::vector<Clustering> dtwKMeans(const MatrixView& series, std::span<const int> counts, Seed seed,
                                  const Progress& progress) {
    Centres known(series, progress.part(0.1));
    std::vector<Descent> descents;
    for (std::size_t result = 0; result < counts.size(); ++result) {
        for (int restart = 0; restart < restarts; ++restart) {
            const Random random(seed.derive(counts[result]).derive(restart));
            descents.push_back({result, drawCentres(known, counts[result], random)});
        }
    }

    // All descents advance in step. One that reaches a partition already met has nothing new to find.
    std::vector<Clustering> best(counts.size());
    std::set<std::pair<std::size_t, Labels>> met;
    double share = 0.9;
    for (int iteration = 0; iteration < mostIterations && !descents.empty(); ++iteration) {
        share /= 2;
        std::vector<Descent> moving;
        for (Descent& descent : descents) {
            assignToNearest(descent, known);
            if (met.emplace(descent.result, descent.labels).second) {
                recentre(descent, known);
                moving.push_back(std::move(descent));
            }
        }
        descents = std::move(moving);
        known.computeRequested(progress.part(share / 2));
        for (const Descent& descent : descents) {
            progress.throwIfCancelled();
            const double error = scoreAndSeekRivals(descent, known);
            if (best[descent.result].labels.empty() || error < best[descent.result].error) {
                best[descent.result] = {descent.labels, error};
            }
        }
        known.computeRequested(progress.part(share / 2));
    }
    return best;
}

int elbowOf(std::span<const double> errors) {
    if (errors.size() < 3) {
        return 1;
    }
    // Scaling both axes to [0, 1] multiplies every depth alike, so it is left out.
    Vector depths = Vector::LinSpaced(std::ssize(errors), errors.front(), errors.back()) - asVector(errors);
    depths[0] = depths[depths.size() - 1] = 0;
    Index deepest = 0;
    depths.maxCoeff(&deepest);
    return static_cast<int>(deepest) + 1;
}

} // namespace plumbline
