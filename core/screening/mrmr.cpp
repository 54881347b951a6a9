#include "core/screening/mrmr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

struct Binned {
    Eigen::ArrayXi binOf;
    Eigen::ArrayXd sizes;

    bool isConstant() const { return sizes.size() == 1; }
};

Binned binByRank(const VectorView& values) {
    const Index n = values.size();
    const Index bins = std::max(2L, std::lround(std::cbrt(n)));
    std::vector<Index> order(n);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](Index row) { return values[row]; });

    Binned binned{Eigen::ArrayXi(n), Eigen::ArrayXd::Zero(bins)};
    int bin = 0;
    for (Index rank = 0; rank < n; ++rank) {
        if (rank > 0 && values[order[rank]] != values[order[rank - 1]]) {
            bin = static_cast<int>(rank * bins / n);
        }
        binned.binOf[order[rank]] = bin;
        ++binned.sizes[bin];
    }
    binned.sizes.conservativeResize(bin + 1);
    return binned;
}

double sharedInformation(const Binned& x, const Binned& y) {
    Eigen::ArrayXXi joint = Eigen::ArrayXXi::Zero(x.sizes.size(), y.sizes.size());
    for (Index row = 0; row < x.binOf.size(); ++row) {
        ++joint(x.binOf[row], y.binOf[row]);
    }
    const auto n = static_cast<double>(x.binOf.size());
    double information = 0;
    for (Index j = 0; j < joint.cols(); ++j) {
        for (Index i = 0; i < joint.rows(); ++i) {
            if (const double count = joint(i, j); count > 0) {
                information += count / n * std::log(count * n / (x.sizes[i] * y.sizes[j]));
            }
        }
    }
    return information;
}

} // namespace

double mutualInformation(const VectorView& x, const VectorView& y) {
    return sharedInformation(binByRank(x), binByRank(y));
}

Ranking rankByMrmr(const MatrixView& factors, const VectorView& y) {
    struct Candidate {
        Index column;
        Binned bins;
        double relevance;
        double sharedWithTaken;
    };
    const Binned target = binByRank(y);
    std::vector<Candidate> left;
    for (Index column = 0; column < factors.cols(); ++column) {
        const Binned bins = binByRank(factors.col(column));
        left.push_back({column, bins, sharedInformation(bins, target), 0});
    }

    Ranking ranking;
    while (!left.empty()) {
        const double taken = std::max<double>(1, ranking.order.size());
        const auto next = std::ranges::max_element(left, {}, [&](const Candidate& candidate) {
            return std::pair(!candidate.bins.isConstant(),
                             candidate.relevance - candidate.sharedWithTaken / taken);
        });
        const Candidate chosen = std::move(*next);
        left.erase(next);
        ranking.order.push_back(chosen.column);
        ranking.relevance.push_back(chosen.relevance);
        ranking.redundancy.push_back(chosen.sharedWithTaken / taken);
        for (Candidate& candidate : left) {
            candidate.sharedWithTaken += sharedInformation(candidate.bins, chosen.bins);
        }
    }
    return ranking;
}

} // namespace plumbline
