#pragma once

#include "core/base/numbers.h"
#include "core/base/progress.h"

#include <map>
#include <set>

namespace plumbline {

/// The means of clusters, and the squared DTW distances from the series to them.
///
/// Restarts, and runs with different k, meet the same clusters again and again. A centre is therefore known
/// by its members, and each distance is computed once. Distances are asked for first and then computed
/// together, which keeps the SIMD lanes full.
class Centres {
public:
    /// The series are the columns, and must outlive this. Centre i is series i alone.
    Centres(const MatrixView& series, const Progress& progress);

    Index seriesCount() const { return m_series.cols(); }
    /// The centre of these series, which must be in order.
    Index centreOf(const std::vector<Index>& members);

    /// Asks for a distance, unless it is sure to exceed `limit`.
    void request(Index series, Index centre, double limit = std::numeric_limits<double>::infinity());
    void computeRequested(const Progress& progress);
    /// Infinite if it has not been computed.
    double squaredDistance(Index series, Index centre) const { return m_centres[centre].squares[series]; }

private:
    struct Centre {
        Vector mean;
        Vector squares; ///< To each series.
        Vector floors;  ///< Under each of `squares`; `missing` until needed.
    };

    const MatrixView& m_series;
    std::vector<Centre> m_centres;
    std::map<std::vector<Index>, Index> m_byMembers;
    std::set<std::pair<Index, Index>> m_requested;
};

} // namespace plumbline
