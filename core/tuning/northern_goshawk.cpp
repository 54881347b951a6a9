#include "core/tuning/northern_goshawk.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace plumbline {
namespace {

constexpr double chaseRadius = 0.02;
constexpr double jumpScale = 0.1;

/// A column for each agent.
struct Flock {
    Matrix positions;
    Vector costs;

    void keepBetter(const Matrix& trials, const Vector& trialCosts) {
        for (Index agent = 0; agent < costs.size(); ++agent) {
            if (trialCosts[agent] < costs[agent]) {
                positions.col(agent) = trials.col(agent);
                costs[agent] = trialCosts[agent];
            }
        }
    }
};

/// Each row is an orbit of the tent map. A peak at ½ would shift the bits out and collapse to zero.
Matrix tentOrbits(Index dimensions, Index size, Random& random) {
    constexpr double peak = 0.7;
    Matrix points(dimensions, size);
    for (Index axis = 0; axis < dimensions; ++axis) {
        double z = random.uniform();
        for (double& coordinate : points.row(axis)) {
            coordinate = z;
            z = z < peak ? z / peak : (1 - z) / (1 - peak);
        }
    }
    return points;
}

/// The better half of the tent map's points and their opposites.
Flock hatch(Search& search, const SearchOptions& options, Random& random) {
    const Index size = std::max(2, std::min(options.population, options.evaluations / 4));
    const Matrix orbits = tentOrbits(options.dimensions, size, random);
    Matrix candidates(options.dimensions, 2 * size);
    candidates << orbits, (1 - orbits.array()).matrix();
    if (options.start) {
        candidates.col(0) = clippedToCube(*options.start);
    }
    const Vector costs = search.evaluate(candidates);
    std::vector<Index> order(2 * size);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index candidate) { return costs[candidate]; });
    order.resize(size);
    return {candidates(Eigen::all, order), costs(order)};
}

Matrix strikes(const Flock& flock, Random& random) {
    const Index size = flock.costs.size();
    Matrix trials = flock.positions;
    for (Index agent = 0; agent < size; ++agent) {
        const Index prey = (agent + 1 + random.index(size - 1)) % size;
        const auto intensity = static_cast<double>(1 + random.index(2));
        const bool preyIsBetter = flock.costs[prey] < flock.costs[agent];
        for (Index axis = 0; axis < trials.rows(); ++axis) {
            const double x = flock.positions(axis, agent);
            const double p = flock.positions(axis, prey);
            trials(axis, agent) += random.uniform() * (preyIsBetter ? p - intensity * x : x - p);
        }
    }
    return clippedToCube(trials);
}

Matrix chases(Matrix positions, double radius, Random& random) {
    for (double& coordinate : positions.reshaped()) {
        coordinate += random.uniform(-radius, radius);
    }
    return clippedToCube(positions);
}

/// A jump that succeeds takes the place of the worst agent.
void jumpFromBest(Flock& flock, Search& search, Random& random) {
    const double bestCost = search.result().value;
    Vector trial = search.result().best;
    for (double& coordinate : trial) {
        coordinate += jumpScale * search.shareLeft() * std::tan(std::numbers::pi * (random.uniform() - 0.5));
    }
    trial = clippedToCube(trial);
    if (const double cost = search.evaluate(trial)[0]; cost < bestCost) {
        Index worst = 0;
        flock.costs.maxCoeff(&worst);
        flock.positions.col(worst) = trial;
        flock.costs[worst] = cost;
    }
}

} // namespace

SearchResult northernGoshawk(const CostFunction& cost, const SearchOptions& options,
                             const Progress& progress) {
    Search search(cost, options, progress);
    Random random(options.seed);
    Flock flock = hatch(search, options, random);
    search.endGeneration();
    while (!search.isOver()) {
        const Matrix struck = strikes(flock, random);
        flock.keepBetter(struck, search.evaluate(struck));
        const Matrix chased = chases(flock.positions, chaseRadius * search.shareLeft(), random);
        flock.keepBetter(chased, search.evaluate(chased));
        jumpFromBest(flock, search, random);
        search.endGeneration();
    }
    return search.result();
}

} // namespace plumbline
