#include "core/models/gp/members.h"

#include <algorithm>
#include <cmath>

namespace plumbline::gp {
namespace {

struct Outlook {
    double prior;
    std::vector<Purpose> purposes;
    Assumptions assumptions;
};

const std::vector<Outlook>& outlooks() {
    using enum Purpose;
    static const std::vector<Outlook> all{
        // Settled: whatever drift there was is dying away.
        {0.7, {Basic, Detail}, {.rate = OwnRate::None}},
        // Drifting: it goes on.
        {0.7, {Basic, Detail, Powers, Drift}, {.rate = OwnRate::Fitted}},
        // Changing: the response has thresholds, recent years show it best, and a sudden shift may pass.
        {1,
         {Basic, Detail, Powers, Thresholds},
         {.rate = OwnRate::None, .steps = Steps::Ignored, .leastWhiteShare = 0.25, .forgetting = 0.2}},
        // Plain: the readings are too few or too noisy for more.
        {0.5, {Basic}, {.rate = OwnRate::None, .leastWhiteShare = 0.15}}};
    return all;
}

std::vector<Index> originsAmong(const std::vector<Day>& days) {
    constexpr int mostOrigins = 12;
    constexpr int halfYear = 182;
    constexpr Index fewestBlocks = 12;
    const int span = days.back() - days.front();
    const int step = std::clamp(span / 10, 1, halfYear);
    std::vector<Index> origins;
    for (int back = mostOrigins * step; back > 0; back -= step) {
        const Index count = std::ranges::upper_bound(days, days.back() - back) - days.begin();
        if (5 * back <= 3 * span && count >= fewestBlocks && (origins.empty() || count > origins.back())) {
            origins.push_back(count);
        }
    }
    return origins;
}

Member fitOutlook(const Outlook& outlook, const Calibration& calibration, const Matrix& functions,
                  const Vector& readings, const Progress& progress) {
    const Design& design = calibration.design;
    std::vector<Term> terms;
    std::vector<Index> columns;
    Index first = 0;
    for (std::size_t k = 0; k < design.purposes.size(); ++k) {
        const Index width = design.basis.terms[k].width();
        if (std::ranges::contains(outlook.purposes, design.purposes[k])) {
            terms.push_back({functions.middleCols(first, width), design.beliefs[k]});
            for (Index column = first; column < first + width; ++column) {
                columns.push_back(column);
            }
        }
        first += width;
    }
    Solution solution =
        solve(calibration.blocks.days(), readings, terms, outlook.assumptions, progress, calibration.origins);
    const auto widen = [&](Estimate& estimate) {
        Vector all = Vector::Zero(functions.cols());
        all(columns) = estimate.weights;
        estimate.weights = std::move(all);
    };
    widen(solution.posterior);
    std::ranges::for_each(solution.atStops, widen);
    return {outlook.prior, std::move(solution.posterior), std::move(solution.atStops),
            std::move(solution.anomalies)};
}

/// The readings of the year up to a day, or the last few.
VectorView yearUpTo(Day day, const std::vector<Day>& days, const Vector& readings) {
    constexpr Index fewest = 8;
    const Index end = std::ranges::upper_bound(days, day) - days.begin();
    const Index inYear =
        end - (std::ranges::upper_bound(days, day - static_cast<Day>(daysPerYear)) - days.begin());
    const Index count = std::min(end, std::max(inYear, fewest));
    return readings.segment(end - count, count);
}

/// The point ignores its loads, and stays at the median of its last year.
Member fitConstant(const Calibration& calibration, const Vector& readings, double leastVariance) {
    const std::vector<Day>& days = calibration.blocks.days();
    const auto estimateOn = [&](Day day) {
        return Estimate{Vector::Zero(calibration.functions.cols()),
                        median(yearUpTo(day, days, readings)) * StateVector::Unit(Level)};
    };
    const double variance =
        std::max(std::pow(standardDeviation(yearUpTo(days.back(), days, readings)), 2), leastVariance);
    Member member{1,
                  {estimateOn(days.back()),
                   {},
                   StateMatrix::Zero(),
                   leastYearlyShare * variance * StateVector::Unit(Level),
                   variance,
                   Vector(readings.size())}};
    for (Index t = 0; t < readings.size(); ++t) {
        const Day centred = std::min(days.back(), days[t] + static_cast<Day>(daysPerYear / 2));
        member.posterior.lasting[t] = median(yearUpTo(centred, days, readings));
    }
    for (const Index origin : calibration.origins) {
        member.atOrigins.push_back(estimateOn(days[origin - 1]));
    }
    return member;
}

} // namespace

Calibration::Calibration(const FactorTable& table, std::span<const Day> read, const VectorView& values)
    : days(read),
      readings(values),
      design(Design::of(table, days)),
      functions(design.basis.functions(table.on(days), days)),
      blocks(days),
      origins(originsAmong(blocks.days())) {}

std::vector<Member> fitMembers(const Calibration& calibration, const Progress& progress) {
    const Matrix functions = calibration.blocks.means(calibration.functions);
    const Vector readings = calibration.blocks.means(calibration.readings);
    std::vector<Member> members;
    for (const Outlook& outlook : outlooks()) {
        members.push_back(fitOutlook(outlook, calibration, functions, readings,
                                     progress.part(1.0 / static_cast<double>(outlooks().size()))));
    }
    // A year of equal readings does not promise that the next will be equal too.
    members.push_back(fitConstant(calibration, readings, members.front().posterior.whiteVariance));
    return members;
}

} // namespace plumbline::gp
