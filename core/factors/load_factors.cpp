#include "core/factors/load_factors.h"

#include "core/base/bundle.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plumbline {
namespace {

struct DayBand {
    int nearest;
    int farthest;
};

constexpr std::array<DayBand, 6> httBands{{{0, 0}, {1, 1}, {2, 2}, {3, 6}, {7, 15}, {16, 30}}};
constexpr std::array<DayBand, 9> htatBands{
    {{0, 0}, {1, 2}, {3, 7}, {8, 15}, {16, 30}, {31, 60}, {61, 90}, {91, 120}, {121, longestLag}}};
constexpr std::array depthTimeConstants{5.0, 20.0, 60.0, 180.0};
constexpr std::array airTimeConstants{3.0, 7.0, 15.0, 30.0, 60.0, 120.0, 240.0};
constexpr std::array wettingTimeConstants{20.0, 60.0, 180.0};
constexpr std::array depthNames{"H", "H²", "H³", "H⁴"};

std::string filterName(const char* symbol, double timeConstant) {
    return std::string(symbol) + "(τ=" + std::to_string(std::lround(timeConstant)) + ")";
}

void appendBands(FactorTable& table, const Timeline& air, std::span<const DayBand> bands, int cut) {
    for (const auto [nearest, edge] : bands) {
        const int farthest = std::min(edge, cut);
        if (nearest <= farthest) {
            const std::string name =
                nearest == farthest ? "T" + std::to_string(nearest)
                                    : "T(" + std::to_string(nearest) + "–" + std::to_string(farthest) + ")";
            table.append({name, FactorRole::Temperature}, air.mean(table.span(), nearest, farthest));
        }
    }
}

/// A morning reading follows yesterday's air more than today's. Where that is unknown, today's stands in.
void appendLatestAir(FactorTable& table, const Timeline& air) {
    const Vector today = air.values(table.span());
    const Vector yesterday = air.mean(table.span(), 1, 1);
    table.append({"T0", FactorRole::Temperature}, today);
    table.append({"T1", FactorRole::Temperature}, Vector(yesterday.array().isNaN().select(today, yesterday)));
}

void appendAir(FactorTable& table, const LoadPlan& plan, const Timeline& air) {
    const auto appendFiltered = [&](double timeConstant) {
        table.append({filterName("T", timeConstant), FactorRole::Temperature},
                     air.filtered(table.span(), timeConstant));
    };
    switch (plan.set) {
    case FactorSet::Hstt:
        appendFiltered(plan.timeConstant);
        break;
    case FactorSet::Htt:
        appendBands(table, air, httBands, longestLag);
        break;
    case FactorSet::Htat:
        appendBands(table, air, htatBands, longestLag);
        break;
    case FactorSet::Htht:
        appendBands(table, air, htatBands, plan.lag);
        break;
    case FactorSet::Delayed:
        appendLatestAir(table, air);
        std::ranges::for_each(airTimeConstants, appendFiltered);
        break;
    case FactorSet::None:
    case FactorSet::Hst:
        break;
    }
}

/// Days counted from 1 at the origin.
Eigen::ArrayXd dayNumbers(const LoadPlan& plan, DayRange range) {
    return Eigen::ArrayXi::LinSpaced(range.length(), range.first, range.last).cast<double>() - plan.origin +
           1;
}

/// The weather reaches only the dry part of the upstream face, and the concrete remembers what reached it.
/// The filters start at rest on a fixed day, so that they do not depend on the range that is asked for.
void appendWetting(FactorTable& table, const LoadPlan& plan, const Loads& loads) {
    constexpr int runUp = 1000;
    const DayRange history{plan.origin - runUp, std::max(plan.origin, table.span().last)};
    const Eigen::ArrayXd depth = loads.depth.values(history).array() - plan.meanDepth;
    const auto appendFiltered = [&](const char* symbol, const Eigen::ArrayXd& weather) {
        const Eigen::ArrayXd product = depth * weather;
        for (const double timeConstant : wettingTimeConstants) {
            const double decay = std::exp(-1 / timeConstant);
            Vector response = Vector::Zero(table.values.rows());
            double state = 0;
            for (Day day = history.first; day <= table.span().last; ++day) {
                const double input = product[day - history.first];
                state = std::lerp(std::isnan(input) ? 0 : input, state, decay);
                if (day >= table.firstDay) {
                    response[day - table.firstDay] = state;
                }
            }
            table.append({filterName(symbol, timeConstant), FactorRole::Wetting}, response);
        }
    };
    if (plan.usesAir) {
        appendFiltered("H·T", loads.air.values(history).array() - plan.meanAir);
    } else {
        const Eigen::ArrayXd season = 2 * std::numbers::pi * dayNumbers(plan, history) / daysPerYear;
        appendFiltered("H·sin s", season.sin());
        appendFiltered("H·cos s", season.cos());
    }
}

void appendHarmonics(FactorTable& table, const Eigen::ArrayXd& t) {
    const Eigen::ArrayXd season = 2 * std::numbers::pi * t / daysPerYear;
    table.append({"sin s", FactorRole::Harmonic}, season.sin().matrix());
    table.append({"cos s", FactorRole::Harmonic}, season.cos().matrix());
    table.append({"sin 2s", FactorRole::Harmonic}, (2 * season).sin().matrix());
    table.append({"cos 2s", FactorRole::Harmonic}, (2 * season).cos().matrix());
}

} // namespace

EnumNames<FactorSet> namesOf(FactorSet /*tag*/) {
    return {{FactorSet::None, "none", Message::tr("None")},
            {FactorSet::Hst, "hst", Message::tr("HST")},
            {FactorSet::Hstt, "hstt", Message::tr("HSTT")},
            {FactorSet::Htt, "htt", Message::tr("HTT")},
            {FactorSet::Htat, "htat", Message::tr("HTAT")},
            {FactorSet::Htht, "htht", Message::tr("HTHT")},
            {FactorSet::Delayed, "delayed", Message::tr("Delayed")}};
}

void LoadPlan::checkIntact() const {
    requireIntact(depthPowers >= 1 && depthPowers <= std::ssize(depthNames) && std::isfinite(baseLevel) &&
                      isInCalendar(origin) && timeConstant > 0 && timeConstant < 1e4 && lag >= 0 &&
                      lag <= longestLag && std::isfinite(meanDepth + meanAir),
                  "load factors");
}

FactorTable loadFactors(const LoadPlan& plan, const Loads& loads, DayRange range) {
    FactorTable table{range.first, {}, Matrix(range.length(), 0)};
    if (plan.set == FactorSet::None) {
        return table;
    }
    const Vector depth = loads.depth.values(range);
    Vector power = depth;
    for (int i = 0; i < plan.depthPowers; ++i) {
        table.append({depthNames[i], i == 0 ? FactorRole::Depth : FactorRole::DepthPower}, power);
        power.array() *= depth.array();
    }
    if (plan.set == FactorSet::Delayed) {
        for (const double timeConstant : depthTimeConstants) {
            table.append({filterName("ΔH", timeConstant), FactorRole::DelayedDepth},
                         loads.depth.filtered(range, timeConstant) - depth);
        }
    }

    const Eigen::ArrayXd t = dayNumbers(plan, range);
    const bool banded =
        plan.set == FactorSet::Htt || plan.set == FactorSet::Htat || plan.set == FactorSet::Htht;
    if (!banded || !plan.usesAir) {
        appendHarmonics(table, t);
    }
    if (plan.usesAir) {
        appendAir(table, plan, loads.air);
    }
    if (plan.set == FactorSet::Delayed) {
        appendWetting(table, plan, loads);
    }

    const Eigen::ArrayXd theta = (t >= 1).select(t / 100, missing);
    table.append({"θ", FactorRole::Time}, theta.matrix());
    table.append({"ln θ", FactorRole::LogTime},
                 theta.unaryExpr([](double x) { return std::log(x); }).matrix());
    return table;
}

bool wantsAir(FactorSet set) {
    return set != FactorSet::None && set != FactorSet::Hst;
}

int roundUpToBandEdge(int lag) {
    return std::ranges::lower_bound(htatBands, std::min(lag, longestLag), {}, &DayBand::farthest)->farthest;
}

} // namespace plumbline
