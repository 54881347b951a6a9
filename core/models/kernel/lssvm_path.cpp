#include "core/models/kernel/lssvm_path.h"

#include "core/models/kernel/expansion.h"

namespace plumbline {
namespace {

constexpr Index highestRank = 600;
constexpr double kernelTolerance = 1e-9;

/// L for all the points, with its pivots among the first `candidates`.
Matrix kernelFeatures(const Matrix& points, Index candidates, double width, const Progress& progress) {
    Matrix features(points.rows(), std::min(candidates, highestRank));
    Vector unexplained = Vector::Ones(candidates);
    Index rank = 0;
    for (Index pivot = 0; rank < features.cols() && unexplained.maxCoeff(&pivot) > kernelTolerance; ++rank) {
        progress.throwIfCancelled();
        Vector column = gaussianKernel(points, points.row(pivot), width);
        const Vector earlier = features.row(pivot).head(rank);
        column.noalias() -= features.leftCols(rank) * earlier;
        features.col(rank) = column / std::sqrt(unexplained[pivot]);
        unexplained -= features.col(rank).head(candidates).cwiseAbs2();
    }
    features.conservativeResize(Eigen::NoChange, rank);
    return features;
}

} // namespace

LssvmPath::LssvmPath(const Matrix& inputs, const Matrix& targets, const Matrix& queries, double width,
                     const Progress& progress)
    : m_means(targets.colwise().mean()) {
    Matrix points(inputs.rows() + queries.rows(), inputs.cols());
    points << inputs, queries;
    Matrix features = kernelFeatures(points, inputs.rows(), width, progress);
    const auto training = features.topRows(inputs.rows());
    features.rowwise() -= training.colwise().mean().eval(); // Centring takes the place of the bias.

    Matrix normal = Matrix::Zero(features.cols(), features.cols());
    normal.selfadjointView<Eigen::Lower>().rankUpdate(training.transpose());
    Matrix vectors(features.cols(), targets.cols() + queries.rows());
    vectors << training.transpose() * targets, features.bottomRows(queries.rows()).transpose();
    m_systems.emplace(std::move(normal), vectors);
    m_projections = vectors.leftCols(targets.cols());
    m_queries = vectors.rightCols(queries.rows());
}

Matrix LssvmPath::predict(const LssvmOptions& options) const {
    const Index targets = m_projections.cols();
    const Vector mean = m_projections.rowwise().mean();
    Matrix weights = m_systems->solve(1 / options.ownPenalty(targets), m_projections.colwise() - mean);
    weights.colwise() += m_systems->solve(1 / options.sharedPenalty(targets), mean).col(0);
    Matrix predictions(m_queries.cols(), targets);
    for (Index target = 0; target < targets; ++target) {
        predictions.col(target).noalias() = m_queries.transpose() * weights.col(target);
    }
    return predictions.rowwise() + m_means;
}

} // namespace plumbline
