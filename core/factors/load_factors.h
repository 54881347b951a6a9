#pragma once

#include "core/factors/factor_table.h"
#include "core/factors/timeline.h"
#include "core/record/record.h"

#include <optional>

namespace plumbline {

/// One load as a model reads it, with what calibration has settled about it.
struct PlannedLoad {
    std::string name;
    LoadKind kind = LoadKind::Other;
    GapRule gaps;
    std::optional<double> base; ///< If set, terms read the height above it, never below 0.
    double mean = 0;            ///< Over calibration, of what terms read.
    PLUMBLINE_STORED(name, kind, gaps, base, mean)

    /// Null if the record has lost it.
    const Load* in(const Record& record) const;
    Timeline timeline(const Record& record, Day knownUntil) const;
    void checkIntact() const;
};

/// How one factor is made from a load x, or from the calendar, where t counts days from 1 at the plan's
/// origin and s = 2π t / 365.25.
struct LoadTerm {
    enum class Form {
        Power,        ///< x to the power `order`.
        Mean,         ///< x, averaged from `nearest` to `farthest` days back.
        MeanOrLatest, ///< The same, with the day's own x where that is unknown.
        Filtered,     ///< x through a first-order filter.
        Delay,        ///< That, less x.
        /// x less its mean, times the partner less its mean, or times sin s or cos s, through a first-order
        /// filter that starts at rest `farthest` days before the origin.
        FilteredProduct,
        FilteredTimesSine,
        FilteredTimesCosine,
        Sine, ///< Of `order` times s.
        Cosine,
        Time, ///< θ = t / 100.
        LogTime,
        Formula ///< The user's own.
    };

    Factor factor;
    Form form = Form::Power;
    std::optional<int> load; ///< The place of x among the plan's loads.
    std::optional<int> partner;
    int order = 1;
    int nearest = 0;
    int farthest = 0;
    double timeConstant = 1; ///< Of the filter, in days.
    /// Of t, s and the operands, which it calls as operandName() does. An operand is the place of an earlier
    /// term, or else −1 less the place of a load.
    std::string formula;
    std::vector<int> operands;
    PLUMBLINE_STORED(factor, form, load, partner, order, nearest, farthest, timeConstant, formula, operands)
    static constexpr bool storesChangesOnly = true;
};
EnumNames<LoadTerm::Form> namesOf(LoadTerm::Form);

/// All that a model's load factors depend on, besides the record.
struct LoadPlan {
    Day origin = 0;
    std::vector<PlannedLoad> loads;
    std::vector<LoadTerm> terms;
    PLUMBLINE_STORED(origin, loads, terms)

    /// The first load of that kind that the plan reads, or null.
    const PlannedLoad* load(LoadKind kind) const;
    /// The load that a factor is made from; null if it is none of the plan's, or needs only the calendar.
    const PlannedLoad* sourceOf(const Factor& factor) const;
    std::vector<Timeline> timelines(const Record& record, Day knownUntil) const;
    void checkIntact() const;
};

/// `loads` has a timeline for each of the plan's loads.
FactorTable loadFactors(const LoadPlan& plan, std::span<const Timeline> loads, DayRange range);

} // namespace plumbline
