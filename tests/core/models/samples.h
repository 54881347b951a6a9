#pragma once

#include "core/base/random.h"
#include "core/models/registry.h"
#include "core/models/sample_size.h"

#include <numeric>

namespace plumbline {

/// A daily record of a point that answers to the depth, to the season, to their product and to time.
/// The columns are H, H², T, θ.
inline Sample damLikeSample(int days, Index targets = 1, double noise = 0.05) {
    Random random(Seed{7});
    FactorTable table{100,
                      {{"H", FactorRole::Depth},
                       {"H²", FactorRole::DepthPower},
                       {"T0", FactorRole::Temperature},
                       {"θ", FactorRole::Time}},
                      Matrix(days, 4)};
    Sample sample{{}, std::vector<Day>(days), Matrix(days, targets)};
    std::iota(sample.days.begin(), sample.days.end(), table.firstDay);
    for (int day = 0; day < days; ++day) {
        const double swing = std::sin(day / 5.0);
        const double warmth = std::cos(day / 3.1);
        const double depth = 80 + 10 * swing;
        table.values.row(day) << depth, depth * depth, 12 + 8 * warmth, (day + 1) / 100.0;
        for (Index target = 0; target < targets; ++target) {
            const double response = 3 * swing - 2 * warmth + 1.5 * swing * warmth + day / 100.0;
            sample.targets(day, target) =
                (1 + 0.2 * static_cast<double>(target)) * response + noise * random.normal();
        }
    }
    sample.table = table;
    return sample;
}

inline Sample rowsBetween(const Sample& sample, Index first, Index end) {
    std::vector<Index> rows(end - first);
    std::iota(rows.begin(), rows.end(), first);
    return rowsOf(sample, rows);
}

inline std::unique_ptr<Regressor> regressorFor(std::string_view name, bool unguarded = false) {
    return regressorNamed(name).make(
        {Effort::Quick, !unguarded, {"conv filters=4", "dropout", "gru units=4"}});
}

/// The regressor's standard parameters, with those of the changes that it has.
inline Parameters parametersWith(const Regressor& regressor, const Parameters& changes = {}) {
    Parameters parameters = standardParameters(regressor);
    for (auto& [key, value] : parameters) {
        value = changes.contains(key) ? changes.at(key) : value;
    }
    return parameters;
}

inline Fit fitWith(const Regressor& regressor, const Sample& sample, const Parameters& changes = {},
                   const Sample* validation = nullptr) {
    return regressor.fit(sample, {parametersWith(regressor, changes), Seed{3}, validation}, Progress{});
}

inline Matrix predictionsOf(const Fit& fit, const Sample& sample) {
    return fit.model->predict(*sample.table, sample.days).mean;
}

inline double errorOn(const Fit& fit, const Sample& sample) {
    return validationError(sample.targets, predictionsOf(fit, sample));
}

} // namespace plumbline
