#include "core/models/registry.h"

#include "core/models/last_reading.h"
#include "core/models/linear.h"

namespace plumbline {

const std::vector<RegressorEntry>& regressors() {
    static const std::vector<RegressorEntry> entries{
        {"linear", Message::tr("Least squares"), makeLinear},
        {"last-reading", Message::tr("Last reading"), makeLastReading},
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
