#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
#include "core/project/watch_edits.h"
#include "core/tables/watch_tables.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace plumbline {
namespace {

Json remarksJson(const std::vector<Adoption::Remark>& remarks) {
    Json list = Json::array();
    for (const Adoption::Remark& remark : remarks) {
        list.push_back({{"point", remark.point}, {"text", translatedUtf8(remark.text)}});
    }
    return list;
}

class AdoptCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Refit a run and freeze it as the surveillance model of its points");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--run", m_run, Message::tr("The run to adopt")).required();
        arguments.addDate("--until", m_until,
                          Message::tr("The last day to calibrate on; by default the last reading"));
        arguments.add("--accept", m_accept,
                      Message::tr("Adopt despite the warnings, and keep a record of them"));
        arguments.add("--leave-out", m_leftOut,
                      Message::tr("Points that keep the model that they have, separated by commas"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        Adoption adoption =
            prepareAdoption(project.record, project.surveillance,
                            {project.run(m_run).run->request, m_until, project.zoning}, console.progress());
        if (m_leftOut) {
            std::ranges::for_each(pointsNamed(project, *m_leftOut),
                                  [&](const std::string& point) { adoption.leaveOut(point); });
        }
        for (const auto* remarks : {&adoption.notes, &adoption.concerns}) {
            for (const Adoption::Remark& remark : *remarks) {
                console.warn(Message::tr("%1: %2").arg(remark.point).arg(remark.text));
            }
        }
        if (!adoption.concerns.empty() && !m_accept) {
            throw Error(Message::tr(
                "Nothing was adopted, because of the warnings above. If those points behaved normally, add "
                "--accept. If not, choose an earlier date with --until, or keep them out with --leave-out."));
        }
        updateProject(m_project, [&](Project& latest) { adoptModels(latest, adoption); });

        Json points = Json::array();
        for (const AdoptedModel& model : adoption.models) {
            points.push_back(model.frozen.point);
        }
        console.result({{"until", isoDate(adoption.until)},
                        {"points", points},
                        {"accepted", remarksJson(adoption.concerns)},
                        {"notes", remarksJson(adoption.notes)}},
                       Message::tr("Points adopted: %1, calibrated until %2.")
                           .arg(points.size())
                           .arg(isoDate(adoption.until)));
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::string m_run;
    std::optional<Day> m_until;
    bool m_accept = false;
    std::optional<std::string> m_leftOut;
};

class WithdrawCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Withdraw the adopted models of some points"); }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--point", m_points, Message::tr("The points, separated by commas, or all")).required();
    }

    ExitStatus run(Console& console) override {
        std::vector<std::string> points;
        updateProject(m_project, [&](Project& project) {
            points = withdrawModels(project, pointsNamed(project, m_points));
        });
        console.result({{"points", points}},
                       Message::tr("Models withdrawn: %1. Those points are now watched by their own history.")
                           .arg(points.size()));
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::string m_points;
};

class DetectabilityCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Measure the smallest step and drift that surveillance finds");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--target", m_targets, Message::tr("The points, separated by commas; all by default"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        const DetectabilityStudy study = measureDetectability(
            project.record, project.surveillance, pointsNamed(project, m_targets), console.progress());
        const auto faultsJson = [](const SmallestFaults& faults) {
            return Json{{"step", faults.step}, {"drift", faults.drift}};
        };
        Json points = Json::array();
        for (const Detectability& point : study.points) {
            points.push_back({{"point", point.point},
                              {"from", isoDate(point.heldOut.first)},
                              {"to", isoDate(point.heldOut.last)},
                              {"false_alerts_per_year", point.falseAlertsPerYear()},
                              {"default", faultsJson(point.byDefault)},
                              {"matched", faultsJson(point.matched)},
                              {"hst", faultsJson(point.standard)},
                              {"hst_sigmas", point.standardSigmas}});
        }
        console.result({{"points", points},
                        {"false_alerts_per_year", study.falseAlertsPerYear()},
                        {"ratio_to_hst", faultsJson(study.ratios())},
                        {"notes", translatedTexts(study.notes)}},
                       {detectabilityTable(study, project.record)});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::string m_targets = "all";
};

} // namespace

std::unique_ptr<Command> adoptCommand() {
    return std::make_unique<AdoptCommand>();
}

std::unique_ptr<Command> withdrawCommand() {
    return std::make_unique<WithdrawCommand>();
}

std::unique_ptr<Command> detectabilityCommand() {
    return std::make_unique<DetectabilityCommand>();
}

} // namespace plumbline
