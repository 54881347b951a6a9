#include "core/models/gp/structured_gp.h"

#include "core/base/packing.h"
#include "core/models/gp/blend.h"

namespace plumbline {
namespace {

class GpModel final : public Model {
public:
    explicit GpModel(gp::Forecaster forecaster) : m_forecaster(std::move(forecaster)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        return m_forecaster.predict(table.on(days), days);
    }
    Bundle save() const override { return pack(m_forecaster); }

private:
    gp::Forecaster m_forecaster;
};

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
        const gp::Calibration calibration(table, sample.days, sample.targets.col(0));
        return {.model =
                    std::make_shared<GpModel>(gp::blend(calibration, gp::fitMembers(calibration, progress)))};
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        auto forecaster = unpack<gp::Forecaster>(saved);
        requireIntact(targets == 1 && forecaster.basis.centres.size() == factors, "Gaussian process");
        return std::make_shared<GpModel>(std::move(forecaster));
    }
};

} // namespace

std::unique_ptr<Regressor> makeStructuredGp(const RegressorContext& /*context*/) {
    return std::make_unique<StructuredGp>();
}

} // namespace plumbline
