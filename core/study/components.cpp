#include "core/study/components.h"

#include "core/record/series.h"

#include <boost/math/distributions/students_t.hpp>

#include <cmath>

namespace plumbline {
namespace {

constexpr int wholeYear = 365;
constexpr int stepsInYear = 6;

/// The changes over the years that end every two months, the latest first; `missing` where a gap hides one.
Vector yearlyChanges(const DailySeries& corrected) {
    const Day last = corrected.days.back();
    const int width =
        std::max(wholeYear / stepsInYear, intervalAround(corrected.days, std::ssize(corrected.days)));
    const auto levelAt = [&](Day end) {
        return median(asVector(corrected.within({end - width + 1, end}).values));
    };
    return Vector::NullaryExpr((corrected.span().length() - wholeYear) * stepsInYear / wholeYear,
                               [&](Index step) {
                                   const Day end = last - static_cast<Day>(step * wholeYear / stepsInYear);
                                   return levelAt(end) - levelAt(end - wholeYear);
                               });
}

Vector knownOf(const VectorView& values) {
    return values(completeRows(values));
}

/// About their own straight line, and unmoved by the few that an earlier step or spike has thrown out.
double scatterOf(const VectorView& changes) {
    constexpr double deviationsPerMedian = 1.4826;
    constexpr double farOut = 4;
    const std::vector<Index> known = completeRows(changes);
    const Vector steps = Eigen::VectorX<Index>::Map(known.data(), std::ssize(known)).cast<double>();
    const Vector values = changes(known);
    const double r = correlation(steps, values);
    const double slope = std::isnan(r) ? 0 : r * standardDeviation(values) / standardDeviation(steps);
    const auto clippedScatter = [&](const Vector& all) {
        const Vector sizes = (all.array() - median(all)).abs();
        return rootMeanSquare(sizes.cwiseMin(farOut * deviationsPerMedian * median(sizes)));
    };
    return std::min(clippedScatter(values), clippedScatter(values - slope * steps));
}

} // namespace

EnumNames<TimeEffect::Trend> namesOf(TimeEffect::Trend /*tag*/) {
    using enum TimeEffect::Trend;
    return {{Converging, "converging", Message::tr("converging")},
            {Steady, "steady", Message::tr("steady")},
            {Accelerating, "accelerating", Message::tr("accelerating")}};
}

std::optional<TimeEffect> timeEffectOf(const Predictions& predictions) {
    constexpr int recentYears = 4;
    constexpr int yearsOfScatter = 10;
    if (predictions.parts.empty() || predictions.days.empty() ||
        predictions.days.back() - predictions.days.front() < 3 * wholeYear) {
        return {};
    }
    const Vector changes = yearlyChanges(
        {predictions.days, toStdVector(predictions.residuals() + predictions.parts.at(FactorKind::Ageing))});
    const Vector before = changes.tail(changes.size() - stepsInYear);
    const auto lastYears = [&](Index years) {
        return before.head(std::min(before.size(), years * stepsInYear));
    };
    const Vector recent = knownOf(lastYears(recentYears));
    if (std::isnan(changes[0]) || recent.size() < stepsInYear) {
        return {};
    }
    // Changes that overlap share their errors, so a year of them counts as two.
    const double years = static_cast<double>(knownOf(lastYears(yearsOfScatter)).size()) / stepsInYear;
    const double scatter = scatterOf(lastYears(yearsOfScatter)) * std::sqrt(1 + (1 / years));
    const auto marginAt = [&](double level) {
        return scatter * quantile(boost::math::students_t(2 * years), (1 + level) / 2);
    };

    TimeEffect effect{.rate = changes[0], .margin = marginAt(0.95), .earlierRate = median(recent)};
    const double firstRate = median(knownOf(before.tail(std::max<Index>(before.size() / 2, stepsInYear))));
    if (std::abs(effect.rate - effect.earlierRate) > marginAt(0.998) &&
        std::abs(effect.rate) > std::abs(effect.earlierRate)) {
        effect.trend = TimeEffect::Trend::Accelerating;
    } else if (std::abs(firstRate) - std::abs(effect.rate) > effect.margin) {
        effect.trend = TimeEffect::Trend::Converging;
    }
    return effect;
}

std::optional<Components> componentsOf(const Predictions& predictions, DayRange year) {
    const Predictions within = predictions.within(year);
    if (within.parts.empty() || within.days.empty()) {
        return {};
    }
    Components components{year, {}, timeEffectOf(predictions.within({earliestDay, year.last}))};
    double sum = 0;
    for (const auto& [kind, part] : within.parts) {
        sum += components.parts.emplace_back(Components::Part{kind, part.maxCoeff() - part.minCoeff()})
                   .amplitude;
    }
    for (Components::Part& part : components.parts) {
        part.share = sum > 0 ? part.amplitude / sum : 0;
    }
    return components;
}

Message partLabel(FactorKind kind) {
    switch (kind) {
    case FactorKind::Ageing:
        return Message::tr("Time effect");
    case FactorKind::Tailwater:
        return Message::tr("Tailwater effect");
    case FactorKind::Rain:
        return Message::tr("Rain effect");
    default:
        return labelOf(kind);
    }
}

} // namespace plumbline
