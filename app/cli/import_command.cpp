#include "app/cli/commands.h"
#include "core/import/point_list.h"
#include "core/import/question.h"
#include "core/import/report_tables.h"
#include "core/project/project_file.h"

#include <nlohmann/json.hpp>

#include <ranges>
#include <set>

namespace plumbline {
namespace {

Message howToAnswer(Question::Topic topic) {
    switch (topic) {
    case Question::Topic::Encoding:
        return Message::tr("Name its encoding with --encoding, such as GB18030 or windows-1252.");
    case Question::Topic::DecimalMark:
        return Message::tr("Give the decimal mark with --decimal point or --decimal comma.");
    case Question::Topic::DateOrder:
        return Message::tr("Give the order with --date-order dmy, mdy or ymd.");
    case Question::Topic::HeaderRow:
        return Message::tr("If it has one, give its number with --header-row.");
    case Question::Topic::Level:
        return Message::tr("Choose one with --level.");
    case Question::Topic::Air:
        return Message::tr("Choose one with --air.");
    }
    return {};
}

Json importJson(const ImportReport& report) {
    const ImportFindings& findings = report.findings;
    Json json{{"added", report.added()},
              {"series", Json::array()},
              {"left_out_count", findings.omissions.total},
              {"left_out", Json::array()},
              {"conflict_count", findings.conflicts.total},
              {"conflicts", Json::array()},
              {"comments", Json::array()},
              {"warnings", translatedTexts(findings.notes)}};
    for (const SeriesOutcome& series : report.series) {
        json["series"].push_back({{"name", series.name},
                                  {"role", nameOf(series.role)},
                                  {"readings", series.readings},
                                  {"added", series.added},
                                  {"remark", translatedUtf8(series.reason)}});
    }
    for (const Omission& omission : findings.omissions.items) {
        json["left_out"].push_back({{"source", omission.source},
                                    {"cells", omission.place},
                                    {"count", omission.count},
                                    {"content", omission.content},
                                    {"reason", nameOf(omission.reason)}});
    }
    for (const Conflict& conflict : findings.conflicts.items) {
        json["conflicts"].push_back({{"series", conflict.series},
                                     {"date", isoDateTime(conflict.time)},
                                     {"kept", conflict.kept},
                                     {"dropped", conflict.dropped},
                                     {"source", conflict.source}});
    }
    for (const FoundComment& comment : findings.comments) {
        json["comments"].push_back({{"series", comment.series},
                                    {"date", comment.day ? Json(isoDate(*comment.day)) : Json()},
                                    {"text", comment.text},
                                    {"source", comment.source},
                                    {"cell", comment.place}});
    }
    return json;
}

class ImportCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Create a project from tables of readings, or append to it");
    }

    void declare(Arguments& arguments) override {
        arguments.add("FILE", m_files, Message::tr("CSV or other delimited text, .xlsx or .xls"));
        arguments.add("--into", m_project, Message::tr("The project file")).required();
        arguments.add("--level", m_level, Message::tr("The column of the reservoir level"));
        arguments.add("--air", m_air, Message::tr("The column of the air temperature"));
        arguments.add("--rain", m_rain, Message::tr("The column of the rainfall"));
        arguments.add("--tailwater", m_tailwater, Message::tr("The column of the tailwater level"));
        arguments.add("--thermometer", m_thermometers, Message::tr("Columns of thermometers, such as A,B"));
        arguments.add("--load", m_otherLoads, Message::tr("Columns of any other loads, such as A,B"));
        arguments.add("--skip", m_skipped, Message::tr("Columns to set aside, such as A,B"));
        arguments.add("--keep", m_kept,
                      Message::tr("Columns that are points, though they would be set aside"));
        arguments.add("--points", m_pointList,
                      Message::tr("A table of the points' positions, quantities and units"));
        arguments.add("--dam", m_damType, Message::tr("The type of dam"));
        arguments.add("--base-level", m_baseLevel, Message::tr("The elevation of the dam's base, in metres"));
        arguments.add("--sheet", m_options.sheets, Message::tr("Read only this sheet; may be repeated"));
        arguments.add("--date-order", m_options.dialect.dateOrder,
                      Message::tr("The order of day, month and year"));
        arguments.add("--decimal", m_options.dialect.decimalMark, Message::tr("The decimal mark"));
        arguments.add("--separator", m_options.dialect.separator,
                      Message::tr("What separates the cells of a text file"));
        arguments.add("--encoding", m_options.dialect.encoding,
                      Message::tr("The encoding of text that is not Unicode"));
        arguments.add("--header-row", m_options.headerRow, Message::tr("The row that names the columns"));
        arguments.add("--replace", m_replace,
                      Message::tr("Let new values overwrite stored ones that differ"));
        arguments.add("--events", m_events, Message::tr("Store the cells' comments as events"));
    }

    ExitStatus run(Console& console) override {
        if (m_files.empty() && !m_pointList) {
            console.fail(Message::tr("Name the files to import."));
            return ExitStatus::WrongUsage;
        }
        try {
            print(import(console), console);
        } catch (const Question& question) {
            throw Error(Message::tr("%1 %2").arg(question.message()).arg(howToAnswer(question.topic())));
        }
        return ExitStatus::Done;
    }

private:
    ImportReport import(const Console& console) const {
        const ProjectWriter writer(m_project);
        const bool creates = !m_files.empty() && projectRevision(m_project).empty();
        Project project = creates ? Project() : loadProject(m_project);
        ImportReport report;
        if (!m_files.empty()) {
            std::vector<Source> sources;
            sources.reserve(m_files.size());
            for (const std::filesystem::path& file : m_files) {
                sources.push_back({file});
            }
            const FoundData found = readSources(sources, m_options, project, console.progress());
            report = applyImport(found, planFor(found, project), project);
            for (const SeriesOutcome& series : report.series) {
                if (series.role == Role::Skip && !project.imports.roles.contains(nameKey(series.name))) {
                    report.findings.note(Message::tr("The column \"%1\" is set aside. %2.")
                                             .arg(series.name)
                                             .arg(series.reason));
                }
            }
        }
        Record& record = project.record;
        if (m_pointList) {
            const auto list = readPointList(*m_pointList, {m_options.dialect.encoding}, Progress{});
            if (const auto warning = applyPointList(list, project)) {
                report.findings.note(*warning);
            }
        }
        record.damType = m_damType.value_or(record.damType);
        record.baseLevel = m_baseLevel ? m_baseLevel : record.baseLevel;
        writer.save(project);

        if (const auto unstated = unstatedQuantities(record)) {
            report.findings.note(Message::tr("%1 State their quantities with --points.").arg(*unstated));
        }
        if (!record.load(LoadKind::Level)) {
            report.findings.note(Message::tr(
                "The project has no reservoir level yet. Name its column with --level, or import its file."));
        }
        return report;
    }

    ImportPlan planFor(const FoundData& found, const Project& project) const {
        ImportPlan plan = proposePlan(found, project);
        plan.replace = m_replace;
        plan.commentsAsEvents = m_events;
        std::vector<std::string> names;
        for (const FoundSeries& series : found.series) {
            names.push_back(series.point.name);
            names.push_back(series.heading);
        }
        std::set<std::size_t> named;
        const auto choose = [&](const std::string& name, Role role) {
            // A nightly script names the same columns every time, whichever of them the night's file has.
            const auto before = project.imports.roles.find(nameKey(name));
            if (before != project.imports.roles.end() && before->second == role &&
                std::ranges::count(names, nameKey(name), nameKey) == 0) {
                return;
            }
            const std::size_t index = seriesNamed(found, name);
            if (!named.insert(index).second && plan.series[index].role != role) {
                throw Error(Message::tr("The column \"%1\" is given two roles. Give it one.").arg(name));
            }
            plan.choose(index, role);
        };
        for (const auto& [lists, role] :
             {std::pair(m_skipped, Role::Skip), std::pair(m_kept, Role::Point),
              std::pair(m_thermometers, Role::Thermometer), std::pair(m_otherLoads, Role::Load)}) {
            for (const std::string& list : lists) {
                for (const std::string& name : splitNames(list, names)) {
                    choose(name, role);
                }
            }
        }
        for (const auto& [name, role] :
             {std::pair(m_level, Role::Level), std::pair(m_air, Role::Air), std::pair(m_rain, Role::Rain),
              std::pair(m_tailwater, Role::Tailwater)}) {
            if (name) {
                choose(*name, role);
            }
        }
        return plan;
    }

    void print(const ImportReport& report, Console& console) const {
        const ImportFindings& findings = report.findings;
        for (const Message& note : findings.notes) {
            console.warn(note);
        }
        constexpr std::size_t mostWarned = 10;
        for (const Omission& omission : findings.omissions.items | std::views::take(mostWarned)) {
            console.warn(Message::tr("Left out %1 %2 \"%3\". %4.")
                             .arg(omission.source)
                             .arg(omission.place)
                             .arg(omission.content)
                             .arg(labelOf(omission.reason)));
        }
        if (findings.omissions.items.size() > mostWarned) {
            console.warn(Message::tr("%1 cells or rows were left out in all. The result lists them.")
                             .arg(findings.omissions.total));
        }
        if (findings.conflicts.total > 0) {
            console.warn(
                (m_replace
                     ? Message::tr("Conflicts between values for the same time: %1. The result lists them.")
                     : Message::tr("Conflicts between values for the same time: %1. The earlier values stay, "
                                   "unless --replace lets new ones overwrite those stored."))
                    .arg(findings.conflicts.total));
        }
        if (!findings.comments.empty() && !m_events) {
            console.warn(
                Message::tr("Cells with comments: %1. To store the comments as events, add --events.")
                    .arg(findings.comments.size()));
        }
        std::vector<Table> tables{seriesTable(report), omissionsTable(findings), conflictsTable(findings),
                                  commentsTable(findings)};
        tables.front().notes.push_back(importSummary(report));
        std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
        console.result(importJson(report), tables);
    }

    std::vector<std::filesystem::path> m_files;
    std::filesystem::path m_project;
    ReadOptions m_options;
    std::optional<std::string> m_level;
    std::optional<std::string> m_air;
    std::optional<std::string> m_rain;
    std::optional<std::string> m_tailwater;
    std::vector<std::string> m_thermometers;
    std::vector<std::string> m_otherLoads;
    std::vector<std::string> m_skipped;
    std::vector<std::string> m_kept;
    std::optional<std::filesystem::path> m_pointList;
    std::optional<DamType> m_damType;
    std::optional<double> m_baseLevel;
    bool m_replace = false;
    bool m_events = false;
};

} // namespace

std::unique_ptr<Command> importCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace plumbline
