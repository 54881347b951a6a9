#include "core/tuning/search.h"

#include "core/base/parallel.h"

#include <cmath>
#include <stdexcept>

namespace plumbline {

Search::Search(const CostFunction& cost, const SearchOptions& options, const Progress& progress)
    : m_cost(cost), m_progress(progress), m_budget(options.evaluations) {
    if (options.dimensions < 1 || options.population < 1 || options.evaluations < 1 ||
        (options.start && options.start->size() != options.dimensions)) {
        throw std::invalid_argument("A search needs dimensions, a population, a budget and a start to match");
    }
}

Vector Search::evaluate(const MatrixView& points) {
    Vector costs = Vector::Constant(points.cols(), std::numeric_limits<double>::infinity());
    const Index affordable = std::min<Index>(points.cols(), m_budget - m_result.evaluations);
    parallelFor(affordable, [&](Index trial) {
        if (const double cost = m_cost(points.col(trial)); !std::isnan(cost)) {
            costs[trial] = cost;
        }
        m_progress.advance(1.0 / m_budget);
    });
    for (Index trial = 0; trial < affordable; ++trial) {
        if (m_result.best.size() == 0 || costs[trial] < m_result.value) {
            m_result.best = points.col(trial);
            m_result.value = costs[trial];
        }
    }
    m_result.evaluations += static_cast<int>(affordable);
    return costs;
}

void Search::endGeneration() {
    m_result.curve.push_back(m_result.value);
    if (std::isfinite(m_result.value)) {
        m_progress.plot(Curve::Tuner, static_cast<double>(m_result.curve.size()), m_result.value);
    }
}

Matrix clippedToCube(const MatrixView& points) {
    return points.cwiseMax(0).cwiseMin(1);
}

} // namespace plumbline
