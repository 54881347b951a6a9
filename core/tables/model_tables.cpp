#include "core/tables/model_tables.h"

#include "core/base/fixed_text.h"
#include "core/base/packed_column.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace plumbline {
namespace {

/// Below this, autocorrelation is not worth a remark.
constexpr double notableUnderstatement = 1.25;

Table::Cell withDigits(double value, int digits) {
    return Table::Number{value, value == 0 ? 0 : PackedColumn::placesFor(std::abs(value), digits - 1)};
}

/// A formula of the user's own needs brackets to be one factor.
std::string asFactor(const Factor& factor) {
    return factor.name.find_first_of("+-*/<>?") == std::string::npos ? factor.name : '(' + factor.name + ')';
}

} // namespace

std::string equationText(const Equation& equation, bool withErrors) {
    const Regression& fit = equation.statistics;
    std::string text = "y =";
    for (Index i = 0; i < fit.coefficients.size(); ++i) {
        // Raw powers of the depth cancel each other, and need all these digits.
        const char* sign = fit.coefficients[i] < 0 ? " −" : i == 0 ? " " : " +";
        const char* gap = i == 0 ? "" : withErrors ? "\u00A0" : " "; // A table keeps each term on one line.
        text += fmt::format("{}{}{:.7g}", sign, gap, std::abs(fit.coefficients[i]));
        text += withErrors ? fmt::format("\u00A0[{:.2g}]", fit.standardErrors[i]) : "";
        for (const char letter : i == 0 ? "" : "·" + asFactor(equation.factors[i - 1])) {
            text += letter == ' ' ? gap : std::string(1, letter);
        }
    }
    return text;
}

Message symbolsText(const Equation& equation) {
    const Message time = Message::tr("t counts days from 1 on %1, θ = t / 100 and s = 2πt / 365.25.")
                             .arg(isoDate(equation.origin));
    return equation.baseLevel
               ? Message::tr("H is the reservoir level less %1 m; %2").arg(*equation.baseLevel, 2).arg(time)
               : time;
}

Message autocorrelationCaution(const Equation& equation) {
    const Regression& fit = equation.statistics;
    if (fit.understatement() < notableUnderstatement) {
        return {};
    }
    return Message::tr("Each residual follows the last (ρ = %1), so the standard errors are about %2 times "
                       "too small, and F too large.")
        .arg(fit.autocorrelation, 2)
        .arg(fit.understatement(), 1);
}

Message timeEffectText(const TimeEffect& effect, const std::string& unit) {
    const int decimals = std::min(6, PackedColumn::placesFor(effect.margin, 1));
    const std::string rate = fixedText(effect.rate, decimals);
    return (unit.empty() ? Message::tr("%1, %2 ± %3 a year") : Message::tr("%1, %2 ± %3 %4 a year"))
        .arg(labelOf(effect.trend))
        .arg((rate.starts_with('-') ? "" : "+") + rate)
        .arg(effect.margin, decimals)
        .arg(unit);
}

Table coefficientsTable(const Explanation& explanation, const Record& record) {
    const Equation& equation = explanation.equation.value();
    const Regression& fit = equation.statistics;
    Table table{Message::tr("The equation of %1").arg(explanation.point),
                {Message::tr("Factor"), Message::tr("Cause"), Message::tr("Coefficient"),
                 Message::tr("Standard error"), Message::verbatim("t")}};
    for (Index i = 0; i < fit.coefficients.size(); ++i) {
        table.rows.push_back(
            {i == 0 ? Message::tr("Constant") : Message::verbatim(equation.factors[i - 1].name),
             i == 0 ? Message() : partLabel(equation.factors[i - 1].kind()),
             withDigits(fit.coefficients[i], 6), withDigits(fit.standardErrors[i], 3),
             Table::Number{fit.coefficients[i] / fit.standardErrors[i], 1}});
    }
    table.notes = {Message::tr("R = %1, S = %2 %3 and F = %4, from %5 readings between %6 and %7.")
                       .arg(fit.r, 4)
                       .arg(fit.s)
                       .arg(record.point(explanation.point).unit)
                       .arg(fit.f)
                       .arg(fit.readings)
                       .arg(isoDate(equation.calibration.first))
                       .arg(isoDate(equation.calibration.last)),
                   symbolsText(equation)};
    if (Message caution = autocorrelationCaution(equation); !caution.empty()) {
        table.notes.push_back(std::move(caution));
    }
    return table;
}

Table fitTable(std::span<const Explanation> explanations, const Record& record) {
    Table table{Message::tr("How well the statistical models fit"),
                {Message::tr("Point"), Message::tr("Readings"), Message::tr("Factors"),
                 Message::verbatim("R"), Message::verbatim("S"), Message::tr("Unit"), Message::verbatim("F"),
                 Message::verbatim("ρ"), Message::tr("Errors too small by")}};
    for (const Explanation& one : explanations) {
        if (one.equation) {
            const Regression& fit = one.equation->statistics;
            table.rows.push_back({one.point, Table::count(fit.readings),
                                  Table::count(std::ssize(one.equation->factors)), Table::Number{fit.r, 3},
                                  withDigits(fit.s, 2), record.point(one.point).unit, Table::Number{fit.f, 0},
                                  Table::Number{fit.autocorrelation, 2},
                                  fit.understatement() < notableUnderstatement
                                      ? Message()
                                      : Message::tr("%1 times").arg(fit.understatement(), 1)});
        }
    }
    table.notes = {Message::tr(
        "R is the multiple correlation, S the standard error of the regression, and ρ the correlation of "
        "each residual with the next, which makes the coefficients' standard errors too small.")};
    return table;
}

Table componentsTable(std::span<const Explanation> explanations, const Record& record) {
    std::set<FactorKind> kinds;
    for (const Explanation& one : explanations) {
        for (const Components::Part& part :
             one.components ? one.components->parts : std::vector<Components::Part>()) {
            if (part.amplitude > 0 || part.kind == FactorKind::Ageing) {
                kinds.insert(part.kind);
            }
        }
    }
    Table table{Message::tr("Yearly amplitude and share of each component"),
                {Message::tr("Point"), Message::tr("Unit")}};
    std::ranges::transform(kinds, std::back_inserter(table.headings), partLabel);
    table.headings.push_back(Message::tr("Trend of the time effect"));
    for (const Explanation& one : explanations) {
        if (!one.components) {
            continue;
        }
        const std::vector<Components::Part>& parts = one.components->parts;
        const std::string& unit = record.point(one.point).unit;
        const double largest = std::ranges::max(parts, {}, &Components::Part::amplitude).amplitude;
        Table::Row& row = table.rows.emplace_back(Table::Row{one.point, unit});
        for (const FactorKind kind : kinds) {
            const auto part = std::ranges::find(parts, kind, &Components::Part::kind);
            row.emplace_back(part == parts.end() || part->amplitude == 0
                                 ? "–"
                                 : fmt::format("{:.{}f} ({:.0f}%)", part->amplitude,
                                               std::max(2, PackedColumn::placesFor(largest, 1)),
                                               100 * part->share));
        }
        row.emplace_back(one.components->timeEffect ? timeEffectText(*one.components->timeEffect, unit)
                                                    : Message::tr("too few years"));
    }
    table.notes = {
        Message::tr("An amplitude is the component's range within the year. The trend is the year's change "
                    "in the readings less their reversible components, with its 95% interval.")};
    if (std::ranges::any_of(explanations, [](const Explanation& one) {
            return one.components && one.components->timeEffect &&
                   one.components->timeEffect->trend == TimeEffect::Trend::Accelerating;
        })) {
        table.notes.push_back(
            Message::tr("Where it accelerates, read the trend: an equation's smooth time effect follows a "
                        "recent change only in part, and leaves the rest in the residuals."));
    }
    return table;
}

Table equationsTable(std::span<const Explanation> explanations) {
    Table table{
        Message::tr("The equations, with standard errors in square brackets"),
        {Message::tr("Point"), Message::tr("Day 1"), Message::tr("Base (m)"), Message::tr("Equation")}};
    for (const Explanation& one : explanations) {
        if (one.equation) {
            table.rows.push_back({one.point, Table::date(one.equation->origin),
                                  Table::Number{one.equation->baseLevel.value_or(missing), 2},
                                  equationText(*one.equation, true)});
        }
    }
    return table;
}

Message nothingToExplain() {
    return Message::tr("This run has neither an equation nor components. The recipes hst and stepwise have "
                       "both, and recommended has components.");
}

} // namespace plumbline
