#include "core/models/ridge.h"

#include "core/models/algebra.h"
#include "core/models/sample_size.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr Index ridgeBlocks = 6;
/// For each reading, on factors of variance 1. The strongest comes first, so that it wins a tie.
constexpr std::array ridgePenalties{100.0, 1.0, 0.1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-8};

/// The sums of products of the columns [1, factors, target], which are all that a ridge needs.
using Moments = Matrix;

/// The constant, which has no penalty, and then the weights.
Vector solveRidge(const Moments& moments, double penalty) {
    const Index size = moments.rows() - 1;
    Vector shift = Vector::Constant(size, penalty * moments(0, 0));
    shift[0] = 0;
    return Cholesky(moments.topLeftCorner(size, size), shift).solve(moments.topRightCorner(size, 1));
}

double heldOutError(const std::vector<Moments>& blocks, const Moments& total, double penalty) {
    double sum = 0;
    Vector residualForm(total.rows());
    for (const Moments& block : blocks) {
        residualForm << -solveRidge(total - block, penalty), 1;
        sum += residualForm.dot(block * residualForm);
    }
    return sum;
}

Vector fitRidge(const Matrix& scaled, const Vector& target) {
    const Index rows = scaled.rows();
    Matrix columns(rows, scaled.cols() + 2);
    columns << Vector::Ones(rows), scaled, target.array() - target.mean();
    const Moments total = columns.transpose() * columns;
    std::vector<Moments> blocks;
    for (Index block = 1; block < ridgeBlocks; ++block) {
        const Index first = block * rows / ridgeBlocks;
        const Matrix part = columns.middleRows(first, (block + 1) * rows / ridgeBlocks - first);
        blocks.emplace_back(part.transpose() * part);
    }
    const double penalty = std::ranges::min(ridgePenalties, {},
                                            [&](double trial) { return heldOutError(blocks, total, trial); });
    Vector solution = solveRidge(total, penalty);
    solution[0] += target.mean();
    return solution;
}

class RidgeRegressor final : public Regressor {
public:
    Fit fit(const Sample& sample, const FitOptions& /*options*/, const Progress& progress) const override {
        progress.throwIfCancelled();
        requireLearnable(sample);
        return {linearModel(validatedRidge(sample.inputs(), sample.targets))};
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        return loadLinearModel(saved, factors, targets);
    }
};

} // namespace

LinearMap validatedRidge(const MatrixView& inputs, const MatrixView& targets) {
    LinearMap map{Scaling::standardising(inputs), Matrix(inputs.cols(), targets.cols()),
                  Vector(targets.cols())};
    const Matrix scaled = map.scaling.apply(inputs);
    for (Index target = 0; target < targets.cols(); ++target) {
        const std::vector<Index> read = completeRows(targets.col(target));
        const Vector solution = fitRidge(scaled(read, Eigen::all), targets.col(target)(read));
        map.constants[target] = solution[0];
        map.weights.col(target) = solution.tail(inputs.cols());
    }
    return map;
}

std::unique_ptr<Regressor> makeRidge(const RegressorContext& /*context*/) {
    return std::make_unique<RidgeRegressor>();
}

} // namespace plumbline
