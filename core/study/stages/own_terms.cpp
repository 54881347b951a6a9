#include "core/study/stages/own_terms.h"

#include "core/base/plain_text.h"
#include "core/record/expression.h"
#include "core/record/formula.h"

#include <QRegularExpression>

#include <set>

namespace plumbline {

namespace {

FactorRole roleOfOwnTerm(FactorKind kind) {
    switch (kind) {
    case FactorKind::Hydrostatic:
        return FactorRole::DepthPower;
    case FactorKind::Thermal:
        return FactorRole::Thermometer;
    case FactorKind::Tailwater:
        return FactorRole::Tailwater;
    case FactorKind::Rain:
        return FactorRole::Rain;
    case FactorKind::Ageing:
        return FactorRole::LogTime;
    default:
        return FactorRole::OtherLoad;
    }
}

FactorKind componentOf(LoadKind kind) {
    switch (kind) {
    case LoadKind::Level:
        return FactorKind::Hydrostatic;
    case LoadKind::Air:
    case LoadKind::Thermometer:
        return FactorKind::Thermal;
    case LoadKind::Tailwater:
        return FactorKind::Tailwater;
    case LoadKind::Rain:
        return FactorKind::Rain;
    case LoadKind::Other:
        break;
    }
    return FactorKind::OtherLoad;
}

/// A keyboard has neither the dash of T(3–7) nor the power of H².
std::string typedSymbol(std::string symbol) {
    for (const auto& [printed, typed] :
         {std::pair("–", "-"), {"²", "2"}, {"³", "3"}, {"⁴", "4"}, {"θ", "theta"}, {"τ", "tau"}, {" ", ""}}) {
        replaceAll(symbol, printed, typed);
    }
    return symbol;
}

/// As LoadTerm::operands holds it.
int operandNamed(const std::string& name, LoadPlan& plan, const Study& study) {
    std::vector<std::string> known;
    for (const LoadTerm& term : plan.terms) {
        if (typedSymbol(term.factor.name) == typedSymbol(name)) {
            return static_cast<int>(known.size());
        }
        known.push_back(term.factor.name);
    }
    const auto load = std::ranges::find_if(study.record.loads, [&](const Load& one) {
        return nameKey(one.name) == nameKey(name) ||
               (isSingular(one.kind) && nameOf(one.kind) == nameKey(name));
    });
    if (load == study.record.loads.end()) {
        std::ranges::transform(study.record.loads, std::back_inserter(known), &Load::name);
        throw unknownChoice(name, known);
    }
    auto planned = std::ranges::find_if(
        plan.loads, [&](const PlannedLoad& one) { return one.name == load->name && !one.base; });
    if (planned == plan.loads.end()) {
        planned = plan.loads.insert(planned, planLoad(study, *load));
    }
    return -1 - static_cast<int>(planned - plan.loads.begin());
}

} // namespace

void addOwnTerms(LoadPlan& plan, const Study& study) {
    static const QRegularExpression season(R"(\bs\b)");
    for (const std::string& formula : study.recipe().terms) {
        LoadTerm term{{formula}, LoadTerm::Form::Formula};
        std::set<FactorKind> kinds;
        term.formula = withNamesSpelt(formula, [&](const std::string& name) {
            const int operand = term.operands.emplace_back(operandNamed(name, plan, study));
            kinds.insert(operand >= 0 ? plan.terms[operand].factor.kind()
                                      : componentOf(plan.loads[-1 - operand].kind));
            return ' ' + operandName(term.operands.size() - 1) + ' ';
        });
        if (season.match(QString::fromStdString(term.formula)).hasMatch()) {
            kinds.insert(FactorKind::Thermal);
        }
        term.factor.role = roleOfOwnTerm(kinds.empty()       ? FactorKind::Ageing
                                         : kinds.size() == 1 ? *kinds.begin()
                                                             : FactorKind::OtherLoad);
        if (!std::ranges::contains(plan.terms, term.factor, &LoadTerm::factor)) {
            plan.terms.push_back(std::move(term));
        }
    }
}

} // namespace plumbline
