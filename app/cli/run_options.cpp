#include "app/cli/run_options.h"

#include "core/study/recipe_file.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace plumbline {
namespace {

bool meansAll(const Record& record, std::string_view list) {
    return nameKey(list) == "all" && !record.findPoint(list);
}

} // namespace

Recipe recipeFrom(const std::string& nameOrFile) {
    const auto isNamed = [&](const Recipe& recipe) { return recipe.name == nameKey(nameOrFile); };
    const QFileInfo info(QString::fromStdString(nameOrFile));
    if (std::ranges::any_of(builtInRecipes(), isNamed) || (!info.isFile() && info.suffix().isEmpty())) {
        return builtInRecipe(nameKey(nameOrFile));
    }
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Message::tr("The recipe file %1 cannot be read: %2")
                        .arg(nameOrFile)
                        .arg(file.errorString().toStdString()));
    }
    constexpr qint64 ample = 1 << 20;
    Recipe recipe = parseRecipe(file.read(ample).toStdString());
    if (recipe.name.empty()) {
        recipe.name = info.completeBaseName().toStdString();
    }
    return recipe;
}

void RunOptions::declare(Arguments& arguments) {
    arguments.add("--target", m_targets, Message::tr("The points to model, as A,B, a group's name or all"))
        .required();
    arguments.add("--recipe", m_recipe,
                  Message::tr("A built-in recipe or a recipe file; %1 by default").arg(m_recipe));
    Argument& set =
        arguments.add("--set", m_changes, Message::tr("Change one field of the recipe; may be repeated"));
    set.placeholder = "KEY=VALUE";
    set.take = [take = set.take](const std::string& change) {
        if (!change.contains('=')) {
            throw Error(Message::tr("Write \"%1\" as KEY=VALUE, such as tuner=none.").arg(change));
        }
        take(change);
    };
    arguments.add("--protocol", m_request.protocol,
                  Message::tr("causal, the default, learns nothing from the test period"));
    arguments.add("--effort", m_request.effort,
                  Message::tr("How long to search for factors and hyperparameters"));
    declarePeriods(arguments, m_request);
}

void declarePeriods(Arguments& arguments, RunRequest& request) {
    arguments.addDate("--train-from", request.trainFrom, Message::tr("Start calibration on this day"));
    arguments.addDate("--test-from", request.testFrom,
                      Message::tr("Start the test on this day; by default it is the last 20%"));
    arguments.addDate("--test-to", request.testTo, Message::tr("End the test on this day"));
}

Recipe RunOptions::changed(Recipe recipe) const {
    for (const std::string_view change : m_changes) {
        const std::size_t equals = change.find('=');
        setRecipeField(recipe, change.substr(0, equals), change.substr(equals + 1));
    }
    return recipe;
}

RunRequest RunOptions::request(const Project& project, Seed seed) const {
    RunRequest request = m_request;
    request.recipe = changed(recipeFrom(m_recipe));
    request.targets = pointsNamed(project, m_targets);
    request.leaveOutUnfit = meansAll(project.record, m_targets);
    request.seed = seed;
    request.zoning = project.zoning;
    return request;
}

std::vector<std::string> pointsNamed(const Project& project, std::string_view list) {
    const Record& record = project.record;
    if (meansAll(record, list)) {
        return record.pointNames();
    }
    const auto group = std::ranges::find(project.groups, list, &PointGroup::name);
    const bool isGroup = group != project.groups.end() && !record.findPoint(list);
    std::vector<std::string> names = isGroup ? group->points : splitNames(list, record.pointNames());
    for (std::string& name : names) {
        name = record.point(name).name;
    }
    return names;
}

} // namespace plumbline
