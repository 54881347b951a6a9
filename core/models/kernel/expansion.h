#pragma once

#include "core/models/regressor.h"
#include "core/models/scaling.h"

namespace plumbline {

/// exp(−width·‖x − c‖²) between one point x and each row c of `centres`.
Vector gaussianKernel(const Matrix& centres, const Eigen::RowVectorXd& point, double width);

/// f(x) = Σ aᵢ·exp(−width·‖x − cᵢ‖²) + b on scaled factors and targets: every fitted kernel model.
struct KernelExpansion {
    Scaling inputs;
    Scaling outputs;
    double width = 1;
    Matrix centres;     ///< A row for each centre.
    Matrix multipliers; ///< A row for each centre and a column for each target.
    Vector biases;
    PLUMBLINE_STORED(inputs, outputs, width, centres, multipliers, biases)

    Matrix apply(const MatrixView& factors) const;
};

std::shared_ptr<const Model> kernelModel(KernelExpansion expansion);
std::shared_ptr<const Model> loadKernelModel(const Bundle& saved, Index factors, Index targets);

/// The kernel's parameter, which the papers call p, g or γ.
Parameter kernelWidth(std::string key, double standard, double searchFrom, double searchTo);
/// The weight of the errors against smoothness, which the papers call γ or C.
Parameter errorPenalty(std::string key, double standard, double searchFrom, double searchTo);

} // namespace plumbline
