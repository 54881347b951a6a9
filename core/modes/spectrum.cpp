#include "core/modes/spectrum.h"

#include <fftw3.h>

#include <map>
#include <memory>
#include <mutex>

namespace plumbline {
namespace {

using Plan = std::unique_ptr<fftw_plan_s, decltype(&fftw_destroy_plan)>;

/// FFTW's planner is not thread-safe, but a finished plan is.
fftw_plan planFor(Index length, fftw_r2r_kind kind) {
    static std::mutex mutex;
    static std::map<std::pair<Index, fftw_r2r_kind>, Plan> plans;
    const std::scoped_lock lock(mutex);
    const std::pair key(length, kind);
    if (!plans.contains(key)) {
        Vector sample(length);
        plans.emplace(key, Plan(fftw_plan_r2r_1d(static_cast<int>(length), sample.data(), sample.data(), kind,
                                                 FFTW_ESTIMATE | FFTW_UNALIGNED),
                                fftw_destroy_plan));
    }
    return plans.at(key).get();
}

void transformColumns(Matrix& values, fftw_r2r_kind kind) {
    fftw_plan plan = planFor(values.rows(), kind);
    for (auto column : values.colwise()) {
        fftw_execute_r2r(plan, column.data(), column.data());
    }
}

/// Where the least-squares line through the values lies half a sample before the first.
double valueBeforeStart(const Vector& values) {
    const double half = static_cast<double>(values.size()) / 2;
    const Vector time = Vector::LinSpaced(values.size(), 0.5 - half, half - 0.5);
    return values.mean() - half * time.dot(values) / time.squaredNorm();
}

} // namespace

Matrix sineTransform(Matrix signal) {
    transformColumns(signal, FFTW_RODFT10);
    return signal;
}

Matrix inverseSineTransform(Matrix spectrum) {
    transformColumns(spectrum, FFTW_RODFT01);
    spectrum *= 0.5 / spectrum.rows();
    return spectrum;
}

Vector frequenciesOf(Index samples) {
    return Vector::LinSpaced(samples, 0.5 / samples, 0.5);
}

Matrix endLine(const MatrixView& signal) {
    const Index n = signal.rows();
    const Index fitted = std::min<Index>(15, n);
    Matrix line(n, signal.cols());
    for (Index channel = 0; channel < signal.cols(); ++channel) {
        const double before = valueBeforeStart(signal.col(channel).head(fitted));
        const double after = valueBeforeStart(signal.col(channel).tail(fitted).reverse());
        const double halfStep = (after - before) / (2 * n);
        line.col(channel).setLinSpaced(before + halfStep, after - halfStep);
    }
    return line;
}

} // namespace plumbline
