#include "core/watch/corrected.h"

namespace plumbline {
namespace {

double yearsFromMiddle(DayRange period, Day day) {
    return (day - (period.first + period.last) / 2.0) / daysPerYear;
}

} // namespace

DailySeries correctedReadings(const Predictions& predictions) {
    if (predictions.parts.empty()) {
        return {};
    }
    return {predictions.days,
            toStdVector(predictions.residuals() + predictions.parts.at(FactorKind::Ageing))};
}

double Drift::lineOn(Day day) const {
    return centre + rate * yearsFromMiddle(period, day);
}

gp::Solution fitLine(const DailySeries& corrected, const Matrix& further, gp::OwnRate rate,
                     const Progress& progress) {
    Matrix functions = Matrix::Ones(std::ssize(corrected.days), 2 + further.cols());
    for (Index i = 0; i < functions.rows(); ++i) {
        functions(i, 1) = yearsFromMiddle(corrected.span(), corrected.days[i]);
    }
    if (further.cols() > 0) {
        functions.rightCols(further.cols()) = further;
    }
    return gp::solve(corrected.days, asVector(corrected.values), {{functions, gp::Belief::Free}},
                     {.rate = rate}, progress);
}

std::optional<Drift> recentDrift(const DailySeries& corrected) {
    constexpr int twoYears = 730;
    constexpr std::size_t fewestReadings = 12;
    constexpr int fewestDays = 180;
    // Wider than 1.96, because two years tell little about the slowest noise.
    constexpr double standardErrors = 2.3;
    const DailySeries recent =
        corrected.empty() ? corrected : corrected.within({corrected.days.back() - twoYears, latestDay});
    if (recent.size() < fewestReadings || recent.span().length() < fewestDays) {
        return {};
    }
    const gp::Posterior line = fitLine(recent, {}, gp::OwnRate::None, Progress{}).posterior;
    Drift drift{recent.span(), line.weights[1], standardErrors * line.spread.col(1).norm()};
    Vector offsets = asVector(recent.values);
    for (Index i = 0; i < offsets.size(); ++i) {
        offsets[i] -= drift.lineOn(recent.days[i]);
    }
    drift.centre = median(offsets);
    return drift;
}

} // namespace plumbline
