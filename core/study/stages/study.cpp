#include "core/study/stages/study.h"

#include <algorithm>

namespace plumbline {

Study::Study(const Record& studied, const RunRequest& requested, Periods split, StageCache& stages)
    : record(studied),
      request(requested),
      periods(split),
      cache(stages),
      regressor(recipe().makeRegressor(request.effort)),
      parameters(standardParameters(*regressor)) {
    for (const auto& [key, value] : recipe().settings) {
        if (parameters.contains(key)) {
            parameters[key] = value;
        }
    }
}

int Study::window() const {
    Parameters largest = parameters;
    for (const Parameter& open : recipe().searched(request.effort, request.protocol)) {
        largest[open.key] = std::max(largest[open.key], open.searchTo);
    }
    return regressor->window(largest);
}

void Remarks::note(const Message& message) {
    if (std::ranges::find(notes, message) == notes.end()) {
        notes.push_back(message);
    }
}

void Remarks::add(const Remarks& other) {
    for (const Message& message : other.notes) {
        note(message);
    }
    work.objectiveEvaluations += other.work.objectiveEvaluations;
    work.optimizerSteps += other.work.optimizerSteps;
}

} // namespace plumbline
