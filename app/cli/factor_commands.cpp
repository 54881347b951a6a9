#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
#include "core/study/pipeline.h"
#include "core/study/survey/importance.h"
#include "core/tables/survey_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

Json lagJson(const LagCurve& curve) {
    return {
        {"lag", curve.lag}, {"cosine", curve.cosine}, {"at_edge", curve.atEdge}, {"cosines", curve.cosines}};
}

class LagsCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Find how long points take to answer the air"); }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--target", m_targets, Message::tr("The points, as A,B; all by default"));
        declarePeriods(arguments, m_request);
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        m_request.targets = m_targets ? pointsNamed(project, *m_targets) : project.record.pointNames();
        StageCache cache;
        const Lags lags = findLags(project.record, m_request, cache, console.progress());
        for (const Message& note : lags.notes) {
            console.warn(note);
        }
        Json points = Json::array();
        for (const PointLag& lag : lags.points) {
            points.push_back({{"point", lag.point},
                              {"from", isoDate(lag.period.first)},
                              {"to", isoDate(lag.period.last)}});
            points.back().update(lagJson(lag.plain));
            points.back()["adjusted"] = lagJson(lag.adjusted);
        }
        console.result({{"points", points}}, {lagsTable(lags)});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::optional<std::string> m_targets;
    RunRequest m_request;
};

Json rankingJson(const FactorRanking& ranking, const ModeFit& fit, std::size_t mode, Screening method) {
    Json json{{"point", ranking.point}, {"mode", mode + 1}};
    for (std::size_t i = 0; i < ranking.factors.size(); ++i) {
        const Factor& factor = ranking.factors[i];
        json["factors"].push_back(
            {{"name", factor.name},
             {"kind", nameOf(factor.kind())},
             {"relevance", ranking.relevance[i]},
             {"redundancy", ranking.redundancy.empty() ? missing : ranking.redundancy[i]}});
    }
    if (method == Screening::Relieff) {
        for (const auto& [kind, share] : importanceOf(ranking).shares) {
            json["shares"][nameOf(kind)] = share;
        }
    }
    if (const CountCurve& curve = ranking.curve; !curve.counts.empty()) {
        json["curve"] = {{"counts", curve.counts},
                         {"training_rmse", curve.trainingRmse},
                         {"validation_rmse", curve.validationRmse},
                         {"judged_on", nameOf(curve.judgedOn)},
                         {"best", curve.best}};
        for (const Factor& factor : fit.factors) {
            json["chosen"].push_back(factor.name);
        }
    }
    return json;
}

class RankCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Rank a recipe's factors by mRMR or RReliefF"); }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        m_options.declare(arguments);
        arguments.add("--method", m_method, Message::tr("The screening; the recipe's own by default"));
        arguments.add("--curve", m_curve, Message::tr("Also fit the regressor on the first 1, 2, … factors"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        RunRequest request = m_options.request(project, console.seed());
        const Screening method = request.recipe.screening = m_method.value_or(request.recipe.screening);
        if (method == Screening::None) {
            throw Error(
                Message::tr("This recipe screens no factors. Add --method mrmr or --method relieff."));
        }
        StageCache cache;
        Json rankings = Json::array();
        std::vector<Table> tables;
        for (const GroupFit& group :
             screen(project.record, request, m_curve ? CountCurves::Compute : CountCurves::Skip, cache,
                    console.progress())) {
            for (std::size_t mode = 0; mode < group.modes.size(); ++mode) {
                for (const FactorRanking& ranking : group.modes[mode].rankings) {
                    rankings.push_back(rankingJson(ranking, group.modes[mode], mode, method));
                    tables.push_back(rankingTable(ranking, method,
                                                  rankingSubject(ranking.point, mode, group.inputs.modes)));
                }
            }
        }
        if (request.protocol == Protocol::Published) {
            console.warn(publishedCaveat());
        }
        console.result({{"recipe", request.recipe.name}, {"method", nameOf(method)}, {"rankings", rankings}},
                       tables);
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    RunOptions m_options{"pso-lssvm"};
    std::optional<Screening> m_method;
    bool m_curve = false;
};

} // namespace

std::unique_ptr<Command> lagsCommand() {
    return std::make_unique<LagsCommand>();
}

std::unique_ptr<Command> rankCommand() {
    return std::make_unique<RankCommand>();
}

} // namespace plumbline
