#include "app/cli/commands.h"
#include "core/study/recipe_file.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

class RecipesCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("List the built-in recipes, or print one as a file to edit");
    }

    void declare(Arguments& arguments) override {
        arguments.add("NAME", m_name, Message::tr("The recipe to print"));
    }

    ExitStatus run(Console& console) override {
        if (m_name) {
            console.out() << formatRecipe(builtInRecipe(*m_name));
            return ExitStatus::Done;
        }
        Json list = Json::array();
        Table table{{}, {Message::tr("Recipe"), Message::tr("Task"), Message::tr("Description")}};
        for (const Recipe& recipe : builtInRecipes()) {
            list.push_back({{"name", recipe.name},
                            {"task", nameOf(recipe.task())},
                            {"description", translatedUtf8(recipe.description)}});
            table.rows.push_back({recipe.name, labelOf(recipe.task()), recipe.description});
        }
        console.result({{"recipes", list}}, {table});
        return ExitStatus::Done;
    }

private:
    std::optional<std::string> m_name;
};

} // namespace

std::unique_ptr<Command> recipesCommand() {
    return std::make_unique<RecipesCommand>();
}

} // namespace plumbline
