#pragma once

#include "core/base/numbers.h"
#include "core/base/progress.h"
#include "core/base/seed.h"

#include <functional>
#include <optional>
#include <vector>

namespace plumbline {

/// A search for the lowest cost in the unit cube.
struct SearchOptions {
    Index dimensions = 1;
    int population = 20;    ///< Made smaller if the budget would leave it no room to move.
    int evaluations = 6000; ///< The budget, which is never exceeded.
    Seed seed;
    std::optional<Vector> start; ///< A point of the cube that joins the first population.
};

struct SearchResult {
    Vector best;
    double value = std::numeric_limits<double>::infinity(); ///< Infinite if every trial failed.
    std::vector<double> curve;                              ///< The best value after each generation.
    int evaluations = 0;
};

/// Infinite or NaN where a trial fails. It is called from several threads at once.
using CostFunction = std::function<double(const Vector&)>;

/// What every tuner needs: it spends the budget, remembers the best point and reports progress.
class Search {
public:
    Search(const CostFunction& cost, const SearchOptions& options, const Progress& progress);

    /// The cost of each column, in parallel. Columns beyond the budget cost infinity, untried.
    Vector evaluate(const MatrixView& points);
    void endGeneration();

    bool isOver() const { return m_result.evaluations == m_budget; }
    /// Falls from 1 to 0 as the budget is spent.
    double shareLeft() const { return 1 - static_cast<double>(m_result.evaluations) / m_budget; }
    const SearchResult& result() const { return m_result; }

private:
    const CostFunction& m_cost;
    const Progress& m_progress;
    int m_budget;
    SearchResult m_result;
};

/// The nearest points of the unit cube.
Matrix clippedToCube(const MatrixView& points);

} // namespace plumbline
