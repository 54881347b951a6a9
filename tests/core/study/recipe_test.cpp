#include "core/study/recipe_file.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::HasSubstr;

std::string complaintAbout(std::string_view key, std::string_view value) {
    return errorOf([&] {
        Recipe recipe = builtInRecipe("m0");
        setRecipeField(recipe, key, value);
        recipe.validate();
    });
}

TEST(Recipe, EachBuiltInIsValidAndSurvivesItsFile) {
    for (const Recipe& recipe : builtInRecipes()) {
        EXPECT_EQ(errorOf([&] { recipe.validate(); }), "no error") << recipe.name;
        EXPECT_EQ(parseRecipe(formatRecipe(recipe)), recipe);
    }
}

TEST(Recipe, AnAblationChangesOneSlot) {
    for (const auto& [name, key, value] : {std::tuple{"m1", "neighbours", "all"},
                                           {"m2", "neighbours", "none"},
                                           {"m3", "decomposition", "none"},
                                           {"m4", "decomposition", "memd"},
                                           {"m7", "screening", "none"},
                                           {"m8", "regressor", "gru"}}) {
        Recipe changed = builtInRecipe("m0");
        setRecipeField(changed, key, value);
        changed.name = name;
        changed.description = builtInRecipe(name).description;
        EXPECT_EQ(changed, builtInRecipe(name)) << name;
    }
}

TEST(Recipe, ItsTaskFollowsFromItsInputs) {
    EXPECT_EQ(builtInRecipe("m2").task(), Task::Loads);
    EXPECT_EQ(builtInRecipe("m5").task(), Task::CrossCheck);
    EXPECT_EQ(builtInRecipe("m6").task(), Task::Forecast);
}

TEST(Recipe, TakesBareWordsFromACommand) {
    Recipe recipe = builtInRecipe("m0");
    setRecipeField(recipe, "net.patience", "off");
    setRecipeField(recipe, "exclude", "12, PL5-1");
    setRecipeField(recipe, "name", "2020");
    EXPECT_EQ(recipe.settings.at("net.patience"), 0);
    EXPECT_THAT(recipe.exclude, testing::ElementsAre("12", "PL5-1"));
    EXPECT_EQ(recipe.name, "2020");
}

TEST(Recipe, ComplaintsNameTheFieldAndTheRule) {
    EXPECT_THAT(complaintAbout("screening", "best"), HasSubstr("none, mrmr, relieff"));
    EXPECT_THAT(complaintAbout("net.widow", "3"), HasSubstr("net.window"));
    EXPECT_THAT(complaintAbout("net.units", "many"), HasSubstr("net.units: \"many\" is not a number"));
    EXPECT_THAT(complaintAbout("modes.count", "2.5"), HasSubstr("whole number from 1 to 12"));
    EXPECT_THAT(complaintAbout("joint", "true"), HasSubstr("one point at a time"));
    EXPECT_THAT(errorOf([] { parseRecipe("{"); }), HasSubstr("not valid JSON"));
}

} // namespace
} // namespace plumbline
