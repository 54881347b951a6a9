#include "app/cli/commands.h"
#include "app/cli/run_json.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
#include "core/study/pipeline.h"
#include "core/tables/comparison_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

Json meanScoresJson(const MeanScores& mean) {
    return {{"run", mean.stored.id},
            {"name", mean.stored.name},
            {"unit", mean.unit},
            {"points", mean.points},
            {"rmse", mean.rmse},
            {"mae", mean.mae},
            {"r2", mean.r2},
            {"reference", mean.reference},
            {"improvement", mean.gain},
            {"coverage", mean.coverage}};
}

class CompareCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Score runs on their common test readings, and test their differences");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--runs", m_runs, Message::tr("The runs, such as R1,R2; all of them by default"));
        arguments.add("--point", m_points,
                      Message::tr("The points, such as A,B; all that the runs predict by default"));
        arguments.add("--against", m_against,
                      Message::tr("The run to measure the others against; each task's baseline by default"));
        arguments.add("--summary", m_summary,
                      Message::tr("Print only the RMSE of each point and run, and the means"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        const std::vector<StoredRun> runs = chosenRuns(project);
        const std::vector<std::string> points =
            m_points ? pointsNamed(project, *m_points) : pointsOfRuns(runs);
        Json results = Json::array();
        std::vector<Table> tables;
        for (const std::string& point : points) {
            const Comparison comparison = compareRuns(runs, point);
            const ComparedRun* reference = m_against ? comparison.find(project.run(*m_against).id) : nullptr;
            results.push_back(comparisonJson(comparison, reference));
            if (!m_summary) {
                tables.insert(tables.end(), {comparisonTable(comparison, project.record, reference),
                                             testsTable(comparison, reference),
                                             seedSpreadTable(comparison, project.record)});
            }
            if (point == points.front()) {
                offerBaselines(comparison, console);
            }
        }
        if (m_summary || points.size() > 1) {
            tables.push_back(pointsByRunsTable(runs, project.record));
        }
        const std::vector<MeanScores> means =
            meanScores(runs, points, project.record, m_against ? project.run(*m_against).id : "");
        tables.push_back(meanScoresTable(means));
        Json meansJson = Json::array();
        std::ranges::transform(means, std::back_inserter(meansJson), meanScoresJson);
        std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
        for (const StoredRun& stored : runs) {
            if (isOutOfDate(*stored.run, project.record)) {
                console.warn(
                    Message::tr("%1 is out of date: its readings have since been edited.").arg(stored.id));
            }
        }
        console.result({{"points", results}, {"means", meansJson}}, tables);
        return ExitStatus::Done;
    }

private:
    std::vector<StoredRun> chosenRuns(const Project& project) const {
        if (project.runs.empty()) {
            throw Error(Message::tr("The project has no runs to compare. Train some with \"run\" first."));
        }
        std::vector<std::string> ids = m_runs ? splitNames(*m_runs) : std::vector<std::string>();
        if (ids.empty()) {
            std::ranges::transform(project.runs, std::back_inserter(ids), &StoredRun::id);
        }
        if (m_against) {
            ids.push_back(*m_against);
        }
        std::vector<StoredRun> runs;
        for (const std::string& id : ids) {
            if (const StoredRun& stored = project.run(id);
                !std::ranges::contains(runs, stored.id, &StoredRun::id)) {
                runs.push_back(stored);
            }
        }
        return runs;
    }

    static void offerBaselines(const Comparison& comparison, Console& console) {
        for (const RunRequest& baseline : missingBaselines(comparison)) {
            console.warn(Message::tr("%1 lacks its plain baseline. Add a run of the recipe \"%2\".")
                             .arg(Contest{baseline.protocol, baseline.recipe.task()}.label())
                             .arg(baseline.recipe.name));
        }
    }

    std::filesystem::path m_project;
    std::optional<std::string> m_runs;
    std::optional<std::string> m_points;
    std::optional<std::string> m_against;
    bool m_summary = false;
};

} // namespace

std::unique_ptr<Command> compareCommand() {
    return std::make_unique<CompareCommand>();
}

} // namespace plumbline
