#include "core/models/registry.h"

#include "core/models/gp/structured_gp.h"
#include "core/models/kernel/lssvm.h"
#include "core/models/kernel/svr.h"
#include "core/models/last_reading.h"
#include "core/models/linear.h"
#include "core/models/nets/networks.h"
#include "core/models/stacking.h"
#include "core/models/trees/trees.h"

namespace plumbline {

const std::vector<RegressorEntry>& regressors() {
    static const std::vector<RegressorEntry> entries{
        {"linear", Message::tr("Least squares"), makeLinear},
        {"last-reading", Message::tr("Last reading"), makeLastReading},
        {"lssvm", Message::tr("LSSVM"), makeLssvm},
        {"svm", Message::tr("SVM, fixed"), makeSvm},
        {"svr", Message::tr("SVR"), makeSvr},
        {"bpnn", Message::tr("BPNN"), makeBpnn},
        {"xgboost", Message::tr("XGBoost"), makeXgboost},
        {"stacking", Message::tr("Stacking"), makeStacking},
        {"cnn-bigru-am", Message::tr("CNN-BiGRU-AM"), makeCnnBigruAm},
        {"gru", Message::tr("GRU"), makeGru},
        {"lstm", Message::tr("LSTM"), makeLstm},
        {"structured-gp", Message::tr("Gaussian process"), makeStructuredGp},
    };
    return entries;
}

const RegressorEntry& regressorNamed(std::string_view name) {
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
