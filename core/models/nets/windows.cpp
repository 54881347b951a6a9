#include "core/models/nets/windows.h"

#include <numeric>

namespace plumbline::nets {

Windows::Windows(const FactorTable& table, std::span<const Day> days, const Scaling& scaling, int length) {
    if (days.empty()) {
        return;
    }
    // A gap takes the next known value, which is never later than a complete day: so one long window serves.
    const auto [first, last] = std::ranges::minmax(days);
    m_days = scaling.apply(table.window(last, last - first + length)).transpose().cast<float>();
    for (const Day day : days) {
        m_firstColumns.push_back(day - first);
    }
}

void Windows::gather(std::span<const Index> chosen, Extent extent, Buffer& inputs) const {
    inputs.assign(extent.size(), 0);
    auto lanes = Eigen::MatrixXf::Map(inputs.data(), extent.lanes, extent.size() / extent.lanes);
    for (Index lane = 0; lane < std::ssize(chosen); ++lane) {
        lanes.row(lane) = Eigen::RowVectorXf::Map(&m_days(0, m_firstColumns[chosen[lane]]), lanes.cols());
    }
}

Vector Windows::through(Learner& network, const Buffer& weights,
                        const std::function<void(Index)>& afterBatch) const {
    Vector outputs(count());
    Buffer inputs;
    for (Index first = 0; first < count(); first += network.input().lanes) {
        std::vector<Index> chosen(std::min<Index>(network.input().lanes, count() - first));
        std::iota(chosen.begin(), chosen.end(), first);
        gather(chosen, network.input(), inputs);
        const Index used = std::ssize(chosen);
        outputs.segment(first, used) =
            Eigen::VectorXf::Map(network.forward(weights, inputs).data(), used).cast<double>();
        if (afterBatch) {
            afterBatch(used);
        }
    }
    return outputs;
}

} // namespace plumbline::nets
