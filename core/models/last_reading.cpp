#include "core/models/last_reading.h"

#include "core/base/packing.h"

namespace plumbline {
namespace {

class LastReadingModel final : public Model {
public:
    explicit LastReadingModel(Index column) : m_column(column) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        return {table.on(days).col(m_column)};
    }

    Bundle save() const override { return pack(m_column); }

private:
    Index m_column;
};

class LastReadingRegressor final : public Regressor {
public:
    Fit fit(const Sample& sample, const FitOptions& /*options*/,
            const Progress& /*progress*/) const override {
        const std::vector<Index> columns = sample.table->columnsOf(FactorRole::OwnPast);
        if (columns.empty()) {
            throw Error(Message::tr("The last-reading model needs the point's previous reading as a factor. "
                                    "Switch on the point's own past in the recipe."));
        }
        return {std::make_shared<LastReadingModel>(columns.front())};
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        const auto column = unpack<Index>(saved);
        requireIntact(column >= 0 && column < factors && targets == 1, "last reading");
        return std::make_shared<LastReadingModel>(column);
    }
};

} // namespace

std::unique_ptr<Regressor> makeLastReading(const RegressorContext& /*context*/) {
    return std::make_unique<LastReadingRegressor>();
}

} // namespace plumbline
