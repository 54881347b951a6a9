#include "core/study/stages/mode_sum.h"

#include <algorithm>

namespace plumbline {

ModeSum::ModeSum(const Inputs& inputs, std::span<const ModeModel> models, Day fittedUntil, DayRange period)
    : m_inputs(inputs) {
    for (Index row = 0; row < std::ssize(inputs.days); ++row) {
        const Day day = inputs.days[row];
        const auto hasFactors = [day](const ModeModel& mode) { return mode.table->isComplete(day); };
        if (period.contains(day) && std::ranges::all_of(models, hasFactors)) {
            m_rows.push_back(row);
            m_days.push_back(day);
        }
    }
    m_yearsAhead = Vector::NullaryExpr(
        std::ssize(m_days), [&](Index i) { return std::max(0, m_days[i] - fittedUntil) / daysPerYear; });
    for (const ModeModel& mode : models) {
        m_modes.push_back(m_days.empty() ? ModelOutput{Matrix(0, inputs.measured.cols())}
                                         : mode.model->predict(*mode.table, m_days));
        if (!m_modes.back().mean.allFinite() || !m_modes.back().variance.allFinite()) {
            throw Error(
                Message::tr("The model's predictions are not finite numbers. Look for wild values in the "
                            "readings and loads, or choose another regressor."));
        }
    }
}

Vector ModeSum::varianceOf(Index target) const {
    Vector variance = Vector::Zero(std::ssize(m_days));
    for (const ModelOutput& mode : m_modes) {
        if (mode.variance.size() == 0) {
            return {};
        }
        variance += mode.variance.col(target);
    }
    return variance;
}

void ModeSum::addErrors(ForecastErrors& forecasts, Index target, Day calibratedUntil) const {
    if (m_days.empty()) {
        return;
    }
    const Vector errors = predictions(target, {})
                              .residuals()
                              .cwiseQuotient(Band{1}.halfWidths(m_yearsAhead, varianceOf(target)));
    for (const Index row : completeRows(errors)) {
        forecasts.errors.push_back(errors[row]);
        forecasts.yearsAhead.push_back(m_yearsAhead[row]);
        forecasts.weights.push_back(backtestWeight(calibratedUntil - m_days[row]));
    }
}

Predictions ModeSum::predictions(Index target, Band band) const {
    const Index count = std::ssize(m_days);
    const Index modes = std::ssize(m_modes);
    Predictions result{m_days, m_inputs.measured(m_rows, target), Vector::Zero(count)};
    if (modes > 1) {
        result.measuredModes.resize(count, modes);
        result.predictedModes.resize(count, modes);
    }
    const bool split =
        std::ranges::none_of(m_modes, [](const ModelOutput& mode) { return mode.parts.empty(); });
    for (Index mode = 0; mode < modes; ++mode) {
        const ModelOutput& prediction = m_modes[mode];
        result.predicted += prediction.mean.col(target);
        if (modes > 1) {
            result.measuredModes.col(mode) = m_inputs.modes[mode](m_rows, target);
            result.predictedModes.col(mode) = prediction.mean.col(target);
        }
        if (split) {
            for (const auto& [kind, part] : prediction.parts[target]) {
                result.parts.try_emplace(kind, Vector::Zero(count)).first->second += part;
            }
        }
    }
    const Vector halfWidths = band.halfWidths(m_yearsAhead, varianceOf(target));
    result.lower = result.predicted - halfWidths;
    result.upper = result.predicted + halfWidths;
    return result;
}

Predictions onReadingDays(const Predictions& predictions) {
    return predictions.rows(completeRows(predictions.measured));
}

void overwriteDays(Predictions& predictions, const Predictions& replacement) {
    const Index first =
        std::ranges::lower_bound(predictions.days, replacement.days.front()) - predictions.days.begin();
    const auto overwrite = [first](auto& whole, const auto& part) {
        if (whole.size() > 0) {
            whole.middleRows(first, part.rows()) = part;
        }
    };
    overwrite(predictions.predicted, replacement.predicted);
    overwrite(predictions.lower, replacement.lower);
    overwrite(predictions.upper, replacement.upper);
    overwrite(predictions.predictedModes, replacement.predictedModes);
    for (auto& [kind, part] : predictions.parts) {
        overwrite(part, replacement.parts.at(kind));
    }
}

} // namespace plumbline
