#include "core/models/gp/structured_gp.h"

#include "core/base/packing.h"
#include "core/models/gp/basis.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

struct GpState {
    gp::Basis basis;
    std::vector<Day> days; ///< Of the calibration readings.
    Vector lastFunctions;  ///< The basis functions on the last of them.
    gp::Posterior posterior;
    PLUMBLINE_STORED(basis, days, lastFunctions, posterior)
};

class GpModel final : public Model {
public:
    explicit GpModel(GpState state) : m_state(std::move(state)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        const gp::Terms terms = m_state.basis.terms(table.on(days), days);
        const gp::Posterior& posterior = m_state.posterior;
        const Index count = std::ssize(days);
        Parts parts;
        for (const FactorKind kind : terms.kinds) {
            parts[kind] = Vector::Zero(count);
        }
        Vector variance(count);
        // A row at a time, so that rounding does not depend on which other days are asked for.
        for (Index i = 0; i < count; ++i) {
            parts[FactorKind::Ageing][i] = lastingOn(days[i]);
            Vector functions(posterior.weights.size());
            Index first = 0;
            for (std::size_t k = 0; k < terms.terms.size(); ++k) {
                const Index width = terms.terms[k].functions.cols();
                auto own = functions.segment(first, width);
                own = terms.terms[k].functions.row(i);
                parts[terms.kinds[k]][i] += own.dot(posterior.weights.segment(first, width));
                if (terms.kinds[k] == FactorKind::Ageing && days[i] < m_state.days.back()) {
                    // Within calibration the irreversible part is known as well as on its last day.
                    own = m_state.lastFunctions.segment(first, width);
                }
                first += width;
            }
            variance[i] = varianceOn(days[i], functions);
        }
        return {sumOf(parts), variance, {parts}};
    }

    Bundle save() const override { return pack(m_state); }

private:
    gp::Interval sinceCalibration(Day day) const {
        return gp::Interval(std::max(0, day - m_state.days.back()));
    }

    /// The level plus the slow process: interpolated within calibration, and forecast after it.
    double lastingOn(Day day) const {
        const std::vector<Day>& days = m_state.days;
        const Vector& lasting = m_state.posterior.lasting;
        const Index next = std::ranges::lower_bound(days, day) - days.begin();
        if (next == std::ssize(days)) {
            return lastingStates().dot(sinceCalibration(day).transition() * m_state.posterior.lastStates);
        }
        return next == 0
                   ? lasting[0]
                   : std::lerp(lasting[next - 1], lasting[next],
                               static_cast<double>(day - days[next - 1]) / (days[next] - days[next - 1]));
    }

    double varianceOn(Day day, const Vector& functions) const {
        const gp::Posterior& posterior = m_state.posterior;
        const gp::Interval interval = sinceCalibration(day);
        const gp::StateVector lasting = lastingStates();
        const gp::StateVector carried = interval.transition().transpose() * lasting;
        return (posterior.spread * (functions - posterior.lastResponses * carried)).squaredNorm() +
               carried.dot(posterior.lastCovariance * carried) +
               lasting.dot(interval.disturbance(posterior.stateVariances) * lasting) +
               posterior.passingVariance();
    }

    static gp::StateVector lastingStates() {
        return gp::StateVector::Unit(gp::Level) + gp::StateVector::Unit(gp::Slow);
    }

    GpState m_state;
};

/// Every function's value on one day.
Vector functionsOn(const gp::Terms& terms, Index row) {
    std::vector<double> values;
    for (const gp::Term& term : terms.terms) {
        const auto own = term.functions.row(row);
        values.insert(values.end(), own.begin(), own.end());
    }
    return asVector(values);
}

class StructuredGp final : public Regressor {
public:
    Fit fit(const Sample& sample, const FitOptions& /*options*/, const Progress& progress) const override {
        constexpr std::size_t fewestReadings = 8;
        if (sample.days.size() < fewestReadings) {
            throw Error(Message::tr("The Gaussian process needs at least %1 readings, and has %2. Choose a "
                                    "longer calibration period.")
                            .arg(fewestReadings)
                            .arg(sample.days.size()));
        }
        const FactorTable& table = *sample.table;
        if (!table.columnsOf(FactorKind::Spatial).empty() || !table.columnsOf(FactorKind::OwnPast).empty()) {
            throw Error(Message::tr("The Gaussian process takes load factors only. Turn off the neighbours "
                                    "and the point's own past, or choose another regressor."));
        }
        const gp::Basis basis = gp::Basis::of(table, sample.days);
        const gp::Terms terms = basis.terms(sample.inputs(), sample.days);
        const gp::Solution solution =
            gp::solve(sample.days, sample.targets.col(0), terms.terms, gp::OwnRate::Fitted, progress);
        return {.model = std::make_shared<GpModel>(GpState{basis, sample.days,
                                                           functionsOn(terms, std::ssize(sample.days) - 1),
                                                           solution.posterior})};
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        auto state = unpack<GpState>(saved);
        const std::vector<Day>& days = state.days;
        requireIntact(targets == 1 && state.basis.centres.size() == factors && !days.empty() &&
                          std::ssize(days) == state.posterior.lasting.size() &&
                          std::ranges::all_of(days, isInCalendar) &&
                          std::ranges::adjacent_find(days, std::greater_equal{}) == days.end(),
                      "Gaussian process");
        const Index size =
            functionsOn(state.basis.terms(Matrix::Zero(1, factors), {days.data(), 1}), 0).size();
        requireIntact(state.posterior.weights.size() == size && state.lastFunctions.size() == size &&
                          state.lastFunctions.allFinite(),
                      "Gaussian process");
        return std::make_shared<GpModel>(std::move(state));
    }
};

} // namespace

std::unique_ptr<Regressor> makeStructuredGp(const RegressorContext& /*context*/) {
    return std::make_unique<StructuredGp>();
}

} // namespace plumbline
