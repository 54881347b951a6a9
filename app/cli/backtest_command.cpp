#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
#include "core/study/recipe_file.h"
#include "core/tables/backtest_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

Json recipeBacktestJson(const RecipeBacktest& tested) {
    Json cases = Json::array();
    for (const BacktestCase& one : tested.cases) {
        cases.push_back({{"point", one.point},
                         {"from", isoDate(one.period.first)},
                         {"to", isoDate(one.period.last)},
                         {"n", one.days.size()},
                         {"rmse", one.rmse()},
                         {"relative_rmse", one.relativeRmse()},
                         {"coverage", one.coverage()}});
    }
    const PooledScores scores = pooled(tested.cases);
    return {{"recipe", runNameOf(tested.recipe)},   {"task", nameOf(tested.recipe.task())},
            {"relative_rmse", scores.relativeRmse}, {"worst", scores.worst},
            {"coverage", scores.coverage},          {"cases", cases}};
}

class BacktestCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Forecast each of the last years from the years before it, and pool the scores");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments
            .add("--target", m_targets, Message::tr("The points to model, as A,B, a group's name or all"))
            .required();
        arguments.add("--recipes", m_recipes,
                      Message::tr("Built-in recipes or recipe files, as A,B; %1 by default").arg(m_recipes));
        arguments.add(
            "--years", m_request.years,
            Message::tr("How many of each point's last years to test; %1 by default").arg(m_request.years));
        arguments.add(
            "--ahead", m_request.yearsAhead,
            Message::tr("The years that each forecast runs for; %1 by default").arg(m_request.yearsAhead));
        arguments.add("--effort", m_request.base.effort,
                      Message::tr("How long to search for factors and hyperparameters"));
        arguments.addDate("--train-from", m_request.base.trainFrom,
                          Message::tr("Start calibration on this day"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        std::ranges::transform(splitNames(m_recipes), std::back_inserter(m_request.recipes), recipeFrom);
        m_request.base.targets = pointsNamed(project, m_targets);
        m_request.base.seed = console.seed();
        m_request.base.zoning = project.zoning;
        StageCache cache;
        const Backtest tested = backtest(project.record, m_request, cache, console.progress());

        Json recipes = Json::array();
        std::ranges::transform(tested.recipes, std::back_inserter(recipes), recipeBacktestJson);
        std::vector<Table> tables{backtestTable(tested)};
        for (const auto& entry : enumNames<Grouping>()) {
            if (Table table = backtestTable(tested, entry.value); table.rows.size() > 1) {
                tables.push_back(std::move(table));
            }
        }
        console.result({{"recipes", recipes}, {"notes", translatedTexts(tested.notes)}}, tables);
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::string m_targets;
    std::string m_recipes = "recommended,hst";
    BacktestRequest m_request;
};

} // namespace

std::unique_ptr<Command> backtestCommand() {
    return std::make_unique<BacktestCommand>();
}

} // namespace plumbline
