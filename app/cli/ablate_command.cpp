#include "app/cli/commands.h"
#include "app/cli/run_json.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
#include "core/project/study_edits.h"
#include "core/study/ablations.h"
#include "core/study/each_point.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "core/tables/gains_table.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

Json modelJson(const ModelGains& model, const Record& record) {
    Json cases = Json::array();
    for (const GainCase& one : model.cases) {
        cases.push_back({{"run", one.run},
                         {"point", one.point},
                         {"from", isoDate(one.test.first)},
                         {"to", isoDate(one.test.last)},
                         {"seed", static_cast<std::int64_t>(one.seed.value)},
                         {"rmse", one.rmse},
                         {"relative_rmse", one.relativeRmse}});
    }
    const PooledRatio ratio = pooledRatio(model.cases);
    return {{"name", model.first.name},
            {"task", nameOf(model.first.run->request.recipe.task())},
            {"rmse", meanRmse(model, record)},
            {"relative_rmse", ratio.mean},
            {"lower", ratio.lower},
            {"upper", ratio.upper},
            {"cases", cases}};
}

class AblateCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Train a set of models over points, seeds and years, and compare them");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--study", m_study, Message::tr("A paper's models, or the stages of --recipe"))
            .required();
        arguments.add("--seeds", m_seeds, Message::tr("Repeat with this many consecutive seeds"));
        arguments.add("--years", m_years,
                      Message::tr("Test on each of this many last years, as a back-test does"));
        arguments.add("--with", m_further, Message::tr("Further built-in recipes, such as hst,neighbours"));
        m_options.declare(arguments);
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        std::vector<Message> notes;
        const std::vector<NamedRequest> requests =
            ablationRuns(project.record, requestFor(project, console.seed()), notes);
        std::vector<std::string> names(requests.size());
        std::ranges::transform(requests, names.begin(), &NamedRequest::name);
        StageCache cache;
        const EachPoint<StoredRun> trained = forEachPoint(names, [&](Index i) {
            const Progress part = console.progress().part(1.0 / static_cast<double>(requests.size()));
            const Shared run(train(project.record, requests[i].request, cache, part));
            return StoredRun{.name = names[i], .run = run};
        });
        if (trained.results.empty()) {
            throw Error(trained.leftOut.front().why);
        }
        std::vector<StoredRun> runs;
        updateProject(m_project, [&](Project& latest) {
            for (const StoredRun& result : trained.results) {
                runs.push_back(storeRun(latest, result.run, result.name));
            }
        });
        std::ranges::copy(trained.sentences(), std::back_inserter(notes));
        print(runs, project.record, notes, console);
        return ExitStatus::Done;
    }

private:
    AblationRequest requestFor(const Project& project, Seed seed) const {
        AblationRequest request{.base = m_options.request(project, seed), .seeds = m_seeds, .years = m_years};
        if (m_years && (request.base.testFrom || request.base.testTo)) {
            throw Error(
                Message::tr("--years chooses the test periods. Leave out --test-from and --test-to."));
        }
        request.models = ablationModels(m_study, request.base.recipe);
        if (m_study != Ablation::Stages) {
            for (NamedRecipe& model : request.models) {
                model.recipe = m_options.changed(model.recipe);
                model.name = runNameOf(model.recipe);
            }
        }
        for (const std::string& name : splitNames(m_further)) {
            request.models.push_back({builtInRecipe(name).name, builtInRecipe(name)});
        }
        return request;
    }

    void print(const std::vector<StoredRun>& runs, const Record& record, const std::vector<Message>& notes,
               Console& console) const {
        const Gains gains = gainsOf(runs);
        Json json{{"study", nameOf(m_study)}, {"reference", gains.models.front().first.name}};
        std::ranges::transform(runs, std::back_inserter(json["runs"]), runJson);
        for (const ModelGains& model : gains.models) {
            json["models"].push_back(modelJson(model, record));
        }
        for (const std::string& point : gains.points) {
            for (const std::vector<StoredRun>& set : byTestPeriod(runs, point)) {
                json["points"].push_back(comparisonJson(compareRuns(set, point), nullptr));
            }
        }
        json["notes"] = translatedTexts(notes);
        for (const Message& note : notes) {
            console.warn(note);
        }
        Table table = gainsTable(gains, record);
        table.notes.push_back(Message::tr("Stored as %1 to %2.").arg(runs.front().id).arg(runs.back().id));
        console.result(json, {table});
    }

    std::filesystem::path m_project;
    Ablation m_study = Ablation::Stages;
    int m_seeds = 1;
    std::optional<int> m_years;
    std::string m_further;
    RunOptions m_options{"m0"};
};

} // namespace

std::unique_ptr<Command> ablateCommand() {
    return std::make_unique<AblateCommand>();
}

} // namespace plumbline
