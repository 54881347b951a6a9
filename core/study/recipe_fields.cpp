#include "core/study/recipe_fields.h"

#include "core/models/registry.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

using Entry = RecipeSlot::Entry;

/// Whatever is not a whole number of a sane size becomes one that validation refuses.
int wholeOrInvalid(double number) {
    return number == std::floor(number) && std::abs(number) < 1e9 ? static_cast<int>(number) : -1;
}

/// Completes a slot that stands for one member. `member` gives it, whether or not the recipe is const.
template <class Member>
RecipeSlot bound(RecipeSlot slot, Member member) {
    using T = std::remove_cvref_t<std::invoke_result_t<Member, Recipe&>>;
    using Value = RecipeSlot::Value;
    if constexpr (NamedEnum<T>) {
        for (const auto& entry : enumNames<T>()) {
            slot.options.push_back({entry.name, entry.label});
        }
        slot.get = [member](const Recipe& recipe) { return Value(nameOf(member(recipe))); };
        slot.set = [member](Recipe& recipe, const Value& value) {
            member(recipe) = parseEnum<T>(std::get<std::string>(value));
        };
    } else if constexpr (std::same_as<T, int>) {
        slot.get = [member](const Recipe& recipe) { return Value(static_cast<double>(member(recipe))); };
        slot.set = [member](Recipe& recipe, const Value& value) {
            member(recipe) = wholeOrInvalid(std::get<double>(value));
        };
    } else if constexpr (std::same_as<T, std::optional<int>>) {
        slot.get = [member](const Recipe& recipe) {
            return Value(std::optional<double>(member(recipe)).value_or(missing));
        };
        slot.set = [member](Recipe& recipe, const Value& value) {
            const double number = std::get<double>(value);
            member(recipe) = std::isnan(number) ? T() : wholeOrInvalid(number);
        };
    } else {
        slot.get = [member](const Recipe& recipe) { return Value(member(recipe)); };
        slot.set = [member](Recipe& recipe, const Value& value) { member(recipe) = std::get<T>(value); };
    }
    return slot;
}

bool isDecomposed(const Recipe& recipe) {
    return recipe.decomposition.method != Decomposition::None;
}

bool hasNeighbours(const Recipe& recipe) {
    return recipe.neighbours != Neighbours::None;
}

std::vector<RecipeSlot::Option> regressorOptions() {
    std::vector<RecipeSlot::Option> options;
    for (const RegressorEntry& entry : regressors()) {
        options.push_back({entry.name, entry.label});
    }
    return options;
}

std::vector<RecipeSlot> listSlots() {
    constexpr auto model = RecipeSlot::Stage::Model;
    std::vector<RecipeSlot> all;
    const auto add = [&all](RecipeSlot slot, auto member) { all.push_back(bound(std::move(slot), member)); };
    add({.key = "neighbours",
         .label = Message::tr("Neighbours"),
         .help = Message::tr("Other points whose readings of the same day help to predict this one. They "
                             "follow a zone that drifts, so such a model checks an instrument, not the dam."),
         .off = "none"},
        [](auto& recipe) -> auto& { return recipe.neighbours; });
    add({.key = "named",
         .label = Message::tr("Named points"),
         .help = Message::tr("The points that serve as neighbours, separated by semicolons."),
         .entry = Entry::Names,
         .applies = [](const Recipe& recipe) { return recipe.neighbours == Neighbours::Named; }},
        [](auto& recipe) -> auto& { return recipe.named; });
    add({.key = "exclude",
         .label = Message::tr("Excluded"),
         .help = Message::tr("Points that never serve as neighbours, separated by semicolons."),
         .entry = Entry::Names,
         .applies = hasNeighbours},
        [](auto& recipe) -> auto& { return recipe.exclude; });
    add({.key = "decomposition",
         .label = Message::tr("Decomposition"),
         .help = Message::tr("Split the readings into slow and fast modes, and fit a model to each."),
         .off = "none"},
        [](auto& recipe) -> auto& { return recipe.decomposition.method; });
    add({.key = "modes.count",
         .label = Message::tr("Most modes"),
         .help = Message::tr("The largest number of modes, up to 12."),
         .entry = Entry::Count,
         .applies = isDecomposed},
        [](auto& recipe) -> auto& { return recipe.decomposition.count; });
    add({.key = "modes.alpha",
         .label = Message::tr("Penalty α"),
         .help = Message::tr(
             "Larger values give narrower modes. Near a million the yearly cycle parts from the trend."),
         .entry = Entry::Number,
         .applies = [](const Recipe& recipe) { return recipe.decomposition.method == Decomposition::Smvmd; }},
        [](auto& recipe) -> auto& { return recipe.decomposition.alpha; });
    add({.key = "decompose-neighbours",
         .label = Message::tr("Split neighbours"),
         .help = Message::tr("Give each mode the same mode of its neighbours, not their whole readings."),
         .entry = Entry::Switch,
         .applies = [](const Recipe& recipe) { return isDecomposed(recipe) && hasNeighbours(recipe); }},
        [](auto& recipe) -> auto& { return recipe.decomposeNeighbours; });
    add({.key = "factors",
         .label = Message::tr("Load factors"),
         .help = Message::tr(
             "How the reservoir level, the temperature and the dam's age enter the model. HST uses the "
             "seasons, and HSTT adds the filtered air temperature. HTT, HTAT and HTHT use its means over 30 "
             "days, 180 days or the point's own lag. Delayed filters the level and the air, and All loads "
             "every load that suits the point."),
         .off = "none"},
        [](auto& recipe) -> auto& { return recipe.factors; });
    add({.key = "lag",
         .label = Message::tr("Temperature lag"),
         .help = Message::tr(
             "The days of air temperature that HTHT reads, up to 180. By default each point's own lag."),
         .entry = Entry::OptionalCount,
         .applies = [](const Recipe& recipe) { return recipe.factors == FactorSet::Htht; },
         .off = std::to_string(longestLag)},
        [](auto& recipe) -> auto& { return recipe.lag; });
    add({.key = "terms",
         .label = Message::tr("Own terms"),
         .help = Message::tr(
             "Further factors as formulas, separated by semicolons, such as [H] * sin(s); exp(-t / 365). A "
             "name in brackets is a factor or a load, t counts days, and s is the season."),
         .entry = Entry::Names,
         .applies =
             [](const Recipe& recipe) {
                 return recipe.regressor != "structured-gp" || !recipe.terms.empty();
             }},
        [](auto& recipe) -> auto& { return recipe.terms; });
    add({.key = "own-past",
         .label = Message::tr("Own past"),
         .help =
             Message::tr("Use the point's previous reading. That forecasts well, but follows a fault too."),
         .entry = Entry::Switch,
         .off = "false"},
        [](auto& recipe) -> auto& { return recipe.ownPast; });
    add({.key = "screening",
         .label = Message::tr("Screening"),
         .help = Message::tr("Rank the factors, and keep as many of the best as lower the validation error."),
         .off = "none"},
        [](auto& recipe) -> auto& { return recipe.screening; });
    add({.key = "keep",
         .label = Message::tr("Ticked factors"),
         .help =
             Message::tr("Factors were ticked on the Factors page. Leave the choice to the screening again."),
         .entry = Entry::FactorsByMode,
         .applies =
             [](const Recipe& recipe) {
                 return !std::ranges::all_of(recipe.keep, &RecipeSlot::Names::empty);
             }},
        [](auto& recipe) -> auto& { return recipe.keep; });
    add({.key = "guard",
         .label = Message::tr("Guard"),
         .help = Message::tr("A ridge regression takes the linear part of the response, and the regressor "
                             "learns only what it leaves. Neither paper has one. Without it the regressor "
                             "cannot follow drift or new extremes, and cannot be adopted."),
         .stage = model,
         .applies = [](const Recipe& recipe) { return !regressorNamed(recipe.regressor).extrapolates; },
         .off = "none"},
        [](auto& recipe) -> auto& { return recipe.guard; });
    add({.key = "regressor",
         .label = Message::tr("Regressor"),
         .help = Message::tr("The kind of model that turns the factors into a prediction."),
         .stage = model,
         .options = regressorOptions(),
         .off = "linear"},
        [](auto& recipe) -> auto& { return recipe.regressor; });
    add({.key = "layers",
         .label = Message::tr("Layers"),
         .help = Message::tr("From the input on, separated by semicolons: conv filters=32 width=3 "
                             "dilation=1; gru or lstm units=32 directions=1; attention; transformer units=32 "
                             "heads=4; dense units=32; dropout rate=0.1."),
         .stage = model,
         .entry = Entry::Names,
         .applies = [](const Recipe& recipe) { return recipe.regressor == ownNetworkRegressor; }},
        [](auto& recipe) -> auto& { return recipe.layers; });
    add({.key = "tuner",
         .label = Message::tr("Tuner"),
         .help = Message::tr("Search for the regressor's best settings on the validation period."),
         .stage = model,
         .off = "none"},
        [](auto& recipe) -> auto& { return recipe.tuner; });
    add({.key = "joint",
         .label = Message::tr("Joint fit"),
         .help = Message::tr("Fit all the chosen points in one model, so that each learns from the others."),
         .stage = model,
         .entry = Entry::Switch,
         .applies =
             [](const Recipe& recipe) { return regressorNamed(recipe.regressor).make({})->fitsJointly(); },
         .off = "false"},
        [](auto& recipe) -> auto& { return recipe.joint; });
    return all;
}

void describeSlot(const RecipeSlot& slot, const RecipeSlot::Value& value, std::vector<RecipeField>& fields) {
    const auto add = [&](Message text) { fields.push_back({slot.key, slot.label, std::move(text)}); };
    switch (slot.entry) {
    case Entry::Choice:
        add(std::ranges::find(slot.options, std::get<std::string>(value), &RecipeSlot::Option::name)->label);
        break;
    case Entry::Switch:
        add(std::get<bool>(value) ? Message::tr("Yes") : Message::tr("No"));
        break;
    case Entry::Number:
    case Entry::Count:
    case Entry::OptionalCount:
        if (const double number = std::get<double>(value); !std::isnan(number)) {
            add(Message::tr("%1").arg(number));
        }
        break;
    case Entry::Names:
        if (const auto& names = std::get<RecipeSlot::Names>(value); !names.empty()) {
            add(Message::list(names));
        }
        break;
    case Entry::FactorsByMode:
        for (int mode = 1; const auto& kept : std::get<std::vector<RecipeSlot::Names>>(value)) {
            if (!kept.empty()) {
                fields.push_back({slot.key + '.' + std::to_string(mode),
                                  Message::tr("Factors kept for mode %1").arg(mode), Message::list(kept)});
            }
            ++mode;
        }
        break;
    }
}

} // namespace

const std::vector<RecipeSlot>& recipeSlots() {
    static const std::vector<RecipeSlot> all = listSlots();
    return all;
}

const RecipeSlot* findSlot(std::string_view key) {
    const auto found = std::ranges::find(recipeSlots(), key, &RecipeSlot::key);
    return found == recipeSlots().end() ? nullptr : &*found;
}

std::vector<RecipeField> fieldsOf(const Recipe& recipe) {
    if (recipe.isImported()) {
        return {{"regressor", findSlot("regressor")->label, regressorNamed(recipe.regressor).label}};
    }
    const std::vector<Parameter> parameters = regressorNamed(recipe.regressor).make({})->parameters();
    std::vector<RecipeField> fields;
    for (const RecipeSlot& slot : recipeSlots()) {
        if (slot.applies(recipe)) {
            describeSlot(slot, slot.get(recipe), fields);
        }
    }
    for (const Parameter& parameter : parameters) {
        if (const auto setting = recipe.settings.find(parameter.key); setting != recipe.settings.end()) {
            const bool off = parameter.canBeOff && setting->second == 0;
            fields.push_back({parameter.key, parameter.label,
                              off ? Message::tr("Off") : Message::tr("%1").arg(setting->second)});
        } else if (const auto range = recipe.ranges.find(parameter.key); range != recipe.ranges.end()) {
            fields.push_back(
                {parameter.key, parameter.label,
                 Message::tr("Searched from %1 to %2").arg(range->second.from).arg(range->second.to)});
        }
    }
    return fields;
}

} // namespace plumbline
