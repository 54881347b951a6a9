#pragma once

#include "app/cli/arguments.h"
#include "core/project/project.h"

namespace plumbline {

/// The options that describe a run, for every command that trains or screens.
class RunOptions {
public:
    explicit RunOptions(std::string defaultRecipe) : m_recipe(std::move(defaultRecipe)) {}

    /// --target, --recipe, --set, --protocol, --effort, --train-from, --test-from and --test-to.
    void declare(Arguments& arguments);
    RunRequest request(const Project& project, Seed seed) const;
    /// Makes the changes of --set.
    Recipe changed(Recipe recipe) const;

private:
    std::string m_targets;
    std::string m_recipe;
    std::vector<std::string> m_changes;
    RunRequest m_request;
};

/// A built-in recipe's name, or else a file's.
Recipe recipeFrom(const std::string& nameOrFile);

/// --train-from, --test-from and --test-to.
void declarePeriods(Arguments& arguments, RunRequest& request);

/// The points of "A,B", "all" or a group's name, spelt as the record spells them.
std::vector<std::string> pointsNamed(const Project& project, std::string_view list);

} // namespace plumbline
