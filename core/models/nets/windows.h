#pragma once

#include "core/factors/factor_table.h"
#include "core/models/nets/learner.h"
#include "core/models/scaling.h"

namespace plumbline::nets {

/// The windows of scaled factors that end on each of some days. They overlap, and are stored once.
class Windows {
public:
    Windows(const FactorTable& table, std::span<const Day> days, const Scaling& scaling, int length);

    Index count() const { return std::ssize(m_firstColumns); }
    /// Lays the chosen windows out as a network's input. Spare lanes hold zeros.
    void gather(std::span<const Index> chosen, Extent extent, Buffer& inputs) const;
    /// The network's output for every window. `afterBatch`, if given, hears how many lanes each batch used.
    Vector through(Learner& network, const Buffer& weights,
                   const std::function<void(Index)>& afterBatch = {}) const;

private:
    Eigen::MatrixXf m_days; ///< A column of factors for each day.
    std::vector<Index> m_firstColumns;
};

} // namespace plumbline::nets
