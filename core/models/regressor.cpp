#include "core/models/regressor.h"

#include <cmath>
#include <limits>

namespace plumbline {
namespace {

class RefittingObjective final : public Objective {
public:
    RefittingObjective(const Regressor& regressor, const Sample& training, const Sample& validation,
                       Seed seed)
        : m_regressor(regressor), m_training(training), m_validation(validation), m_seed(seed) {}

    Trial evaluate(const Parameters& parameters, const Progress& progress) const override {
        try {
            const Fit fit = m_regressor.fit(m_training, {parameters, m_seed, &m_validation, true}, progress);
            const ModelOutput prediction = fit.model->predict(*m_validation.table, m_validation.days);
            return {validationError(m_validation.targets, prediction.mean), fit.optimizerSteps};
        } catch (const Error&) {
            // A tuner steps around parameters that fail. If they all do, the final fit reports why.
            return {std::numeric_limits<double>::infinity()};
        }
    }

private:
    const Regressor& m_regressor;
    const Sample& m_training;
    const Sample& m_validation;
    Seed m_seed;
};

} // namespace

EnumNames<Effort> namesOf(Effort /*tag*/) {
    return {{Effort::Quick, "quick", Message::tr("Quick")},
            {Effort::Standard, "standard", Message::tr("Standard")},
            {Effort::Thorough, "thorough", Message::tr("Thorough")}};
}

std::unique_ptr<Objective> Regressor::prepare(const Sample& training, const Sample& validation,
                                              Seed seed) const {
    return std::make_unique<RefittingObjective>(*this, training, validation, seed);
}

Vector sumOf(const Parts& parts) {
    Vector sum = Vector::Zero(parts.at(FactorKind::Ageing).size());
    for (const auto& [kind, part] : parts) {
        sum += part;
    }
    return sum;
}

Parameters standardParameters(const Regressor& regressor) {
    Parameters values;
    for (const Parameter& parameter : regressor.parameters()) {
        values[parameter.key] = parameter.standard;
    }
    return values;
}

double validationError(const MatrixView& measured, const MatrixView& predicted) {
    double sum = 0;
    int targets = 0;
    for (Index target = 0; target < measured.cols(); ++target) {
        const auto unread = measured.col(target).array().isNaN();
        if (const Index count = measured.rows() - unread.count(); count > 0) {
            const auto residuals = unread.select(0, (measured.col(target) - predicted.col(target)).array());
            sum += std::sqrt(residuals.square().sum() / static_cast<double>(count));
            ++targets;
        }
    }
    return targets > 0 && std::isfinite(sum) ? sum / targets : std::numeric_limits<double>::infinity();
}

} // namespace plumbline
