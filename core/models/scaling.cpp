#include "core/models/scaling.h"

#include "core/base/bundle.h"

#include <cmath>

namespace plumbline {
namespace {

template <class Measure>
Scaling scalingBy(const MatrixView& values, Measure originAndUnit) {
    Scaling scaling{Vector::Zero(values.cols()), Vector::Ones(values.cols())};
    for (Index column = 0; column < values.cols(); ++column) {
        const Vector read = values.col(column)(completeRows(values.col(column)));
        if (read.size() > 0) {
            const auto [origin, unit] = originAndUnit(read);
            scaling.origin[column] = origin;
            // A spread this small is rounding error, which must not be magnified into a signal.
            scaling.unit[column] = unit > 1e-12 * std::abs(origin) ? unit : std::max(1.0, std::abs(origin));
        }
    }
    return scaling;
}

} // namespace

Scaling Scaling::standardising(const MatrixView& values) {
    return scalingBy(values, [](const Vector& x) { return std::pair(x.mean(), standardDeviation(x)); });
}

Scaling Scaling::toUnitRange(const MatrixView& values) {
    return scalingBy(values,
                     [](const Vector& x) { return std::pair(x.minCoeff(), x.maxCoeff() - x.minCoeff()); });
}

Matrix Scaling::apply(const MatrixView& values) const {
    return (values.rowwise() - origin.transpose()).array().rowwise() / unit.transpose().array();
}

Matrix Scaling::undo(const MatrixView& scaled) const {
    return (scaled * unit.asDiagonal()).rowwise() + origin.transpose();
}

void Scaling::checkIntact() const {
    requireIntact(origin.size() == unit.size() && origin.allFinite() && unit.allFinite() &&
                      (unit.array() > 0).all(),
                  "scaling");
}

} // namespace plumbline
