#include "core/study/predictions.h"

#include <algorithm>
#include <ranges>

namespace plumbline {
namespace {

std::vector<PackedColumn> allButLastMode(const Matrix& modes, int places) {
    std::vector<PackedColumn> packed;
    for (Index mode = 0; mode + 1 < modes.cols(); ++mode) {
        packed.push_back(PackedColumn::rounded(modes.col(mode), places));
    }
    return packed;
}

Matrix modesSummingTo(const Vector& sum, const std::vector<PackedColumn>& allButLast) {
    if (allButLast.empty()) {
        return {};
    }
    const Index last = std::ssize(allButLast);
    Matrix modes(sum.size(), last + 1);
    for (Index mode = 0; mode < last; ++mode) {
        modes.col(mode) = allButLast[mode].values();
    }
    modes.col(last) = sum - modes.leftCols(last).rowwise().sum();
    return modes;
}

} // namespace

Predictions Predictions::within(DayRange range) const {
    std::vector<Index> chosen;
    for (auto day = std::ranges::lower_bound(days, range.first); day != days.end() && *day <= range.last;
         ++day) {
        chosen.push_back(day - days.begin());
    }
    return rows(chosen);
}

Predictions Predictions::rows(std::span<const Index> chosen) const {
    Predictions result{{}, measured(chosen), predicted(chosen), lower(chosen), upper(chosen)};
    for (const Index row : chosen) {
        result.days.push_back(days[row]);
    }
    for (const auto& [kind, part] : parts) {
        result.parts[kind] = part(chosen);
    }
    if (predictedModes.cols() > 0) {
        result.measuredModes = measuredModes(chosen, Eigen::all);
        result.predictedModes = predictedModes(chosen, Eigen::all);
    }
    return result;
}

PackedPredictions PackedPredictions::of(const Predictions& predictions, DayRange calibration) {
    const std::vector<Day>& days = predictions.days;
    const Index calibrated = std::ranges::upper_bound(days, calibration.last) - days.begin();
    const double scatter = standardDeviation(predictions.measured.head(calibrated));
    const int partPlaces = PackedColumn::placesFor(scatter, 3);
    const int modePlaces = partPlaces + 2; // A fast mode is drawn on its own small scale.
    const auto reach = [calibrated](const Vector& widths) {
        return PackedColumn::rounded(widths, PackedColumn::placesFor(median(widths.head(calibrated)), 4));
    };

    PackedPredictions packed;
    packed.days = PackedColumn::exact(Eigen::VectorXi::Map(days.data(), std::ssize(days)).cast<double>());
    packed.measured = PackedColumn::exact(predictions.measured);
    packed.predicted = PackedColumn::rounded(predictions.predicted, PackedColumn::placesFor(scatter, 8));
    packed.below = reach(predictions.predicted - predictions.lower);
    const PackedColumn above = reach(predictions.upper - predictions.predicted);
    packed.above = above == packed.below ? packed.below : above; // A copy shares its storage.
    if (!predictions.parts.empty()) {
        packed.reversibleParts.emplace();
    }
    for (const auto& [kind, part] : predictions.parts) {
        if (kind != FactorKind::Ageing) {
            packed.reversibleParts->emplace(kind, PackedColumn::rounded(part, partPlaces));
        }
    }
    packed.measuredModes = allButLastMode(predictions.measuredModes, modePlaces);
    packed.predictedModes = allButLastMode(predictions.predictedModes, modePlaces);
    return packed;
}

Predictions PackedPredictions::unpacked() const {
    const Eigen::VectorXi wholeDays = days.values().cast<Day>();
    Predictions all;
    all.days.assign(wholeDays.begin(), wholeDays.end());
    all.measured = measured.values();
    all.predicted = predicted.values();
    all.lower = all.predicted - below.values();
    all.upper = all.predicted + above.values();
    if (reversibleParts) {
        Vector& irreversible = all.parts[FactorKind::Ageing] = all.predicted;
        for (const auto& [kind, part] : *reversibleParts) {
            irreversible -= all.parts[kind] = part.values();
        }
    }
    all.measuredModes = modesSummingTo(all.measured, measuredModes);
    all.predictedModes = modesSummingTo(all.predicted, predictedModes);
    return all;
}

void PackedPredictions::checkIntact() const {
    const auto fits = [this](const PackedColumn& column) { return column.count == days.count; };
    const Vector dayNumbers = days.values();
    requireIntact(std::is_sorted(dayNumbers.begin(), dayNumbers.end()) &&
                      (dayNumbers.array() >= earliestDay && dayNumbers.array() <= latestDay).all(),
                  "prediction days");
    requireIntact(fits(measured) && fits(predicted) && fits(below) && fits(above), "predictions");
    requireIntact(!reversibleParts || (!reversibleParts->contains(FactorKind::Ageing) &&
                                       std::ranges::all_of(*reversibleParts | std::views::values, fits)),
                  "parts");
    requireIntact(measuredModes.size() == predictedModes.size() && std::ranges::all_of(measuredModes, fits) &&
                      std::ranges::all_of(predictedModes, fits),
                  "modes");
}

} // namespace plumbline
