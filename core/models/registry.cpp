#include "core/models/registry.h"

#include "core/models/gp/structured_gp.h"
#include "core/models/guard.h"
#include "core/models/kernel/lssvm.h"
#include "core/models/kernel/svr.h"
#include "core/models/last_reading.h"
#include "core/models/linear.h"
#include "core/models/nets/networks.h"
#include "core/models/ridge.h"
#include "core/models/stacking.h"
#include "core/models/trees/trees.h"

namespace plumbline {
namespace {

class ImportedPredictions final : public Regressor {
public:
    Fit fit(const Sample& /*sample*/, const FitOptions& /*options*/,
            const Progress& /*progress*/) const override {
        throw noModel();
    }

    std::shared_ptr<const Model> load(const Bundle& /*saved*/, Index /*factors*/,
                                      Index /*targets*/) const override {
        throw noModel();
    }

private:
    static Error noModel() {
        return Error(
            Message::tr("This run holds another tool's predictions, and no model. It can be compared, "
                        "but not trained or used on other dates."));
    }
};

} // namespace

std::unique_ptr<Regressor> RegressorEntry::make(const RegressorContext& context) const {
    return context.guarded && !extrapolates ? guarded(makeBare(context)) : makeBare(context);
}

const std::vector<RegressorEntry>& regressors() {
    static const std::vector<RegressorEntry> entries{
        {"linear", Message::tr("Least squares"), makeLinear},
        {"stepwise", Message::tr("Stepwise"), makeStepwise},
        {"ridge", Message::tr("Ridge"), makeRidge},
        {"last-reading", Message::tr("Last reading"), makeLastReading},
        {"lssvm", Message::tr("LSSVM"), makeLssvm, false},
        {"svm", Message::tr("SVM, fixed"), makeSvm, false},
        {"svr", Message::tr("SVR"), makeSvr, false},
        {"bpnn", Message::tr("BPNN"), makeBpnn, false},
        {"xgboost", Message::tr("XGBoost"), makeXgboost, false},
        {"stacking", Message::tr("Stacking"), makeStacking, false},
        {"cnn-bigru-am", Message::tr("CNN-BiGRU-AM"), makeCnnBigruAm, false},
        {"gru", Message::tr("GRU"), makeGru, false},
        {"lstm", Message::tr("LSTM"), makeLstm, false},
        {std::string(ownNetworkRegressor), Message::tr("Own network"), makeOwnNetwork, false},
        {"structured-gp", Message::tr("Gaussian process"), makeStructuredGp},
    };
    return entries;
}

const RegressorEntry& regressorNamed(std::string_view name) {
    static const RegressorEntry imported{
        std::string(importedRegressor), Message::tr("Imported predictions"),
        [](const RegressorContext&) { return std::make_unique<ImportedPredictions>(); }};
    if (name == imported.name) {
        return imported;
    }
    std::vector<std::string> known;
    for (const RegressorEntry& entry : regressors()) {
        if (entry.name == name) {
            return entry;
        }
        known.push_back(entry.name);
    }
    throw unknownChoice(name, known);
}

} // namespace plumbline
