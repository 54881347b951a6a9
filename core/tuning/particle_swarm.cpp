#include "core/tuning/particle_swarm.h"

#include "core/base/random.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr double inertia = 0.8;
constexpr double attraction = 2;
constexpr double topSpeed = 0.2;
constexpr double redrawChance = 0.2;

/// A column for each particle.
struct Swarm {
    Matrix positions;
    Matrix velocities;
    Matrix ownBest;
    Vector ownBestCost;
};

Swarm scatterSwarm(const SearchOptions& options, Random& random) {
    const Index size = std::min(options.population, std::max(2, options.evaluations / 2));
    Swarm swarm{Matrix(options.dimensions, size), Matrix(options.dimensions, size)};
    for (Index i = 0; i < swarm.positions.size(); ++i) {
        swarm.positions(i) = random.uniform();
        swarm.velocities(i) = random.uniform(-topSpeed, topSpeed);
    }
    if (options.start) {
        swarm.positions.col(0) = clippedToCube(*options.start);
    }
    swarm.ownBest = swarm.positions;
    swarm.ownBestCost = Vector::Constant(size, std::numeric_limits<double>::infinity());
    return swarm;
}

void fly(Swarm& swarm, const Vector& best, Random& random) {
    for (Index particle = 0; particle < swarm.positions.cols(); ++particle) {
        for (Index axis = 0; axis < best.size(); ++axis) {
            double& position = swarm.positions(axis, particle);
            double& velocity = swarm.velocities(axis, particle);
            const double toOwn = random.uniform() * (swarm.ownBest(axis, particle) - position);
            const double toBest = random.uniform() * (best[axis] - position);
            velocity = std::clamp(inertia * velocity + attraction * (toOwn + toBest), -topSpeed, topSpeed);
            position = std::clamp(position + velocity, 0.0, 1.0);
        }
        if (random.uniform() < redrawChance) {
            const Index axis = random.index(best.size());
            swarm.positions(axis, particle) = random.uniform();
        }
    }
}

} // namespace

SearchResult particleSwarm(const CostFunction& cost, const SearchOptions& options, const Progress& progress) {
    Search search(cost, options, progress);
    Random random(options.seed);
    Swarm swarm = scatterSwarm(options, random);
    while (!search.isOver()) {
        const Vector costs = search.evaluate(swarm.positions);
        for (Index particle = 0; particle < costs.size(); ++particle) {
            if (costs[particle] < swarm.ownBestCost[particle]) {
                swarm.ownBestCost[particle] = costs[particle];
                swarm.ownBest.col(particle) = swarm.positions.col(particle);
            }
        }
        search.endGeneration();
        fly(swarm, search.result().best, random);
    }
    return search.result();
}

} // namespace plumbline
