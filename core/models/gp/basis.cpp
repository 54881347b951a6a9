#include "core/models/gp/basis.h"

#include "core/base/bundle.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace plumbline::gp {
namespace {

/// Cosines of x, flat beyond ±reach. `roughness` is the number of them that matter.
Matrix cosines(const VectorView& x, double reach, Index count, double roughness) {
    const Eigen::ArrayXd phase = (x.array().max(-reach).min(reach) / reach + 1) * (std::numbers::pi / 2);
    Matrix functions(x.size(), count);
    for (Index k = 0; k < count; ++k) {
        functions.col(k) = (phase * (k + 1)).cos() / (1 + std::pow(k / roughness, 2));
    }
    return functions;
}

/// Each column of one matrix times each column of the other.
Matrix products(const Matrix& left, const Matrix& right) {
    Matrix functions(left.rows(), left.cols() * right.cols());
    for (Index k = 0; k < right.cols(); ++k) {
        functions.middleCols(k * left.cols(), left.cols()) = right.col(k).asDiagonal() * left;
    }
    return functions;
}

/// Movements that die away: creep, and the start of filters that have no earlier loads to remember.
Matrix settling(std::span<const Day> days, Day firstDay) {
    constexpr std::array timeConstants{60.0, 240.0, 1000.0};
    Matrix functions(std::ssize(days), std::ssize(timeConstants));
    for (Index i = 0; i < functions.rows(); ++i) {
        for (Index k = 0; k < functions.cols(); ++k) {
            functions(i, k) = std::exp(-std::max(0, days[i] - firstDay) / timeConstants[k]);
        }
    }
    return functions;
}

} // namespace

Basis Basis::of(const FactorTable& table, std::span<const Day> days) {
    const Matrix inputs = table.on(days);
    Basis basis{{}, inputs.colwise().mean(), Vector(inputs.cols()), days.front()};
    for (Index column = 0; column < inputs.cols(); ++column) {
        const auto values = inputs.col(column);
        basis.roles.push_back(table.factors[column].role);
        double scale = standardDeviation(values);
        if (basis.roles.back() == FactorRole::Depth) {
            basis.centres[column] = std::midpoint(values.minCoeff(), values.maxCoeff());
            scale = values.maxCoeff() - basis.centres[column];
        } else if (basis.roles.back() == FactorRole::Harmonic) {
            scale = 1;
        }
        // A factor that never varied teaches nothing, and must not be blown up from its rounding errors.
        basis.scales[column] = scale > 1e-9 * (1 + std::abs(basis.centres[column])) ? 1 / scale : 0;
    }
    return basis;
}

Terms Basis::terms(const Matrix& inputs, std::span<const Day> days) const {
    const Matrix scaled = (inputs.rowwise() - centres.transpose()) * scales.asDiagonal();
    const auto factors = [&](std::initializer_list<FactorRole> wanted) {
        std::vector<Index> columns;
        for (Index column = 0; column < scaled.cols(); ++column) {
            if (std::ranges::count(wanted, roles[column]) > 0) {
                columns.push_back(column);
            }
        }
        return Matrix(scaled(Eigen::all, columns));
    };
    Terms result;
    const auto add = [&](FactorKind kind, Belief belief, Matrix functions) {
        if (functions.cols() > 0) {
            result.terms.push_back({std::move(functions), belief});
            result.kinds.push_back(kind);
        }
    };
    using enum FactorRole;
    add(FactorKind::Ageing, Belief::Free, Vector::Ones(scaled.rows()));
    add(FactorKind::Ageing, Belief::Doubted, factors({Time}));
    add(FactorKind::Ageing, Belief::Doubted, factors({LogTime}));
    add(FactorKind::Ageing, Belief::Doubted, settling(days, firstDay));

    const Matrix delayed = factors({DelayedDepth});
    const Matrix air = factors({Temperature});
    const Matrix season = factors({Harmonic});
    add(FactorKind::Hydrostatic, Belief::Expected, factors({Depth, DepthPower}));
    add(FactorKind::Hydrostatic, Belief::Expected, delayed);
    add(FactorKind::Thermal, Belief::Expected, air);
    add(FactorKind::Thermal, Belief::Expected, season);
    add(FactorKind::Thermal, Belief::Expected, factors({Wetting}));
    if (const Matrix depth = factors({Depth}); depth.cols() > 0) {
        const Matrix slowly = cosines(depth.col(0), 1.2, 3, 1.2);
        add(FactorKind::Hydrostatic, Belief::Expected, cosines(depth.col(0), 1.5, 10, 2.5));
        add(FactorKind::Hydrostatic, Belief::Expected, products(delayed, slowly));
        add(FactorKind::Thermal, Belief::Expected, products(air.cols() > 0 ? air : season, slowly));
    }
    return result;
}

void Basis::checkIntact() const {
    requireIntact(centres.size() == std::ssize(roles) && scales.size() == centres.size() &&
                      centres.allFinite() && scales.allFinite() && isInCalendar(firstDay),
                  "basis functions");
}

} // namespace plumbline::gp
