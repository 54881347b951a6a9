#pragma once

#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/state/workspace.h"

#include <gmock/gmock.h>

namespace plumbline {

/// A workspace with a small dam open, and an event loop without widgets.
class State : public testing::Test {
protected:
    State() {
        workspace.document().open({.record = smallDam()});
        QObject::connect(&workspace, &Workspace::notify,
                         [this](Severity, const Message& message) { said.push_back(message.english()); });
    }

    int argumentCount = 0;
    QCoreApplication application{argumentCount, nullptr};
    Workspace workspace;
    JobQueue& jobs = workspace.jobs();
    std::vector<std::string> said;
};

} // namespace plumbline
