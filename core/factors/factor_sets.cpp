#include "core/factors/factor_sets.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

struct DayBand {
    int nearest;
    int farthest;
};

constexpr std::array<DayBand, 6> httBands{{{0, 0}, {1, 1}, {2, 2}, {3, 6}, {7, 15}, {16, 30}}};
constexpr std::array<DayBand, 9> htatBands{
    {{0, 0}, {1, 2}, {3, 7}, {8, 15}, {16, 30}, {31, 60}, {61, 90}, {91, 120}, {121, longestLag}}};
constexpr std::array<DayBand, 5> seepageBands{{{0, 0}, {1, 3}, {4, 10}, {11, 30}, {31, 60}}};
constexpr std::array depthTimeConstants{5.0, 20.0, 60.0, 180.0};
constexpr std::array airTimeConstants{3.0, 7.0, 15.0, 30.0, 60.0, 120.0, 240.0};
constexpr double massConcreteTimeConstant = 700; // That of a wall 25 m thick.
constexpr std::array wettingTimeConstants{20.0, 60.0, 180.0};
constexpr std::array rainTimeConstants{2.0, 7.0, 20.0, 60.0, 180.0};
constexpr std::array tailwaterTimeConstants{5.0, 20.0, 60.0};
constexpr std::array otherTimeConstants{7.0, 30.0, 120.0};
constexpr int wettingRunUp = 1000;
constexpr std::array depthNames{"H", "H²", "H³", "H⁴"};

std::optional<int> placeOf(std::span<const PlannedLoad> loads, LoadKind kind) {
    const auto found = std::ranges::find(loads, kind, &PlannedLoad::kind);
    return found == loads.end() ? std::nullopt : std::optional(static_cast<int>(found - loads.begin()));
}

class TermList {
public:
    explicit TermList(std::span<const PlannedLoad> loads)
        : m_loads(loads), m_level(placeOf(loads, LoadKind::Level)), m_air(placeOf(loads, LoadKind::Air)) {}

    std::vector<LoadTerm> of(const FactorSetChoice& choice) && {
        using enum FactorSet;
        const bool delayed = choice.set == Delayed || choice.set == AllLoads;
        for (int order = 1; m_level && order <= choice.depthPowers; ++order) {
            const FactorRole role = order == 1 ? FactorRole::Depth : FactorRole::DepthPower;
            m_terms.push_back({{depthNames[order - 1], role}, Form::Power, m_level, {}, order});
        }
        if (delayed && m_level) {
            addFilters({{"ΔH", FactorRole::DelayedDepth}, Form::Delay, m_level}, depthTimeConstants);
        }
        if (choice.set == Classical && choice.lagsBehindLevel && m_level) {
            addMeans({"H", FactorRole::DelayedDepth}, m_level, std::span(seepageBands).subspan(1));
        }
        if (!m_air || (choice.set != Htt && choice.set != Htat && choice.set != Htht)) {
            addHarmonics();
        }
        if (m_air) {
            addAir(choice);
        }
        if (delayed && m_level) {
            addWetting();
        }
        for (int place = 0; readsEveryLoad(choice.set) && place < std::ssize(m_loads); ++place) {
            addFurtherLoad(place, delayed);
        }
        m_terms.push_back({{"θ", FactorRole::Time}, Form::Time});
        m_terms.push_back({{"ln θ", FactorRole::LogTime}, Form::LogTime});
        return std::move(m_terms);
    }

private:
    using Form = LoadTerm::Form;

    void addFilters(const LoadTerm& pattern, std::span<const double> timeConstants) {
        for (const double timeConstant : timeConstants) {
            LoadTerm& term = m_terms.emplace_back(pattern);
            term.factor.name += "(τ=" + std::to_string(std::lround(timeConstant)) + ")";
            term.timeConstant = timeConstant;
        }
    }

    void addMeans(const Factor& symbol, std::optional<int> load, std::span<const DayBand> bands,
                  Form form = Form::Mean) {
        for (const auto [nearest, farthest] : bands) {
            const std::string days =
                nearest == farthest ? std::to_string(nearest)
                                    : "(" + std::to_string(nearest) + "–" + std::to_string(farthest) + ")";
            m_terms.push_back({{symbol.name + days, symbol.role}, form, load, {}, 1, nearest, farthest});
        }
    }

    void addAirBand(DayBand band, Form form = Form::Mean) {
        addMeans({"T", FactorRole::Temperature}, m_air, {&band, 1}, form);
    }

    void addAirBands(std::span<const DayBand> bands, int cut) {
        for (const auto [nearest, farthest] : bands) {
            if (nearest <= cut) {
                addAirBand({nearest, std::min(farthest, cut)});
            }
        }
    }

    void addAir(const FactorSetChoice& choice) {
        const LoadTerm filtered{{"T", FactorRole::Temperature}, Form::Filtered, m_air};
        switch (choice.set) {
        case FactorSet::Hstt:
            addFilters(filtered, {&choice.timeConstant, 1});
            break;
        case FactorSet::Htt:
            addAirBands(httBands, longestLag);
            break;
        case FactorSet::Htat:
            addAirBands(htatBands, longestLag);
            break;
        case FactorSet::Classical:
            addAirBands(htatBands, 60);
            break;
        case FactorSet::Htht:
            addAirBands(htatBands, choice.lag);
            break;
        case FactorSet::Delayed:
        case FactorSet::AllLoads:
            // A morning reading follows yesterday's air more than today's.
            addAirBand({0, 0});
            addAirBand({1, 1}, Form::MeanOrLatest);
            addFilters(filtered, airTimeConstants);
            if (choice.set == FactorSet::AllLoads) {
                addFilters(filtered, {&massConcreteTimeConstant, 1});
            }
            break;
        case FactorSet::None:
        case FactorSet::Hst:
            break;
        }
    }

    /// The weather reaches only the dry part of the upstream face, and the concrete remembers what reached
    /// it.
    void addWetting() {
        const auto add = [this](const char* symbol, Form form) {
            addFilters({{symbol, FactorRole::Wetting}, form, m_level, m_air, 1, 0, wettingRunUp},
                       wettingTimeConstants);
        };
        if (m_air) {
            add("H·T", Form::FilteredProduct);
        } else {
            add("H·sin s", Form::FilteredTimesSine);
            add("H·cos s", Form::FilteredTimesCosine);
        }
    }

    void addFurtherLoad(int place, bool filtered) {
        const auto add = [&](const Factor& factor, std::span<const double> timeConstants) {
            m_terms.push_back({factor, Form::Power, place});
            addFilters({factor, Form::Filtered, place},
                       timeConstants.first(filtered ? timeConstants.size() : 0));
        };
        switch (m_loads[place].kind) {
        case LoadKind::Rain:
            if (filtered) {
                addFilters({{"P", FactorRole::Rain}, Form::Filtered, place}, rainTimeConstants);
            } else {
                addMeans({"P", FactorRole::Rain}, place, seepageBands);
            }
            break;
        case LoadKind::Tailwater:
            add({"Hd", FactorRole::Tailwater}, tailwaterTimeConstants);
            break;
        case LoadKind::Thermometer: // The concrete has done the filtering.
            add({m_loads[place].name, FactorRole::Thermometer}, {});
            break;
        case LoadKind::Other:
            add({m_loads[place].name, FactorRole::OtherLoad}, otherTimeConstants);
            break;
        case LoadKind::Level:
        case LoadKind::Air:
            break;
        }
    }

    void addHarmonics() {
        for (const int order : {1, 2}) {
            const std::string angle = order == 1 ? "s" : "2s";
            m_terms.push_back({{"sin " + angle, FactorRole::Harmonic}, Form::Sine, {}, {}, order});
            m_terms.push_back({{"cos " + angle, FactorRole::Harmonic}, Form::Cosine, {}, {}, order});
        }
    }

    std::span<const PlannedLoad> m_loads;
    std::optional<int> m_level;
    std::optional<int> m_air;
    std::vector<LoadTerm> m_terms;
};

} // namespace

EnumNames<FactorSet> namesOf(FactorSet /*tag*/) {
    return {{FactorSet::None, "none", Message::tr("None")},
            {FactorSet::Hst, "hst", Message::tr("HST")},
            {FactorSet::Hstt, "hstt", Message::tr("HSTT")},
            {FactorSet::Htt, "htt", Message::tr("HTT")},
            {FactorSet::Htat, "htat", Message::tr("HTAT")},
            {FactorSet::Htht, "htht", Message::tr("HTHT")},
            {FactorSet::Delayed, "delayed", Message::tr("Delayed")},
            {FactorSet::AllLoads, "all-loads", Message::tr("All loads")},
            {FactorSet::Classical, "classical", Message::tr("Classical")}};
}

std::vector<LoadTerm> termsOf(const FactorSetChoice& choice, std::span<const PlannedLoad> loads) {
    return choice.set == FactorSet::None ? std::vector<LoadTerm>() : TermList(loads).of(choice);
}

bool readsEveryLoad(FactorSet set) {
    return set == FactorSet::AllLoads || set == FactorSet::Classical;
}

bool actsOn(LoadKind kind, Quantity quantity) {
    const bool ofWater = quantity == Quantity::PiezometricLevel || quantity == Quantity::Seepage;
    const bool open = quantity == Quantity::Unstated || quantity == Quantity::Other;
    switch (kind) {
    case LoadKind::Rain:
        return open || ofWater;
    case LoadKind::Tailwater:
        return quantity != Quantity::Temperature;
    case LoadKind::Thermometer: // The air stands for the heat that opens and closes the joints that water
                                // passes.
        return !ofWater;
    case LoadKind::Level:
    case LoadKind::Air:
    case LoadKind::Other:
        break;
    }
    return true;
}

bool wantsAir(FactorSet set) {
    return set != FactorSet::None && set != FactorSet::Hst;
}

int roundUpToBandEdge(int lag) {
    return std::ranges::lower_bound(htatBands, std::min(lag, longestLag), {}, &DayBand::farthest)->farthest;
}

} // namespace plumbline
