#include "core/study/survey/mode_survey.h"

#include "core/base/gaps.h"
#include "core/modes/spectrum.h"
#include "core/study/recipe.h"

#include <algorithm>
#include <numbers>

namespace plumbline {
namespace {

Vector onEveryDay(const DailySeries& series, DayRange span) {
    Vector values = Vector::Constant(span.length(), missing);
    const DailySeries inside = series.within(span);
    for (std::size_t i = 0; i < inside.size(); ++i) {
        values[inside.days[i] - span.first] = inside.values[i];
    }
    return values;
}

/// Fills in the survey's points and returns their readings. Neighbours that never change are dropped.
Matrix gatherChannels(ModeSurvey& survey, const Record& record, const DailySeries& target,
                      std::span<const std::string> neighbours) {
    const Vector own = onEveryDay(target, target.span());
    const Vector filled = withGapsFilled(own);
    std::multimap<double, std::pair<std::string, Vector>, std::greater<>> closestFirst;
    for (const std::string& name : neighbours) {
        const Vector values = onEveryDay(record.point(name).daily(), target.span());
        if (const double r = correlation(filled, withGapsFilled(values)); !std::isnan(r)) {
            closestFirst.emplace(std::abs(r), std::pair(name, values));
        }
    }
    Matrix readings(own.size(), 1 + std::ssize(closestFirst));
    readings.col(0) = own;
    for (const auto& [closeness, neighbour] : closestFirst) {
        readings.col(std::ssize(survey.points)) = neighbour.second;
        survey.points.push_back(neighbour.first);
    }
    return readings;
}

/// Each column less its least-squares line, under a Hann window, so that its ends add nothing to its
/// spectrum.
Matrix tapered(const Matrix& values) {
    const Index n = values.rows();
    const Vector time = Vector::LinSpaced(n, -1, 1);
    const Matrix centred = values.rowwise() - values.colwise().mean();
    const Vector window = 1 + (std::numbers::pi * time.array()).cos();
    return window.asDiagonal() * (centred - time * (time.transpose() * centred) / time.squaredNorm());
}

/// Its share is still a variance.
SurveyedMode describePart(const Matrix& values, const Matrix& readings) {
    const Index n = values.rows();
    const Matrix power = sineTransform(tapered(values)).cwiseAbs2();
    SurveyedMode part{readings.array().isNaN().select(missing, values)};
    part.period = power.sum() / frequenciesOf(n).dot(power.rowwise().sum());
    part.share = std::pow(standardDeviation(values(completeRows(readings.col(0)), 0)), 2);
    // A tone falls into odd or even rows according to its phase, so each two are joined.
    part.amplitudes = power.col(0).head(n / 2 * 2).reshaped(2, n / 2).colwise().sum().cwiseSqrt() / n;
    return part;
}

} // namespace

Message ModeSurvey::partName(int part) const {
    return part < modeCount() ? Message::tr("Mode %1").arg(part + 1) : Message::tr("Remainder");
}

DailySeries ModeSurvey::seriesOf(const SurveyedMode& part, Index point) const {
    DailySeries series;
    for (Index row = 0; row < part.values.rows(); ++row) {
        if (!std::isnan(part.values(row, point))) {
            series.days.push_back(static_cast<Day>(firstDay + row));
            series.values.push_back(part.values(row, point));
        }
    }
    return series;
}

ModeSurvey surveyModes(const Record& record, const Point& target, std::span<const std::string> neighbours,
                       const ModeOptions& options, const Progress& progress) {
    Recipe{.decomposition = options, .factors = FactorSet::Hst}.validate();
    const DailySeries own = target.daily();
    if (own.empty() || std::ranges::min(own.values) == std::ranges::max(own.values)) {
        throw Error(Message::tr("%1 has no readings that change, so it has no modes. Choose another point.")
                        .arg(target.name));
    }
    progress.beginStage(Message::tr("Decomposing"));
    ModeSurvey survey{options, {target.name}, target.unit, own.days.front()};
    const Matrix readings = gatherChannels(survey, record, own, neighbours);
    ModeSet set = decompose(readings, options, progress);
    set.modes.push_back(set.remainder);

    const Index n = readings.rows();
    survey.periods = frequenciesOf(n).head(n / 2 * 2).reshaped(2, n / 2).colwise().mean().cwiseInverse();
    survey.readings = describePart(withGapsFilled(readings), readings);
    survey.readings.share = 1;
    double variance = 0;
    for (const Matrix& mode : set.modes) {
        variance += survey.parts.emplace_back(describePart(mode, readings)).share;
    }
    for (SurveyedMode& part : survey.parts) {
        part.share /= variance;
    }
    survey.notes = set.notes;
    if (options.method == Decomposition::Smvmd) {
        survey.notes.push_back(
            Message::tr("A run fits the last mode and the remainder together, as \"Mode %1 + remainder\".")
                .arg(survey.modeCount()));
    }
    if (const int interval = own.usualInterval(); interval > 1) {
        survey.notes.push_back(
            Message::tr("%1 is read about every %2 days, so periods under %3 days come from "
                        "filling between its readings.")
                .arg(target.name)
                .arg(interval)
                .arg(2 * interval));
    }
    return survey;
}

} // namespace plumbline
