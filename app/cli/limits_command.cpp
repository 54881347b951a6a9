#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/project/project_file.h"
#include "core/project/watch_edits.h"
#include "core/tables/watch_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

Json limitsJson(const Surveillance& surveillance, const std::vector<std::string>& points) {
    const auto ifAny = [](std::optional<double> limit) { return limit ? Json(*limit) : Json(); };
    Json list = Json::array();
    for (const std::string& point : points) {
        const Limits limits = surveillance.limitsOf(point);
        for (int grade = 1; grade <= gravestGrade; ++grade) {
            if (const Bounds& bounds = limits.grades[grade - 1]; !bounds.empty()) {
                list.push_back({{"point", point},
                                {"grade", grade},
                                {"lower", ifAny(bounds.lower)},
                                {"upper", ifAny(bounds.upper)},
                                {"rate", ifAny(bounds.rate)}});
            }
        }
    }
    return list;
}

class LimitsCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Set, propose or list the points' warning indices");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--point", m_points, Message::tr("The points, separated by commas, or all"));
        arguments.add("--upper", m_given.upper, Message::tr("The highest reading allowed"));
        arguments.add("--lower", m_given.lower, Message::tr("The lowest reading allowed"));
        arguments.add("--rate", m_given.rate, Message::tr("The largest change in a day, either way"));
        arguments.add("--grade", m_grade,
                      Message::tr("From 1, the mildest and the default, to 3, the gravest"));
        arguments.add("--propose", m_method,
                      Message::tr("Derive every grade, or the one given, from the past readings"));
        arguments.addDate("--until", m_until,
                          Message::tr("The last day of those readings; by default today"));
        arguments.add("--clear", m_clear, Message::tr("Remove every grade, or the one given"));
        arguments.add("--dry-run", m_dryRun, Message::tr("Print the result and store nothing"));
    }

    ExitStatus run(Console& console) override {
        const bool changes = m_method || m_clear || !m_given.empty();
        if (changes && !m_points) {
            console.fail(Message::tr("Name the points with --point, or give --point all."));
            return ExitStatus::WrongUsage;
        }
        if (m_grade && (*m_grade < 1 || *m_grade > gravestGrade)) {
            console.fail(Message::tr("There is no grade %1. Choose 1, 2 or 3.").arg(*m_grade));
            return ExitStatus::WrongUsage;
        }
        Project result;
        std::vector<Message> notes;
        if (changes && !m_dryRun) {
            updateProject(m_project, [&](Project& project) {
                notes = change(project);
                result = project;
            });
        } else {
            result = loadProject(m_project);
            notes = change(result);
        }
        const std::vector<std::string> points = pointsNamed(result, m_points.value_or("all"));
        Table table = limitsTable(result.surveillance, result.record, points);
        table.notes.insert(table.notes.end(), notes.begin(), notes.end());
        console.result(
            {{"limits", limitsJson(result.surveillance, points)}, {"notes", translatedTexts(notes)}},
            {table});
        return ExitStatus::Done;
    }

private:
    /// Returns the notes of a proposal.
    std::vector<Message> change(Project& project) const {
        const std::vector<std::string> points = pointsNamed(project, m_points.value_or("all"));
        const ProposedLimits proposed =
            m_method ? proposeLimits(project, points, *m_method, m_grade, m_until.value_or(today()))
                     : ProposedLimits();
        for (const std::string& point : points) {
            Limits limits = m_clear && !m_grade ? Limits() : project.surveillance.limitsOf(point);
            if (m_clear) {
                limits.ofGrade(m_grade.value_or(1)) = {};
            }
            if (proposed.limits.contains(point)) {
                limits.grades = proposed.limits.at(point);
            }
            for (const auto bound : {&Bounds::lower, &Bounds::upper, &Bounds::rate}) {
                if (m_given.*bound) {
                    limits.ofGrade(m_grade.value_or(1)).*bound = m_given.*bound;
                }
            }
            setLimits(project, point, limits.grades);
        }
        return proposed.notes;
    }

    std::filesystem::path m_project;
    std::optional<std::string> m_points;
    Bounds m_given;
    std::optional<int> m_grade;
    std::optional<LimitMethod> m_method;
    std::optional<Day> m_until;
    bool m_clear = false;
    bool m_dryRun = false;
};

} // namespace

std::unique_ptr<Command> limitsCommand() {
    return std::make_unique<LimitsCommand>();
}

} // namespace plumbline
