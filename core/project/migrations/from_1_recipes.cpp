#include "core/project/migrations/from_1.h"

#include <set>

namespace plumbline::from_1 {
namespace {

bool hadGuard(const Fields& request) {
    static const std::set<std::string> guarded{"lssvm",    "svm",          "svr", "bpnn", "xgboost",
                                               "stacking", "cnn-bigru-am", "gru", "lstm"};
    return request.get<std::string>("protocol") == "causal" &&
           guarded.contains(request.at("recipe").at("regressor").as<std::string>());
}

/// The window was never searched, and was 16 days unless the recipe said otherwise.
void spellOutWindow(Fields& recipe) {
    static const std::set<std::string> windowed{"cnn-bigru-am", "gru", "lstm"};
    if (windowed.contains(recipe.get<std::string>("regressor"))) {
        auto settings = recipe.get<std::map<std::string, double>>("settings");
        settings.try_emplace("net.window", 16);
        recipe.set("settings", settings);
    }
}

void markCurvesAsTested(Fields& group) {
    group.changeEach("modes", [](Fields& mode) {
        mode.changeEach("rankings", [](Fields& ranking) {
            ranking.change("curve", [](Fields& curve) { curve.set("judgedOn", "test"); });
        });
    });
}

} // namespace

void spellOutMethod(Fields& run) {
    run.change("request", [](Fields& request) {
        request.change("recipe", [guard = hadGuard(request) ? "ridge" : "none"](Fields& recipe) {
            spellOutWindow(recipe.set("guard", guard));
        });
    });
    if (run.at("request").at("protocol").as<std::string>() == "published") {
        run.changeEach("groups", markCurvesAsTested);
    }
}

void nameGuard(Fields& storedRun) {
    const Fields request(storedRun.at("run").at("request"));
    const auto recipeName = request.at("recipe").at("name").as<std::string>();
    const auto name = storedRun.get<std::string>("name");
    for (const std::string& given : {recipeName, recipeName + '*'}) {
        // An ablation's run went on to say what was switched off, as in "m0, tuner=none".
        if (hadGuard(request) && (name == given || name.starts_with(given + ", "))) {
            storedRun.set("name", given + " + ridge" + name.substr(given.size()));
        }
    }
}

} // namespace plumbline::from_1
