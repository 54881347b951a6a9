#include "core/models/algebra.h"

#include "core/base/error.h"

#include <complex>

#define LAPACK_COMPLEX_CPP
#define HAVE_LAPACK_CONFIG_H
#include <lapacke.h>

namespace plumbline {
namespace {

void requireSolved(lapack_int status) {
    if (status != 0) {
        throw Error(Message::tr("The model's equations could not be solved. Check the readings and the loads "
                                "for extreme values, or use a stronger penalty."));
    }
}

} // namespace

Matrix leastSquares(Matrix a, const MatrixView& b) {
    if (a.size() == 0) {
        return Matrix::Zero(a.cols(), b.cols());
    }
    Matrix solution = Matrix::Zero(std::max(a.rows(), a.cols()), b.cols());
    solution.topRows(b.rows()) = b;
    Vector singularValues(std::min(a.rows(), a.cols()));
    lapack_int rank = 0;
    requireSolved(LAPACKE_dgelsd(LAPACK_COL_MAJOR, a.rows(), a.cols(), b.cols(), a.data(), a.rows(),
                                 solution.data(), solution.rows(), singularValues.data(), 1e-11, &rank));
    return solution.topRows(a.cols());
}

Matrix rowByRowProduct(const MatrixView& a, const MatrixView& b) {
    Matrix product = Matrix::Zero(a.rows(), b.cols());
    for (Index column = 0; column < b.cols(); ++column) {
        for (Index term = 0; term < a.cols(); ++term) {
            product.col(column) += a.col(term) * b(term, column);
        }
    }
    return product;
}

Cholesky::Cholesky(Matrix a, const VectorView& shift) : m_lower(std::move(a)) {
    m_lower.diagonal() += shift;
    requireSolved(LAPACKE_dpotrf(LAPACK_COL_MAJOR, 'L', m_lower.rows(), m_lower.data(), m_lower.rows()));
}

Matrix Cholesky::solve(Matrix b) const {
    requireSolved(LAPACKE_dpotrs_work(LAPACK_COL_MAJOR, 'L', b.rows(), b.cols(), m_lower.data(), b.rows(),
                                      b.data(), b.rows()));
    return b;
}

ShiftedSystems::ShiftedSystems(Matrix a, Matrix& vectors)
    : m_diagonal(a.rows()), m_offDiagonal(Vector::Zero(a.rows())) {
    const Index n = a.rows();
    Vector reflectors = Vector::Zero(n);
    requireSolved(LAPACKE_dsytrd(LAPACK_COL_MAJOR, 'L', n, a.data(), n, m_diagonal.data(),
                                 m_offDiagonal.data(), reflectors.data()));
    requireSolved(LAPACKE_dormtr(LAPACK_COL_MAJOR, 'L', 'L', 'T', n, vectors.cols(), a.data(), n,
                                 reflectors.data(), vectors.data(), n));
}

Matrix ShiftedSystems::solve(double shift, Matrix b) const {
    Vector diagonal = m_diagonal.array() + shift;
    Vector offDiagonal = m_offDiagonal;
    requireSolved(LAPACKE_dptsv_work(LAPACK_COL_MAJOR, b.rows(), b.cols(), diagonal.data(),
                                     offDiagonal.data(), b.data(), b.rows()));
    return b;
}

} // namespace plumbline
