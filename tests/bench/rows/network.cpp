#include "core/models/nets/network.h"

#include "core/models/nets/optimiser.h"
#include "core/models/nets/weights.h"
#include "core/models/scaling.h"
#include "tests/bench/row.h"

namespace plumbline {

/// The loss before each of 50 training steps on one batch: 32 windows of 16 points, predicting a 17th.
BenchRow benchRow() {
    constexpr int samples = 32;
    constexpr int steps = 50;
    const nets::NetworkShape shape{.factors = 16, .window = 16, .units = 49, .filters = 64};
    const Matrix readings = exampleReadings(DamType::Arch, shape.factors + 1);
    const Matrix scaled = Scaling::standardising(readings).apply(readings);
    Matrix windows(samples, shape.window * shape.factors);
    Vector targets(samples);
    for (Index sample = 0; sample < samples; ++sample) {
        windows.row(sample) =
            scaled.block(50 * sample, 0, shape.window, shape.factors).reshaped<Eigen::RowMajor>();
        targets[sample] = scaled(50 * sample + shape.window - 1, shape.factors);
    }
    const nets::Batch batch{{windows.data(), windows.data() + windows.size()},
                            {targets.begin(), targets.end()}};
    const auto network = std::make_shared<nets::Network>(nets::Architecture::CnnBigruAm, shape, samples);
    const nets::Buffer weights = nets::initialWeights(*network, {});

    return {{{"windows", windows},
             {"targets", targets},
             {"weights", Eigen::VectorXf::Map(weights.data(), std::ssize(weights)).cast<double>()}},
            [=] {
                nets::Optimiser optimiser(*network, weights, nets::Descent::Adam, 0.002);
                Vector losses(steps);
                std::ranges::generate(losses, [&] { return optimiser.step(batch); });
                return Matrix(losses);
            }};
}

} // namespace plumbline
