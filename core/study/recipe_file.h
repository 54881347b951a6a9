#pragma once

#include "core/study/recipe.h"

namespace plumbline {

/// Reads a recipe file's JSON. Throws an Error that names what is wrong.
Recipe parseRecipe(std::string_view json);
std::string formatRecipe(const Recipe& recipe);

/// Changes one field from its text, as `--set KEY=VALUE` does.
void setRecipeField(Recipe& recipe, std::string_view key, std::string_view value);

/// The recipes in resources/recipes, in the order in which they are offered.
const std::vector<Recipe>& builtInRecipes();
/// Throws an Error that lists the names.
const Recipe& builtInRecipe(std::string_view name);
/// The recipe's name, with a star if it is a built-in one that has been changed, and with its guard: "m0 +
/// ridge".
std::string runNameOf(const Recipe& recipe);
/// The plain model that a task's runs should be compared with.
const Recipe& baselineOf(Task task);

} // namespace plumbline
