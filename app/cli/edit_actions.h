#pragma once

#include "core/project/project.h"

#include <functional>

namespace plumbline {

/// What `edit` was given after its action.
struct EditWords {
    std::vector<std::string> operands;
    std::vector<std::string> settings; ///< Each KEY=VALUE of --set.
    std::string note;
};

/// One action of `plumbline-cli edit`.
struct EditAction {
    using Change = std::function<void(Project&)>;

    std::string name;
    std::vector<std::string> operands; ///< As the help shows them.
    /// Reads the words, one for each operand. An Error from this is wrong usage; one from the change is a
    /// failure.
    std::function<Change(const EditWords&)> prepare;

    std::string usage() const;
};

const std::vector<EditAction>& editActions();

} // namespace plumbline
