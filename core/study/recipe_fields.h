#pragma once

#include "core/study/recipe.h"

#include <functional>
#include <variant>

namespace plumbline {

/// One slot of a recipe, as files, `--set`, the editor, reports and ablations all know it.
struct RecipeSlot {
    /// What a person gives for it. Each has the alternative of Value that stands in its place there, but for
    /// the counts, which have a number. An optional one that is left to the program is `missing`.
    enum class Entry { Choice, Switch, Number, Names, FactorsByMode, Count, OptionalCount };
    using Names = std::vector<std::string>;
    using Value = std::variant<std::string, bool, double, Names, std::vector<Names>>;
    enum class Stage { Inputs, Model };

    struct Option {
        std::string name;
        Message label;
    };

    std::string key;
    Message label;
    Message help;
    Stage stage = Stage::Inputs;
    Entry entry = Entry::Choice;
    std::vector<Option> options; ///< Of a Choice.
    std::function<Value(const Recipe&)> get;
    /// Throws Error if a Choice is none of the options.
    std::function<void(Recipe&, const Value&)> set;
    /// Whether it has any effect, given the other slots.
    std::function<bool(const Recipe&)> applies = [](const Recipe&) { return true; };
    /// What switches its stage off in an ablation, as `--set` spells it; empty if it is no stage of its own.
    std::string off;
};

/// In the order of the pipeline. A new member of Recipe takes one entry here.
const std::vector<RecipeSlot>& recipeSlots();
/// Null if there is none.
const RecipeSlot* findSlot(std::string_view key);

/// One field of a recipe, as a person reads it.
struct RecipeField {
    std::string key; ///< As in recipe files and `--set`.
    Message label;
    Message value;
};

/// The slots that apply, then the settings.
std::vector<RecipeField> fieldsOf(const Recipe& recipe);

} // namespace plumbline
