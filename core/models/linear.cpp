#include "core/models/linear.h"

#include "core/base/packing.h"
#include "core/models/algebra.h"
#include "core/models/regression.h"

#include <numeric>
#include <ranges>

namespace plumbline {
namespace {

class LinearModel final : public Model {
public:
    explicit LinearModel(LinearMap map) : m_map(std::move(map)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        const Matrix inputs = table.on(days);
        ModelOutput prediction{m_map.apply(inputs)};
        if (table.columnsOf(FactorKind::Spatial).empty() && table.columnsOf(FactorKind::OwnPast).empty()) {
            const Matrix scaled = m_map.scaling.apply(inputs);
            Parts parts{{FactorKind::Ageing, Vector::Zero(inputs.rows())}};
            for (const auto& entry : enumNames<FactorKind>()) {
                if (const std::vector<Index> columns = table.columnsOf(entry.value); !columns.empty()) {
                    parts[entry.value] =
                        rowByRowProduct(scaled(Eigen::all, columns), m_map.weights(columns, Eigen::all));
                }
            }
            parts[FactorKind::Ageing].array() += m_map.constants[0];
            prediction.parts.push_back(std::move(parts));
        }
        return prediction;
    }

    Bundle save() const override { return pack(m_map); }

private:
    LinearMap m_map;
};

class LinearRegressor : public Regressor {
public:
    Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const override {
        progress.throwIfCancelled();
        const Matrix inputs = sample.inputs();
        if (inputs.rows() < inputs.cols() + 2) {
            throw Error(Message::tr("Least squares on %1 factors needs at least %2 readings, but has %3. "
                                    "Lengthen the calibration period or use fewer factors.")
                            .arg(inputs.cols())
                            .arg(inputs.cols() + 2)
                            .arg(inputs.rows()));
        }
        LinearMap map{Scaling::standardising(inputs), Matrix::Zero(inputs.cols(), 1),
                      sample.targets.colwise().mean()};
        const Matrix scaled = map.scaling.apply(inputs);
        if (const std::vector<Index> kept = choose(scaled, sample.targets.col(0), options.parameters);
            !kept.empty()) {
            map.weights(kept, Eigen::all) = leastSquares(
                Matrix(scaled(Eigen::all, kept)), sample.targets.rowwise() - map.constants.transpose());
        }
        return {std::make_shared<LinearModel>(std::move(map))};
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        return loadLinearModel(saved, factors, targets);
    }

private:
    virtual std::vector<Index> choose(const Matrix& columns, const Vector& /*readings*/,
                                      const Parameters& /*parameters*/) const {
        std::vector<Index> all(columns.cols());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
};

class StepwiseRegressor final : public LinearRegressor {
public:
    std::vector<Parameter> parameters() const override {
        return {
            {"stepwise.enter", Message::tr("F to enter"),
             Message::tr("A factor enters if its partial F exceeds this. 4 is about the 5% level."), 4, 0,
             1e6},
            {"stepwise.remove", Message::tr("F to remove"),
             Message::tr(
                 "A factor leaves if its partial F falls below this, or below F to enter if that is lower."),
             3.9, 0, 1e6}};
    }

private:
    std::vector<Index> choose(const Matrix& columns, const Vector& readings,
                              const Parameters& parameters) const override {
        const double toEnter = parameters.at("stepwise.enter");
        return stepwiseColumns(columns, readings,
                               {toEnter, std::min(toEnter, parameters.at("stepwise.remove"))});
    }
};

} // namespace

Matrix LinearMap::apply(const MatrixView& inputs) const {
    return rowByRowProduct(scaling.apply(inputs), weights).rowwise() + constants.transpose();
}

void LinearMap::checkShape(Index factors, Index targets) const {
    requireIntact(scaling.size() == factors && weights.rows() == factors && weights.cols() == targets &&
                      constants.size() == targets && weights.allFinite() && constants.allFinite(),
                  "linear model");
}

std::shared_ptr<const Model> linearModel(LinearMap map) {
    return std::make_shared<LinearModel>(std::move(map));
}

std::shared_ptr<const Model> loadLinearModel(const Bundle& saved, Index factors, Index targets) {
    auto map = unpack<LinearMap>(saved);
    requireIntact(targets == 1, "linear model");
    map.checkShape(factors, targets);
    return linearModel(std::move(map));
}

std::unique_ptr<Regressor> makeLinear(const RegressorContext& /*context*/) {
    return std::make_unique<LinearRegressor>();
}

std::unique_ptr<Regressor> makeStepwise(const RegressorContext& /*context*/) {
    return std::make_unique<StepwiseRegressor>();
}

bool isLeastSquares(const Regressor& regressor) {
    return dynamic_cast<const LinearRegressor*>(&regressor) != nullptr;
}

std::vector<Index> columnsKeptBy(const Bundle& saved, Index factors) {
    const auto map = unpack<LinearMap>(saved);
    map.checkShape(factors, 1);
    std::vector<Index> kept;
    std::ranges::copy_if(std::views::iota(Index{0}, factors), std::back_inserter(kept),
                         [&](Index column) { return map.weights(column, 0) != 0; });
    return kept;
}

} // namespace plumbline
