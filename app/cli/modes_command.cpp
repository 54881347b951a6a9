#include "app/cli/commands.h"
#include "core/project/project_file.h"
#include "core/study/survey/zone_members.h"
#include "core/tables/survey_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

Json surveyJson(const ModeSurvey& survey) {
    const auto partJson = [&](const SurveyedMode& part) {
        return Json{
            {"period", part.period}, {"share", part.share}, {"values", survey.seriesOf(part, 0).values}};
    };
    Json json{{"point", survey.points.front()},
              {"neighbours", std::vector(survey.points.begin() + 1, survey.points.end())},
              {"method", nameOf(survey.options.method)}};
    for (const Day day : survey.seriesOf(survey.readings, 0).days) {
        json["dates"].push_back(isoDate(day));
    }
    for (int mode = 0; mode < survey.modeCount(); ++mode) {
        json["modes"].push_back(partJson(survey.parts[mode]));
    }
    json["remainder"] = partJson(survey.parts.back());
    return json;
}

class ModesCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Split a point and its zone into modes"); }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--target", m_target, Message::tr("The point to decompose")).required();
        arguments.add("--method", m_options.method, Message::tr("The decomposition; smvmd by default"));
        arguments.add("--count", m_options.count,
                      Message::tr("The most modes; %1 by default").arg(m_options.count));
        arguments.add("--alpha", m_options.alpha,
                      Message::tr("SMVMD's penalty on bandwidth; %1 by default").arg(m_options.alpha));
        arguments.add("--alone", m_alone, Message::tr("Leave out the other points of the zone"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        const Record& record = project.record;
        const Point& target = record.point(m_target);
        std::vector<std::string> neighbours;
        if (!m_alone) {
            const Progress part = console.progress().part(0.8);
            neighbours = zoneMates(
                record, zonesOrFound(record, project.zoning, target.family(), console.seed(), part), target);
        }
        const ModeSurvey survey =
            surveyModes(record, target, neighbours, m_options, console.progress().part(0.2));
        for (const Message& note : survey.notes) {
            console.warn(note);
        }
        console.result(surveyJson(survey), {modesTable(survey)});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::string m_target;
    ModeOptions m_options{Decomposition::Smvmd};
    bool m_alone = false;
};

} // namespace

std::unique_ptr<Command> modesCommand() {
    return std::make_unique<ModesCommand>();
}

} // namespace plumbline
