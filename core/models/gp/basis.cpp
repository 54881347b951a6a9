#include "core/models/gp/basis.h"

#include "core/base/bundle.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plumbline::gp {
namespace {

Matrix cosines(const Waves& waves, const Matrix& inputs) {
    Eigen::ArrayXd x = Eigen::ArrayXd::Zero(inputs.rows());
    for (const int column : waves.summed) {
        x += inputs.col(column).array();
    }
    x = ((x - waves.centre) * waves.scale).max(-waves.reach).min(waves.reach);
    const Eigen::ArrayXd first = ((x / waves.reach + 1) * (std::numbers::pi / 2)).unaryExpr([](double phase) {
        return std::cos(phase);
    });
    // Chebyshev's recurrence gives the higher ones.
    Eigen::ArrayXd previous = Eigen::ArrayXd::Ones(x.size());
    Eigen::ArrayXd current = first;
    Matrix functions(x.size(), waves.count);
    for (Index k = 0; k < waves.count; ++k) {
        functions.col(k) = current / (1 + std::pow(k / waves.roughness, 2));
        previous = 2 * first * current - previous;
        previous.swap(current);
    }
    return functions;
}

/// Each column of one matrix times each column of the other, if that has any.
Matrix products(Matrix left, const Matrix& right) {
    if (right.cols() == 0) {
        return left;
    }
    Matrix functions(left.rows(), left.cols() * right.cols());
    for (Index k = 0; k < right.cols(); ++k) {
        functions.middleCols(k * left.cols(), left.cols()) = right.col(k).asDiagonal() * left;
    }
    return functions;
}

Matrix decays(std::span<const double> timeConstants, std::span<const Day> days, Day firstDay) {
    return Matrix::NullaryExpr(std::ssize(days), std::ssize(timeConstants), [&](Index i, Index k) {
        return std::exp(-std::max(0, days[i] - firstDay) / timeConstants[k]);
    });
}

} // namespace

Index BasisTerm::width() const {
    const auto atLeastOne = [](Index count) { return std::max<Index>(count, 1); };
    return atLeastOne(std::ssize(factors)) * atLeastOne(std::ssize(partners)) * (waves ? waves->count : 1) *
           atLeastOne(std::ssize(settlingTimes));
}

Matrix Basis::functions(const Matrix& inputs, std::span<const Day> days) const {
    const Matrix scaled = (inputs.rowwise() - centres.transpose()) * scales.asDiagonal();
    Matrix all(inputs.rows(), std::ssize(kinds()));
    Index first = 0;
    for (const BasisTerm& term : terms) {
        Matrix own = products(Vector::Ones(inputs.rows()), scaled(Eigen::all, term.factors));
        own = products(std::move(own), scaled(Eigen::all, term.partners));
        own = products(std::move(own), term.waves ? cosines(*term.waves, inputs) : Matrix());
        all.middleCols(first, term.width()) =
            products(std::move(own), decays(term.settlingTimes, days, firstDay));
        first += term.width();
    }
    return all;
}

std::vector<FactorKind> Basis::kinds() const {
    std::vector<FactorKind> all;
    for (const BasisTerm& term : terms) {
        all.insert(all.end(), term.width(), term.kind);
    }
    return all;
}

void Basis::checkIntact() const {
    constexpr Index longestList = 1000;
    constexpr Index mostFunctions = 100'000;
    const auto areColumns = [this](const std::vector<int>& columns) {
        return std::ssize(columns) <= longestList && std::ranges::all_of(columns, [this](int column) {
                   return column >= 0 && column < centres.size();
               });
    };
    const auto areSound = [&](const Waves& waves) {
        return areColumns(waves.summed) && waves.count >= 1 && waves.count <= longestList &&
               waves.reach > 0 && waves.roughness > 0 &&
               std::isfinite(waves.centre + waves.scale + waves.reach);
    };
    Index size = 0;
    for (const BasisTerm& term : terms) {
        requireIntact(areColumns(term.factors) && areColumns(term.partners) &&
                          (!term.waves || areSound(*term.waves)) &&
                          std::ssize(term.settlingTimes) <= longestList &&
                          std::ranges::all_of(term.settlingTimes, [](double time) { return time > 0; }),
                      "basis terms");
        size += term.width();
        requireIntact(size <= mostFunctions, "basis size");
    }
    requireIntact(scales.size() == centres.size() && centres.allFinite() && scales.allFinite() &&
                      isInCalendar(firstDay),
                  "basis functions");
}

} // namespace plumbline::gp
