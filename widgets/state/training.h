#pragma once

#include "widgets/state/workspace.h"

namespace plumbline {

struct TrainingOptions {
    std::string name; ///< Of the stored run; the recipe's if empty.
    /// Called with the run's id once it is stored. By default the run becomes the current one.
    std::function<void(const std::string& id)> stored;
    /// As in JobOptions.
    QObject* owner = nullptr;
    std::function<void(const Message&)> failed;
};

/// Queues a run on the record and the zones as they are now, and stores it as an edit that can be undone.
std::shared_ptr<Job> queueTraining(Workspace& workspace, RunRequest request, TrainingOptions options = {});

} // namespace plumbline
