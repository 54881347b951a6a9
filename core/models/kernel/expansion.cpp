#include "core/models/kernel/expansion.h"

#include "core/base/packing.h"

namespace plumbline {
namespace {

class KernelModel final : public Model {
public:
    explicit KernelModel(KernelExpansion expansion) : m_expansion(std::move(expansion)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        return {m_expansion.apply(table.on(days))};
    }

    Bundle save() const override { return pack(m_expansion); }

private:
    KernelExpansion m_expansion;
};

} // namespace

Vector gaussianKernel(const Matrix& centres, const Eigen::RowVectorXd& point, double width) {
    Eigen::ArrayXd distances = Eigen::ArrayXd::Zero(centres.rows());
    for (Index factor = 0; factor < centres.cols(); ++factor) {
        distances += (centres.col(factor).array() - point[factor]).square();
    }
    // The floor is zero to any reading, and keeps products of kernel values clear of slow subnormal numbers.
    return (-width * distances).max(-100).exp();
}

Matrix KernelExpansion::apply(const MatrixView& factors) const {
    const Matrix scaled = inputs.apply(factors);
    Matrix values(scaled.rows(), biases.size());
    for (Index row = 0; row < scaled.rows(); ++row) {
        const Vector kernel = gaussianKernel(centres, scaled.row(row), width);
        for (Index target = 0; target < biases.size(); ++target) {
            values(row, target) = kernel.dot(multipliers.col(target)) + biases[target];
        }
    }
    return outputs.undo(values);
}

std::shared_ptr<const Model> kernelModel(KernelExpansion expansion) {
    return std::make_shared<KernelModel>(std::move(expansion));
}

std::shared_ptr<const Model> loadKernelModel(const Bundle& saved, Index factors, Index targets) {
    auto model = unpack<KernelExpansion>(saved);
    requireIntact(model.inputs.size() == factors && model.outputs.size() == targets &&
                      model.centres.cols() == factors && model.multipliers.rows() == model.centres.rows() &&
                      model.multipliers.cols() == targets && model.biases.size() == targets,
                  "kernel model's shape");
    requireIntact(std::isfinite(model.width) && model.width > 0 && model.centres.allFinite() &&
                      model.multipliers.allFinite() && model.biases.allFinite(),
                  "kernel model's values");
    return kernelModel(std::move(model));
}

Parameter kernelWidth(std::string key, double standard, double searchFrom, double searchTo) {
    return {.key = std::move(key),
            .label = Message::tr("Kernel parameter"),
            .help = Message::tr("Higher values let the response bend more sharply as the factors change."),
            .standard = standard,
            .least = 1e-5,
            .most = 1000,
            .searchFrom = searchFrom,
            .searchTo = searchTo,
            .spacing = Parameter::Spacing::Logarithmic};
}

Parameter errorPenalty(std::string key, double standard, double searchFrom, double searchTo) {
    return {.key = std::move(key),
            .label = Message::tr("Penalty on errors"),
            .help = Message::tr("Higher values follow the calibration readings more closely, noise and all."),
            .standard = standard,
            .least = 1e-5,
            .most = 1000,
            .searchFrom = searchFrom,
            .searchTo = searchTo,
            .spacing = Parameter::Spacing::Logarithmic};
}

} // namespace plumbline
