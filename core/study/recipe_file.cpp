#include "core/study/recipe_file.h"

#include "core/models/registry.h"

#include <QFile>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

using RecipeJson = nlohmann::ordered_json;

/// A field's value as the file holds it. Throws a JSON exception if it has the wrong type.
template <class T>
void readValue(T& field, const RecipeJson& value) {
    if constexpr (NamedEnum<T>) {
        field = parseEnum<T>(value.get<std::string>());
    } else if constexpr (std::same_as<T, Message>) {
        field = {value.get<std::string>(), {}, true};
    } else if constexpr (std::same_as<T, int>) {
        // Whatever is not a whole number of a sane size becomes one that validation refuses.
        const auto number = value.get<double>();
        field = number == std::floor(number) && std::abs(number) < 1e9 ? static_cast<int>(number) : -1;
    } else {
        field = value.get<T>();
    }
}

template <class T>
RecipeJson writtenValue(const T& field) {
    if constexpr (NamedEnum<T>) {
        return nameOf(field);
    } else if constexpr (std::same_as<T, Message>) {
        return field.english();
    } else {
        return field;
    }
}

/// Calls `visit` with the key and the member of each field that is not a regressor's setting.
template <class SomeRecipe, class Visitor>
void visitFields(SomeRecipe& recipe, const Visitor& visit) {
    visit("name", recipe.name);
    visit("description", recipe.description);
    visit("neighbours", recipe.neighbours);
    visit("exclude", recipe.exclude);
    visit("decomposition", recipe.decomposition.method);
    visit("modes.count", recipe.decomposition.count);
    visit("modes.alpha", recipe.decomposition.alpha);
    visit("decompose-neighbours", recipe.decomposeNeighbours);
    visit("factors", recipe.factors);
    visit("own-past", recipe.ownPast);
    visit("screening", recipe.screening);
    visit("keep", recipe.keep);
    visit("regressor", recipe.regressor);
    visit("tuner", recipe.tuner);
    visit("joint", recipe.joint);
}

/// A setting may belong to any regressor, so that one command line can serve a series of recipes.
void readSetting(Recipe& recipe, std::string_view key, const RecipeJson& value) {
    for (const RegressorEntry& entry : regressors()) {
        for (const Parameter& parameter : entry.make({})->parameters()) {
            if (parameter.key == key) {
                recipe.settings[parameter.key] =
                    parameter.canBeOff && value == "off" ? 0 : value.get<double>();
                return;
            }
        }
    }
    std::vector<std::string> keys;
    visitFields(recipe, [&](const char* name, const auto& /*field*/) { keys.emplace_back(name); });
    for (const Parameter& parameter : regressorNamed(recipe.regressor).make({})->parameters()) {
        keys.push_back(parameter.key);
    }
    throw unknownChoice(key, keys);
}

void readField(Recipe& recipe, std::string_view key, const RecipeJson& value) {
    try {
        bool known = false;
        visitFields(recipe, [&](std::string_view name, auto& field) {
            if (name == key) {
                known = true;
                readValue(field, value);
            }
        });
        if (!known) {
            readSetting(recipe, key, value);
        }
    } catch (const RecipeJson::exception&) {
        throw Error(Message::tr("The recipe's field \"%1\" cannot be %2. "
                                "\"plumbline-cli recipes m0\" prints an example.")
                        .arg(std::string(key))
                        .arg(value.dump(-1, ' ', false, RecipeJson::error_handler_t::replace)));
    }
}

/// Commands give bare words where files give JSON: `none` for "none", and `A,B` for ["A", "B"].
RecipeJson valueFromCommand(const Recipe& recipe, std::string_view key, std::string_view text) {
    RecipeJson current;
    visitFields(recipe, [&](std::string_view name, const auto& field) {
        if (name == key) {
            current = writtenValue(field);
        }
    });
    RecipeJson parsed = RecipeJson::parse(text, nullptr, false);
    if (current.is_array() && !parsed.is_array()) {
        RecipeJson items = RecipeJson::array();
        for (const QByteArray& item : QByteArray(text.data(), std::ssize(text)).split(',')) {
            items.push_back(item.trimmed().toStdString());
        }
        return key == "keep" ? RecipeJson::array({items}) : items;
    }
    return current.is_string() || parsed.is_discarded() ? RecipeJson(text) : parsed;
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
    RecipeJson fields;
    visitFields(recipe, [&](const char* key, const auto& field) { fields[key] = writtenValue(field); });
    for (const auto& [key, value] : recipe.settings) {
        fields[key] = value;
    }
    return fields.dump(4, ' ', false, RecipeJson::error_handler_t::replace) + "\n";
}

void setRecipeField(Recipe& recipe, std::string_view key, std::string_view value) {
    readField(recipe, key, valueFromCommand(recipe, key, value));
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
    return original == builtInRecipes().end() || *original == recipe ? recipe.name : recipe.name + "*";
}

const Recipe& baselineOf(Task task) {
    return builtInRecipe(task == Task::Loads        ? "hst"
                         : task == Task::CrossCheck ? "neighbours"
                                                    : "last-reading");
}

} // namespace plumbline
