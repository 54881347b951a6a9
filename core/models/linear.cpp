#include "core/models/linear.h"

#include "core/base/packing.h"
#include "core/models/algebra.h"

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

class LinearRegressor final : public Regressor {
public:
    Fit fit(const Sample& sample, const FitOptions& /*options*/, const Progress& progress) const override {
        progress.throwIfCancelled();
        const Matrix inputs = sample.inputs();
        if (inputs.rows() < inputs.cols() + 2) {
            throw Error(Message::tr("Least squares on %1 factors needs at least %2 readings, but has %3. "
                                    "Lengthen the calibration period or use fewer factors.")
                            .arg(inputs.cols())
                            .arg(inputs.cols() + 2)
                            .arg(inputs.rows()));
        }
        LinearMap map{Scaling::standardising(inputs), {}, sample.targets.colwise().mean()};
        map.weights =
            leastSquares(map.scaling.apply(inputs), sample.targets.rowwise() - map.constants.transpose());
        return {std::make_shared<LinearModel>(std::move(map))};
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        return loadLinearModel(saved, factors, targets);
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

} // namespace plumbline
