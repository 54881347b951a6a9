#include "core/study/recipe_file.h"

#include "core/base/number_text.h"
#include "core/models/registry.h"
#include "core/study/recipe_fields.h"

#include <QFile>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace plumbline {
namespace {

using RecipeJson = nlohmann::ordered_json;

/// A setting may belong to any regressor, so that one command line can serve a series of recipes.
Parameter settingNamed(const Recipe& recipe, std::string_view key) {
    for (const RegressorEntry& entry : regressors()) {
        for (const Parameter& parameter : entry.make({})->parameters()) {
            if (parameter.key == key) {
                return parameter;
            }
        }
    }
    std::vector<std::string> keys{"name", "description"};
    std::ranges::transform(recipeSlots(), std::back_inserter(keys), &RecipeSlot::key);
    std::ranges::transform(regressorNamed(recipe.regressor).make({})->parameters(), std::back_inserter(keys),
                           &Parameter::key);
    throw unknownChoice(key, keys);
}

/// A number fixes the parameter, and a pair is the range in which to search it.
void readSetting(Recipe& recipe, const Parameter& parameter, const RecipeJson& json) {
    if (json.is_array() && json.size() == 2) {
        recipe.ranges[parameter.key] = SearchRange{json[0].get<double>(), json[1].get<double>()};
        recipe.settings.erase(parameter.key);
    } else {
        recipe.settings[parameter.key] = parameter.canBeOff && json == "off" ? 0 : json.get<double>();
        recipe.ranges.erase(parameter.key);
    }
}

void readSlot(Recipe& recipe, const RecipeSlot& slot, const RecipeJson& json) {
    RecipeSlot::Value value = slot.get(recipe);
    if (slot.entry == RecipeSlot::Entry::OptionalCount && json == "auto") {
        value = missing;
    } else {
        std::visit([&](auto& held) { json.get_to(held); }, value);
    }
    slot.set(recipe, value);
}

void readField(Recipe& recipe, std::string_view key, const RecipeJson& json) {
    try {
        if (key == "name") {
            recipe.name = json.get<std::string>();
        } else if (key == "description") {
            recipe.description = {json.get<std::string>(), {}, true};
        } else if (const RecipeSlot* slot = findSlot(key)) {
            readSlot(recipe, *slot, json);
        } else {
            readSetting(recipe, settingNamed(recipe, key), json);
        }
    } catch (const RecipeJson::exception&) {
        throw Error(Message::tr("The recipe's field \"%1\" cannot be %2. "
                                "\"plumbline-cli recipes m0\" prints an example.")
                        .arg(std::string(key))
                        .arg(json.dump(-1, ' ', false, RecipeJson::error_handler_t::replace)));
    }
}

/// Commands give bare words where files give JSON: `none` for "none", `A,B` for ["A", "B"], and
/// `8..64` for [8, 64].
RecipeJson valueFromCommand(const Recipe& recipe, std::string_view key, std::string_view text) {
    using enum RecipeSlot::Entry;
    const RecipeSlot* slot = findSlot(key);
    if (key == "name" || key == "description" ||
        (slot ? slot->entry == Choice || (slot->entry == OptionalCount && text == "auto")
              : settingNamed(recipe, key).canBeOff && text == "off")) {
        return text;
    }
    if (!slot || slot->entry == Number || slot->entry == Count || slot->entry == OptionalCount) {
        try {
            if (const std::size_t dots = text.find(".."); !slot && dots != std::string_view::npos) {
                return {typedNumber(text.substr(0, dots)), typedNumber(text.substr(dots + 2))};
            }
            return typedNumber(text);
        } catch (const Error& error) {
            throw Error(Message::tr("%1: %2").arg(std::string(key)).arg(error.message()));
        }
    }
    RecipeJson parsed = RecipeJson::parse(text, nullptr, false);
    if (slot->entry == Switch || parsed.is_array()) {
        return parsed.is_discarded() ? RecipeJson(text) : parsed;
    }
    RecipeJson items = RecipeJson::array();
    // A formula may hold commas of its own.
    const char separator = key == "terms" || text.contains(';') ? ';' : ',';
    for (const QByteArray& item : QByteArray(text.data(), std::ssize(text)).split(separator)) {
        items.push_back(item.trimmed().toStdString());
    }
    return slot->entry == FactorsByMode ? RecipeJson::array({items}) : items;
}

QByteArray recipeResource(const QString& name) {
    QFile file(":/recipes/" + name);
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

} // namespace

Recipe parseRecipe(std::string_view json) {
    RecipeJson fields;
    try {
        fields = RecipeJson::parse(json, nullptr, true, true);
    } catch (const RecipeJson::exception& failure) {
        throw Error(Message::tr("The recipe is not valid JSON: %1").arg(failure.what()));
    }
    if (!fields.is_object()) {
        throw Error(
            Message::tr("A recipe is one JSON object. \"plumbline-cli recipes m0\" prints an example."));
    }
    Recipe recipe;
    for (const auto& [key, value] : fields.items()) {
        readField(recipe, key, value);
    }
    return recipe;
}

std::string formatRecipe(const Recipe& recipe) {
    RecipeJson fields{{"name", recipe.name}, {"description", recipe.description.english()}};
    for (const RecipeSlot& slot : recipeSlots()) {
        RecipeJson& field = fields[slot.key];
        std::visit([&](const auto& value) { field = value; }, slot.get(recipe));
        if (slot.entry == RecipeSlot::Entry::Count || slot.entry == RecipeSlot::Entry::OptionalCount) {
            field = std::isnan(field.get<double>()) ? RecipeJson("auto") : RecipeJson(field.get<int>());
        }
    }
    for (const auto& [key, value] : recipe.settings) {
        fields[key] = value;
    }
    for (const auto& [key, range] : recipe.ranges) {
        fields[key] = {range.from, range.to};
    }
    return fields.dump(4, ' ', false, RecipeJson::error_handler_t::replace) + "\n";
}

void setRecipeField(Recipe& recipe, std::string_view key, std::string_view value) {
    readField(recipe, key, valueFromCommand(recipe, key, value));
    if (key == "named") {
        recipe.neighbours = Neighbours::Named;
    }
}

const std::vector<Recipe>& builtInRecipes() {
    static const std::vector<Recipe> recipes = [] {
        std::vector<Recipe> all;
        for (const QByteArray& name : recipeResource("order.txt").simplified().split(' ')) {
            all.push_back(parseRecipe(recipeResource(name + ".json").toStdString()));
        }
        return all;
    }();
    return recipes;
}

const Recipe& builtInRecipe(std::string_view name) {
    std::vector<std::string> names;
    for (const Recipe& recipe : builtInRecipes()) {
        if (QAnyStringView::compare(recipe.name, name, Qt::CaseInsensitive) == 0) {
            return recipe;
        }
        names.push_back(recipe.name);
    }
    throw unknownChoice(name, names);
}

std::string runNameOf(const Recipe& recipe) {
    const auto original = std::ranges::find(builtInRecipes(), recipe.name, &Recipe::name);
    Recipe unguarded = recipe;
    unguarded.guard = Guard::None;
    const bool changed = original != builtInRecipes().end() && *original != unguarded;
    return recipe.name + (changed ? "*" : "") + (recipe.isGuarded() ? " + " + nameOf(recipe.guard) : "");
}

const Recipe& baselineOf(Task task) {
    return builtInRecipe(task == Task::Loads        ? "hst"
                         : task == Task::CrossCheck ? "neighbours"
                                                    : "last-reading");
}

} // namespace plumbline
