#include "core/factors/temperature_lag.h"

#include "core/base/error.h"
#include "core/factors/factor_sets.h"

#include <Eigen/QR>

namespace plumbline {
namespace {

constexpr Index fewestLagReadings = 12;

/// A row for each day, and the air temperature at each lag in a column.
Matrix laggedAir(std::span<const Day> days, const Timeline& air) {
    Matrix lagged(std::ssize(days), longestLag + 1);
    if (!days.empty()) {
        const Vector daily = air.values({days.front() - longestLag, days.back()});
        for (Index row = 0; row < lagged.rows(); ++row) {
            lagged.row(row) = daily.segment(days[row] - days.front(), lagged.cols()).reverse();
        }
    }
    return lagged;
}

/// What is left of each centred column after least squares on the centred `causes`.
Matrix unexplained(const Matrix& values, Matrix causes) {
    if (causes.cols() == 0) {
        return values;
    }
    for (auto cause : causes.colwise()) {
        cause.normalize();
    }
    const Eigen::ColPivHouseholderQR<Matrix> qr(causes);
    const Matrix basis = qr.householderQ() * Matrix::Identity(causes.rows(), qr.rank());
    return values - basis * (basis.transpose() * values);
}

} // namespace

LagCurve temperatureLag(std::span<const Day> days, const VectorView& readings, const Timeline& air,
                        const MatrixView& regressedOut) {
    constexpr Index lags = longestLag + 1;
    const Index causes = regressedOut.cols();
    Matrix table(readings.size(), 1 + lags + causes);
    table.leftCols(1 + lags) << readings, laggedAir(days, air);
    if (causes > 0) {
        table.rightCols(causes) = regressedOut;
    }
    table = table(completeRows(table), Eigen::all).eval();
    if (table.rows() < fewestLagReadings + causes) {
        throw Error(Message::tr("A temperature lag needs %1 readings that each follow %2 days of air "
                                "temperature, and there are %3. Import a longer record.")
                        .arg(fewestLagReadings + causes)
                        .arg(longestLag)
                        .arg(table.rows()));
    }
    if (table.col(0).minCoeff() == table.col(0).maxCoeff() ||
        table.col(1).minCoeff() == table.col(1).maxCoeff()) {
        throw Error(Message::tr("There is no temperature lag, because the readings or the air temperature "
                                "never change. Check both on the Data page."));
    }

    table.rowwise() -= table.colwise().mean().eval();
    Matrix left = unexplained(table.leftCols(1 + lags), table.rightCols(causes));
    for (auto column : left.colwise()) {
        column.normalize();
    }
    const Vector cosines = left.rightCols(lags).transpose() * left.col(0);
    Index peak = 0;
    cosines.cwiseAbs().maxCoeff(&peak);
    constexpr Index quarterYear = 91;
    constexpr double nearlyAsLarge = 0.9;
    Index early = 0;
    if (const double opposite = (cosines.head(quarterYear) / -cosines[peak]).maxCoeff(&early);
        peak > quarterYear && opposite >= nearlyAsLarge) {
        return {toStdVector(cosines), static_cast<int>(early), cosines[early], false, static_cast<int>(peak)};
    }
    return {toStdVector(cosines), static_cast<int>(peak), cosines[peak], peak == longestLag};
}

} // namespace plumbline
