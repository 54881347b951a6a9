#pragma once

#include "core/models/regressor.h"
#include "core/models/scaling.h"

namespace plumbline {

/// Regression trees whose leaves are summed, as plain arrays with an entry for each node.
struct Forest {
    Scaling inputs;
    Scaling outputs;
    std::vector<Index> roots;
    std::vector<Index> factors; ///< The factor that a node tests, or −1 at a leaf.
    std::vector<double> values; ///< A node's threshold, or a leaf's value.
    std::vector<Index> below;   ///< Where a factor under the threshold leads: always to a later node.
    std::vector<Index> above;
    PLUMBLINE_STORED(inputs, outputs, roots, factors, values, below, above)

    Vector apply(const MatrixView& rows) const;
    void checkIntact() const;
};

struct ForestOptions {
    int rounds = 1;
    int treesPerRound = 1; ///< A round's trees are averaged, so one round of many is a random forest.
    int depth = 4;
    double rate = 1;        ///< The share of each round's fit that is kept.
    double rowShare = 1;    ///< Of the rows, drawn for each tree.
    double factorShare = 1; ///< Of the factors, drawn for each split.
    Seed seed;
};

/// Grows the trees with XGBoost, which never sees stored data: predictions need only the arrays.
Forest growForest(const MatrixView& inputs, const VectorView& target, const ForestOptions& options,
                  const Progress& progress);

} // namespace plumbline
