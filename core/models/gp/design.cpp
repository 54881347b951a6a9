#include "core/models/gp/design.h"

#include <cmath>
#include <numeric>

namespace plumbline::gp {
namespace {

/// A factor that never varied teaches nothing, and must not be blown up from its rounding errors.
double scaleFor(double spread, double centre) {
    return spread > 1e-9 * (1 + std::abs(centre)) ? 1 / spread : 0;
}

struct Roughness {
    double reach;
    int count;
    double roughness;
};
constexpr Roughness gentle{1.2, 3, 1.2};
constexpr Roughness bending{1.5, 6, 2.5};
constexpr Roughness detailed{1.5, 10, 2.5};

class Designer {
public:
    Designer(const FactorTable& table, std::span<const Day> days) : m_table(table), m_inputs(table.on(days)) {
        Basis& basis = m_design.basis = {m_inputs.colwise().mean(), Vector(m_inputs.cols()), days.front()};
        for (Index column = 0; column < m_inputs.cols(); ++column) {
            basis.scales[column] =
                table.factors[column].role == FactorRole::Harmonic
                    ? 1
                    : scaleFor(standardDeviation(m_inputs.col(column)), basis.centres[column]);
        }
    }

    Design design() && {
        using enum FactorRole;
        add(Purpose::Basic, {FactorKind::Ageing}, Belief::Free);
        // Creep, and the start of filters that have no earlier loads to remember.
        add(Purpose::Basic, {.settlingTimes = {60, 240, 1000}}, Belief::Doubted);
        addLinear(Purpose::Drift, Time, Belief::Doubted);
        addLinear(Purpose::Drift, LogTime, Belief::Doubted);
        for (const FactorRole role : {Depth, Harmonic, Temperature, Thermometer}) {
            addLinear(Purpose::Basic, role);
        }
        addLinear(Purpose::Powers, DepthPower);
        for (const FactorRole role : {DelayedDepth, Wetting, Tailwater, Rain, OtherLoad}) {
            addLinear(Purpose::Detail, role);
        }
        if (const std::vector<int> depth = columnsOf(Depth); !depth.empty()) {
            addCurvesOfDepth(depth.front());
        }
        if (const std::vector<int> rain = columnsOf(Rain); !rain.empty()) {
            addCurvesOfRain(rain);
        }
        m_design.readsTemperature = !columnsOf(Temperature).empty() || !columnsOf(Thermometer).empty();
        return std::move(m_design);
    }

private:
    std::vector<int> columnsOf(FactorRole role) const {
        const std::vector<Index> columns = m_table.columnsOf(role);
        return {columns.begin(), columns.end()};
    }

    Waves wavesOf(const std::vector<int>& summed, Roughness shape) const {
        const Vector x = m_inputs(Eigen::all, summed).rowwise().sum();
        const double centre = std::midpoint(x.minCoeff(), x.maxCoeff());
        return {summed,      centre,      scaleFor(x.maxCoeff() - centre, centre),
                shape.reach, shape.count, shape.roughness};
    }

    void add(Purpose purpose, BasisTerm term, Belief belief = Belief::Expected) {
        m_design.basis.terms.push_back(std::move(term));
        m_design.purposes.push_back(purpose);
        m_design.beliefs.push_back(belief);
    }

    void addLinear(Purpose purpose, FactorRole role, Belief belief = Belief::Expected) {
        if (std::vector<int> columns = columnsOf(role); !columns.empty()) {
            add(purpose, {Factor{{}, role}.kind(), std::move(columns)}, belief);
        }
    }

    void addCurvesOfDepth(int depth) {
        if (m_design.basis.scales[depth] > 0) {
            m_design.depthsSeen = {depth, m_inputs.col(depth).minCoeff(), m_inputs.col(depth).maxCoeff()};
        }
        add(Purpose::Detail, {.kind = FactorKind::Hydrostatic, .waves = wavesOf({depth}, detailed)});
        const auto addVaryingWithDepth = [&](FactorKind kind, const std::vector<int>& factors) {
            if (!factors.empty()) {
                add(Purpose::Detail, {.kind = kind, .factors = factors, .waves = wavesOf({depth}, gentle)});
            }
        };
        const std::vector<int> delayed = columnsOf(FactorRole::DelayedDepth);
        const std::vector<int> air = columnsOf(FactorRole::Temperature);
        addVaryingWithDepth(FactorKind::Hydrostatic, delayed);
        addVaryingWithDepth(FactorKind::Thermal, air.empty() ? columnsOf(FactorRole::Harmonic) : air);
        // The depth plus a delayed depth is the filtered depth. The quickest filter is too like the depth,
        // and the slowest too like a drift.
        for (std::size_t i = 1; i + 1 < delayed.size(); ++i) {
            add(Purpose::Thresholds,
                {.kind = FactorKind::Hydrostatic, .waves = wavesOf({depth, delayed[i]}, bending)});
        }
    }

    /// Little rain reaches the groundwater while the soil is dry, or in the season when it evaporates.
    void addCurvesOfRain(const std::vector<int>& rain) {
        add(Purpose::Thresholds,
            {.kind = FactorKind::Rain, .waves = wavesOf({rain[rain.size() / 2]}, bending)});
        if (const std::vector<int> season = columnsOf(FactorRole::Harmonic); season.size() >= 2) {
            add(Purpose::Thresholds, {FactorKind::Rain, rain, {season[0], season[1]}});
        }
    }

    const FactorTable& m_table;
    Matrix m_inputs;
    Design m_design;
};

} // namespace

Design Design::of(const FactorTable& table, std::span<const Day> days) {
    return Designer(table, days).design();
}

} // namespace plumbline::gp
