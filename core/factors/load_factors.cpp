#include "core/factors/load_factors.h"

#include "core/base/bundle.h"
#include "core/record/expression.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plumbline {
namespace {

class TermEvaluator {
public:
    TermEvaluator(const LoadPlan& plan, std::span<const Timeline> loads, DayRange range)
        : m_plan(plan), m_loads(loads), m_range(range) {}

    /// `earlier` has a column for each term before this one.
    Vector operator()(const LoadTerm& term, const Matrix& earlier) const {
        using enum LoadTerm::Form;
        switch (term.form) {
        case Power:
            return power(loadOf(term).values(m_range), term.order);
        case Mean:
            return loadOf(term).mean(m_range, term.nearest, term.farthest);
        case MeanOrLatest: {
            const Vector mean = loadOf(term).mean(m_range, term.nearest, term.farthest);
            return mean.array().isNaN().select(loadOf(term).values(m_range), mean);
        }
        case Filtered:
            return loadOf(term).filtered(m_range, term.timeConstant);
        case Delay:
            return loadOf(term).filtered(m_range, term.timeConstant) - loadOf(term).values(m_range);
        case FilteredProduct:
            return filteredTimes(term, departures(*term.partner, historyOf(term)));
        case FilteredTimesSine:
            return filteredTimes(term, season(historyOf(term)).sin());
        case FilteredTimesCosine:
            return filteredTimes(term, season(historyOf(term)).cos());
        case Sine:
            return (term.order * season(m_range)).sin();
        case Cosine:
            return (term.order * season(m_range)).cos();
        case Time:
            return theta();
        case Formula:
            return byFormula(term, earlier);
        case LogTime:
            break;
        }
        return theta().unaryExpr([](double x) { return std::log(x); });
    }

private:
    static Vector power(const Vector& values, int order) {
        Vector product = values;
        for (int i = 1; i < order; ++i) {
            product.array() *= values.array();
        }
        return product;
    }

    const Timeline& loadOf(const LoadTerm& term) const { return m_loads[*term.load]; }

    Eigen::ArrayXd dayNumbers(DayRange range) const {
        return Eigen::ArrayXi::LinSpaced(range.length(), range.first, range.last).cast<double>() -
               m_plan.origin + 1;
    }
    Eigen::ArrayXd season(DayRange range) const {
        return 2 * std::numbers::pi * dayNumbers(range) / daysPerYear;
    }
    Eigen::ArrayXd theta() const {
        const Eigen::ArrayXd t = dayNumbers(m_range);
        return (t >= 1).select(t / 100, missing);
    }

    /// A product's filter starts on a fixed day, so that it does not depend on the range that is asked for.
    DayRange historyOf(const LoadTerm& term) const {
        return {m_plan.origin - term.farthest, std::max(m_plan.origin, m_range.last)};
    }
    Eigen::ArrayXd departures(int load, DayRange range) const {
        return m_loads[load].values(range).array() - m_plan.loads[load].mean;
    }
    Vector filteredTimes(const LoadTerm& term, const Eigen::ArrayXd& partner) const {
        const DayRange history = historyOf(term);
        const Eigen::ArrayXd product = departures(*term.load, history) * partner;
        const double decay = std::exp(-1 / term.timeConstant);
        Vector response = Vector::Zero(m_range.length());
        double state = 0;
        for (Day day = history.first; day <= m_range.last; ++day) {
            const double input = product[day - history.first];
            state = std::lerp(std::isnan(input) ? 0 : input, state, decay);
            if (day >= m_range.first) {
                response[day - m_range.first] = state;
            }
        }
        return response;
    }

    Vector byFormula(const LoadTerm& term, const Matrix& earlier) const {
        std::vector<std::string> names{"t", "s"};
        Matrix variables(m_range.length(), 2 + std::ssize(term.operands));
        variables.leftCols(2) << dayNumbers(m_range).matrix(), season(m_range).matrix();
        for (const int operand : term.operands) {
            variables.col(std::ssize(names)) =
                operand >= 0 ? Vector(earlier.col(operand)) : m_loads[-1 - operand].values(m_range);
            names.push_back(operandName(names.size() - 2));
        }
        Expression expression(term.formula, names, term.factor.name);
        Vector values(m_range.length());
        for (Index day = 0; day < values.size(); ++day) {
            Eigen::Map<Vector>(expression.values().data(), variables.cols()) = variables.row(day);
            values[day] = expression.evaluate();
        }
        return values;
    }

    const LoadPlan& m_plan;
    std::span<const Timeline> m_loads;
    DayRange m_range;
};

bool readsLoad(LoadTerm::Form form) {
    using enum LoadTerm::Form;
    return form != Sine && form != Cosine && form != Time && form != LogTime && form != Formula;
}

} // namespace

EnumNames<LoadTerm::Form> namesOf(LoadTerm::Form /*tag*/) {
    using enum LoadTerm::Form;
    return {{Power, "power"},
            {Mean, "mean"},
            {MeanOrLatest, "mean-or-latest"},
            {Filtered, "filtered"},
            {Delay, "delay"},
            {FilteredProduct, "filtered-product"},
            {FilteredTimesSine, "filtered-times-sine"},
            {FilteredTimesCosine, "filtered-times-cosine"},
            {Sine, "sine"},
            {Cosine, "cosine"},
            {Time, "time"},
            {LogTime, "log-time"},
            {Formula, "formula"}};
}

const Load* PlannedLoad::in(const Record& record) const {
    return isSingular(kind) ? record.load(kind) : record.findLoad(name);
}

Timeline PlannedLoad::timeline(const Record& record, Day knownUntil) const {
    const Load* load = in(record);
    DailySeries daily = load ? load->daily() : DailySeries{};
    if (base) {
        for (double& value : daily.values) {
            value = std::max(0.0, value - *base);
        }
    }
    return {daily.days, daily.values, gaps, knownUntil};
}

void PlannedLoad::checkIntact() const {
    requireIntact(std::isfinite(base.value_or(0) + mean), "planned load");
}

const PlannedLoad* LoadPlan::load(LoadKind kind) const {
    const auto found = std::ranges::find(loads, kind, &PlannedLoad::kind);
    return found == loads.end() ? nullptr : &*found;
}

const PlannedLoad* LoadPlan::sourceOf(const Factor& factor) const {
    const auto term = std::ranges::find(terms, factor, &LoadTerm::factor);
    return term == terms.end() || !term->load ? nullptr : &loads[*term->load];
}

std::vector<Timeline> LoadPlan::timelines(const Record& record, Day knownUntil) const {
    std::vector<Timeline> all;
    all.reserve(loads.size());
    for (const PlannedLoad& planned : loads) {
        all.push_back(planned.timeline(record, knownUntil));
    }
    return all;
}

void LoadPlan::checkIntact() const {
    constexpr int highestOrder = 12;
    constexpr int longestMemory = 10'000;
    const auto isPlaced = [this](std::optional<int> place, bool needed) {
        return place ? *place >= 0 && *place < std::ssize(loads) : !needed;
    };
    requireIntact(isInCalendar(origin), "origin of time");
    for (const LoadTerm& term : terms) {
        requireIntact(std::ranges::all_of(term.operands,
                                          [&](int operand) {
                                              return operand >= -std::ssize(loads) &&
                                                     operand < &term - terms.data();
                                          }),
                      "operands");
        requireIntact(isPlaced(term.load, readsLoad(term.form)) &&
                          isPlaced(term.partner, term.form == LoadTerm::Form::FilteredProduct) &&
                          term.order >= 1 && term.order <= highestOrder && term.nearest >= 0 &&
                          term.nearest <= term.farthest && term.farthest <= longestMemory &&
                          term.timeConstant > 0 && term.timeConstant <= longestMemory,
                      "load factors");
    }
}

FactorTable loadFactors(const LoadPlan& plan, std::span<const Timeline> loads, DayRange range) {
    const TermEvaluator evaluate(plan, loads, range);
    FactorTable table{range.first, {}, Matrix(range.length(), std::ssize(plan.terms))};
    for (const LoadTerm& term : plan.terms) {
        table.values.col(std::ssize(table.factors)) = evaluate(term, table.values);
        table.factors.push_back(term.factor);
    }
    return table;
}

} // namespace plumbline
