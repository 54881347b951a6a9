#include "core/models/guard.h"

#include "core/base/packing.h"
#include "core/models/ridge.h"
#include "core/models/sample_size.h"

namespace plumbline {
namespace {

struct RidgeGuard {
    LinearMap ridge;
    Vector lowest; ///< Of each factor, as the inner regressor sees it.
    Vector highest;
    PLUMBLINE_STORED(ridge, lowest, highest)

    static RidgeGuard calibratedOn(const Sample& sample) {
        requireLearnable(sample);
        const Matrix inputs = sample.inputs();
        RidgeGuard guard{validatedRidge(inputs, sample.targets), inputs.colwise().minCoeff(),
                         inputs.colwise().maxCoeff()};
        for (const Index column : sample.table->columnsOf(FactorKind::Ageing)) {
            guard.lowest[column] = guard.highest[column];
        }
        return guard;
    }

    FactorTable clamped(FactorTable table) const {
        for (Index column = 0; column < table.values.cols(); ++column) {
            for (double& value : table.values.col(column)) {
                value = std::isnan(value) ? value : std::clamp(value, lowest[column], highest[column]);
            }
        }
        return table;
    }

    /// What the inner regressor has to learn.
    Sample remainder(const Sample& sample) const {
        return {clamped(*sample.table), sample.days, sample.targets - ridge.apply(sample.inputs())};
    }
};

struct SavedGuardedModel {
    RidgeGuard guard;
    Bundle inner;
    PLUMBLINE_STORED(guard, inner)
};

class GuardedModel final : public Model {
public:
    GuardedModel(RidgeGuard guard, std::shared_ptr<const Model> inner)
        : m_guard(std::move(guard)), m_inner(std::move(inner)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        const Matrix linear = m_guard.ridge.apply(table.on(days));
        return {.mean = linear + m_inner->predict(m_guard.clamped(table), days).mean, .guarded = linear};
    }

    Bundle save() const override { return pack(SavedGuardedModel{m_guard, m_inner->save()}); }

private:
    RidgeGuard m_guard;
    std::shared_ptr<const Model> m_inner;
};

/// The inner model's error on the remainder is the whole model's error on the readings.
class GuardedObjective final : public Objective {
public:
    GuardedObjective(const Regressor& inner, Sample training, Sample validation, Seed seed)
        : m_training(std::move(training)),
          m_validation(std::move(validation)),
          m_inner(inner.prepare(m_training, m_validation, seed)) {}

    Trial evaluate(const Parameters& parameters, const Progress& progress) const override {
        return m_inner->evaluate(parameters, progress);
    }

    Parameters refine(const Parameters& winner, std::span<const Parameter> tuned,
                      const Progress& progress) const override {
        return m_inner->refine(winner, tuned, progress);
    }

private:
    Sample m_training;
    Sample m_validation;
    std::unique_ptr<Objective> m_inner;
};

class GuardedRegressor final : public Regressor {
public:
    explicit GuardedRegressor(std::unique_ptr<Regressor> inner) : m_inner(std::move(inner)) {}

    std::vector<Parameter> parameters() const override { return m_inner->parameters(); }
    SearchBudget budget() const override { return m_inner->budget(); }
    int window(const Parameters& parameters) const override { return m_inner->window(parameters); }
    bool fitsJointly() const override { return m_inner->fitsJointly(); }

    Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const override {
        RidgeGuard guard = RidgeGuard::calibratedOn(sample);
        FitOptions innerOptions = options;
        std::optional<Sample> validation;
        if (options.validation) {
            innerOptions.validation = &validation.emplace(guard.remainder(*options.validation));
        }
        Fit fit = m_inner->fit(guard.remainder(sample), innerOptions, progress);
        fit.model = std::make_shared<GuardedModel>(std::move(guard), fit.model);
        return fit;
    }

    std::unique_ptr<Objective> prepare(const Sample& training, const Sample& validation,
                                       Seed seed) const override {
        const RidgeGuard guard = RidgeGuard::calibratedOn(training);
        return std::make_unique<GuardedObjective>(*m_inner, guard.remainder(training),
                                                  guard.remainder(validation), seed);
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        auto [guard, inner] = unpack<SavedGuardedModel>(saved);
        guard.ridge.checkShape(factors, targets);
        requireIntact(guard.lowest.size() == factors && guard.highest.size() == factors &&
                          (guard.lowest.array() <= guard.highest.array()).all(),
                      "factor ranges");
        return std::make_shared<GuardedModel>(std::move(guard), m_inner->load(inner, factors, targets));
    }

private:
    std::unique_ptr<Regressor> m_inner;
};

} // namespace

std::unique_ptr<Regressor> guarded(std::unique_ptr<Regressor> inner) {
    return std::make_unique<GuardedRegressor>(std::move(inner));
}

} // namespace plumbline
