#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
#include "core/project/watch_edits.h"
#include "core/tables/watch_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

Json findingJson(const Finding& finding) {
    return {{"point", finding.point},
            {"status", nameOf(finding.status)},
            {"cause", finding.leading() ? Json(nameOf(finding.leading()->cause)) : Json()},
            {"grade", finding.grade() ? Json(*finding.grade()) : Json()},
            {"scope", finding.scope ? Json(nameOf(*finding.scope)) : Json()},
            {"since", finding.since() ? Json(isoDate(*finding.since())) : Json()},
            {"new", finding.isNew()},
            {"acknowledged", finding.isAcknowledged()},
            {"why", translatedUtf8(finding.why)}};
}

Json incidentsJson(const std::vector<Incident>& incidents) {
    Json list = Json::array();
    for (const Incident& incident : incidents) {
        list.push_back({{"points", incident.points},
                        {"cause", nameOf(incident.cause)},
                        {"grade", incident.grade > 0 ? Json(incident.grade) : Json()},
                        {"since", isoDate(incident.since)},
                        {"new", incident.isNew},
                        {"why", translatedUtf8(incident.why)}});
    }
    return list;
}

class CheckCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Judge every point by its model, its limits and its history");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.addDate("--as-of", m_asOf, Message::tr("The day to judge on; by default today"));
        arguments.add("--only-new", m_onlyNew,
                      Message::tr("Acknowledged findings do not set the exit status"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        const Findings findings = check(project.record, project.surveillance,
                                        m_asOf.value_or(dayToJudge(project.record)), console.progress());
        if (!findings.isSetUp) {
            console.warn(Message::tr("Nothing is set up to watch this dam. Check the project's path, or use "
                                     "the adopt or limits command."));
        }
        Json points = Json::array();
        std::ranges::transform(findings.points, std::back_inserter(points), findingJson);
        std::vector<Table> tables{incidentsTable(findings), findingsTable(findings)};
        std::erase_if(tables, [](const Table& table) { return table.rows.empty() && table.notes.empty(); });
        console.result({{"as_of", isoDate(findings.asOf)},
                        {"points", points},
                        {"incidents", incidentsJson(findings.incidents)},
                        {"unwatched", incidentsJson(findings.lapses)},
                        {"notes", translatedTexts(findings.notes)}},
                       tables);
        switch (m_onlyNew ? findings.verdictOnNews() : findings.verdict()) {
        case Verdict::Alert:
            return ExitStatus::Alert;
        case Verdict::Unwatched:
            return ExitStatus::Stale;
        case Verdict::Normal:
            break;
        }
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::optional<Day> m_asOf;
    bool m_onlyNew = false;
};

class AcknowledgeCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Record that the findings of some points have been seen");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--point", m_points, Message::tr("The points, separated by commas, or all")).required();
        arguments.add("--note", m_note, Message::tr("What was checked, and what follows")).required();
        arguments.addDate("--as-of", m_asOf,
                          Message::tr("The last day whose findings have been seen; by default today"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        const std::vector<std::string> points = pointsNamed(project, m_points);
        const Findings findings = check(project.record, project.surveillance,
                                        m_asOf.value_or(dayToJudge(project.record)), console.progress());
        std::vector<std::string> acknowledged;
        updateProject(m_project,
                      [&](Project& latest) { acknowledged = acknowledge(latest, findings, points, m_note); });
        console.result(
            {{"as_of", isoDate(findings.asOf)}, {"points", acknowledged}},
            acknowledged.empty()
                ? Message::tr("Those points have no new finding up to %1.").arg(isoDate(findings.asOf))
                : Message::tr("Acknowledged up to %1: %2.")
                      .arg(isoDate(findings.asOf))
                      .arg(Message::list(acknowledged)));
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::string m_points;
    std::string m_note;
    std::optional<Day> m_asOf;
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<CheckCommand>();
}

std::unique_ptr<Command> acknowledgeCommand() {
    return std::make_unique<AcknowledgeCommand>();
}

} // namespace plumbline
