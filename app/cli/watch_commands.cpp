#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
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
                      Message::tr("Acknowledge the departures that the model would absorb"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        const Adoption adoption =
            prepareAdoption(project.record, project.surveillance,
                            {project.run(m_run).run->request, m_until, project.zoning}, console.progress());
        for (const auto* remarks : {&adoption.notes, &adoption.concerns}) {
            for (const Adoption::Remark& remark : *remarks) {
                console.warn(Message::tr("%1: %2").arg(remark.point).arg(remark.text));
            }
        }
        if (!adoption.concerns.empty() && !m_accept) {
            throw Error(Message::tr(
                "Nothing was adopted, because the new models would take the departures above for "
                "normal. Choose an earlier date with --until, or acknowledge them with --accept."));
        }
        updateProject(m_project, [&](Project& latest) { adoption.applyTo(latest.surveillance); });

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
};

class CheckCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Judge the latest readings against the adopted models");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.addDate("--as-of", m_asOf, Message::tr("The day to judge on; by default today"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        if (project.surveillance.models.empty()) {
            console.warn(Message::tr(
                "No model has been adopted, so only fixed limits are checked. Use the adopt command."));
        }
        const Findings findings =
            check(project.record, project.surveillance, m_asOf.value_or(today()), console.progress());
        Json points = Json::array();
        for (const Finding& finding : findings.points) {
            points.push_back({{"point", finding.point},
                              {"status", nameOf(finding.status)},
                              {"scope", finding.scope ? Json(nameOf(*finding.scope)) : Json()},
                              {"since", finding.since ? Json(isoDate(*finding.since)) : Json()},
                              {"acknowledged", finding.acknowledgement.has_value()},
                              {"why", translatedUtf8(finding.why)}});
        }
        console.result({{"as_of", isoDate(findings.asOf)},
                        {"points", points},
                        {"notes", translatedTexts(findings.notes)}},
                       {findingsTable(findings)});
        if (findings.count(Status::Alert) > 0) {
            return ExitStatus::Alert;
        }
        return std::ranges::any_of(findings.points, &Finding::isBlind) ? ExitStatus::Stale : ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::optional<Day> m_asOf;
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

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<CheckCommand>();
}

std::unique_ptr<Command> detectabilityCommand() {
    return std::make_unique<DetectabilityCommand>();
}

} // namespace plumbline
