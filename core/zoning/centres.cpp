#include "core/zoning/centres.h"

#include "core/zoning/dtw.h"

#include <cmath>

namespace plumbline {

Centres::Centres(const MatrixView& series, const Progress& progress) : m_series(series) {
    const Matrix distances = dtwMatrix(series, progress);
    for (Index i = 0; i < seriesCount(); ++i) {
        centreOf({i});
        m_centres.back().squares = distances.col(i).array().square();
    }
}

Index Centres::centreOf(const std::vector<Index>& members) {
    const auto [entry, isNew] = m_byMembers.emplace(members, std::ssize(m_centres));
    if (isNew) {
        Vector sum = Vector::Zero(m_series.rows());
        for (const Index member : members) {
            sum += m_series.col(member);
        }
        m_centres.push_back({sum / members.size(),
                             Vector::Constant(seriesCount(), std::numeric_limits<double>::infinity()),
                             Vector::Constant(seriesCount(), missing)});
    }
    return entry->second;
}

void Centres::request(Index series, Index centre, double limit) {
    auto& [mean, squares, floors] = m_centres[centre];
    if (std::isfinite(squares[series])) {
        return;
    }
    if (std::isnan(floors[series])) {
        floors[series] = squaredDtwFloor(m_series.col(series), mean);
    }
    if (floors[series] <= limit) {
        m_requested.emplace(series, centre);
    }
}

void Centres::computeRequested(const Progress& progress) {
    const auto length = static_cast<std::size_t>(m_series.rows());
    std::vector<SeriesPair> pairs;
    pairs.reserve(m_requested.size());
    for (const auto& [series, centre] : m_requested) {
        pairs.push_back({{m_series.col(series).data(), length}, {m_centres[centre].mean.data(), length}});
    }
    const std::vector<double> squares = squaredDtw(pairs, progress);
    auto square = squares.begin();
    for (const auto& [series, centre] : m_requested) {
        m_centres[centre].squares[series] = *square++;
    }
    m_requested.clear();
}

} // namespace plumbline
