#include "app/cli/commands.h"
#include "core/import/point_list.h"
#include "core/import/question.h"
#include "core/import/report_tables.h"
#include "core/project/capacity.h"
#include "core/project/project_file.h"

#include <nlohmann/json.hpp>

#include <ranges>
#include <set>

namespace plumbline {
namespace {

Message howToAnswer(Question::Topic topic) {
    using enum Question::Topic;
    switch (topic) {
    case Encoding:
        return Message::tr("Name its encoding with --encoding, such as GB18030, windows-1252 or UTF-16LE.");
    case Separator:
        return Message::tr("If its cells were split wrongly, give --separator or --header-row.");
    case DecimalMark:
        return Message::tr("Give the decimal mark with --decimal point or --decimal comma.");
    case DateOrder:
        return Message::tr("Give the order with --date-order dmy, mdy or ymd.");
    case Layout:
        return Message::tr("Say which with --dates-run down or --dates-run across.");
    case HeaderRow:
        return Message::tr("If it has one, give its number with --header-row.");
    case Rows:
        return Message::tr("Say which with --row N=ignored, --row N=title or --row N=names.");
    case Tables:
        return Message::tr("Name a column of points with --name-column, or mark each row that names one with "
                           "--row N=title. If they are one instrument, give --keep.");
    case Dates:
        return Message::tr("Name the column of dates with --date, and give their form with --date-format.");
    case Times:
        return Message::tr("Name the column of times with --time, or give its form with --column NAME=hhmm "
                           "or --column NAME=hour.");
    case Numbered:
        return Message::tr(
            "Say which for that column, with --column LETTER=values, day-values or time-values.");
    case Names:
        return Message::tr("Name a column of points with --name-column or of times with --time. Otherwise "
                           "give --column NAME=ignored, --column NAME=values or --keep.");
    case Namesakes:
        return Message::tr("Give --same-names join for one series, or --same-names split for several.");
    case Role:
        return Message::tr("Give the column its role with --keep, --skip, --level or their like. If a series "
                           "has a new name, use edit rename first.");
    case Unit:
        return Message::tr("Convert the readings, or leave that column out with --column NAME=ignored.");
    case Level:
        return Message::tr("Choose one with --level, or take them as points with --keep.");
    case Air:
        return Message::tr("Choose one with --air, or take them as points with --keep.");
    }
    return {};
}

/// Splits "NAME=USE" at its last equals sign.
std::pair<std::string, std::string> splitChoice(const std::string& text) {
    const std::size_t sign = text.rfind('=');
    if (sign == std::string::npos) {
        throw Error(Message::tr("\"%1\" has no equals sign. Write it as in B=ignored or 3=units.").arg(text));
    }
    return {text.substr(0, sign), text.substr(sign + 1)};
}

/// The options that say how a sheet is to be read.
void declareMapping(Arguments& arguments, MappingChoices& choices) {
    const auto add = [&](const char* name, const char* placeholder, Message help,
                         std::function<void(const std::string&)> take) {
        static std::vector<std::string> unused;
        Argument& argument = arguments.add(name, unused, std::move(help));
        argument.placeholder = placeholder;
        argument.take = std::move(take);
    };
    const auto addColumn = [&](const char* name, ColumnUse use, Message help) {
        add(name, "COLUMN", std::move(help),
            [&choices, use](const std::string& column) { choices.columns.push_back({column, use, true}); });
    };
    arguments.add("--header-row", choices.headerRow, Message::tr("The row that names the columns"));
    addColumn("--date", ColumnUse::Date, Message::tr("The column of dates, by its heading or its letter"));
    addColumn("--time", ColumnUse::Time, Message::tr("The column of times of day"));
    arguments.add("--date-format", choices.dateFormat,
                  Message::tr("A pattern such as dd/MM/yyyy HH:mm, or excel, unix or matlab"));
    addColumn("--name-column", ColumnUse::Name, Message::tr("The column that names each row's point"));
    addColumn("--value-column", ColumnUse::Values, Message::tr("The column that holds each row's reading"));
    add("--missing", "A,B", Message::tr("Further codes for no reading"), [&](const std::string& list) {
        std::ranges::copy(splitNames(list), std::back_inserter(choices.missing));
    });
    add("--dates-run", "down|across", Message::tr("Whether the dates run down a column or along a row"),
        [&](const std::string& way) {
            if (way != "down" && way != "across") {
                throw unknownChoice(way, {"down", "across"});
            }
            choices.across = way == "across";
        });
    add("--column", "COLUMN=USE", Message::tr("What a column holds, such as B=hour"),
        [&](const std::string& text) {
            const auto [column, use] = splitChoice(text);
            choices.columns.push_back({column, parseEnum<ColumnUse>(use)});
        });
    add("--row", "N=USE", Message::tr("What a row holds, such as 3=units"), [&](const std::string& text) {
        const auto [row, use] = splitChoice(text);
        const double number = std::clamp(typedNumber(row), 0.0, static_cast<double>(capacity::rows));
        choices.rows[static_cast<int>(number) - 1] =
            use == "readings" ? std::nullopt : std::optional(parseEnum<RowUse>(use));
    });
}

Json importJson(const ImportReport& report) {
    const ImportFindings& findings = report.findings;
    Json json{{"added", report.added()},
              {"series", Json::array()},
              {"left_out_count", findings.omissions.total},
              {"left_out", Json::array()},
              {"left_out_before", findings.listedBefore},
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

bool isUnread(const FoundData& found, const std::string& heading) {
    return std::ranges::any_of(found.sheets, [key = nameKey(heading)](const SheetSummary& sheet) {
        return std::ranges::contains(sheet.mapping.columns, key,
                                     [](const ColumnMapping& column) { return nameKey(column.heading); });
    });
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
        declareMapping(arguments, m_options.choices);
        arguments.add("--same-names", m_options.namesakes,
                      Message::tr("Whether columns of one name in several tables are one series"));
        arguments.add("--replace", m_replace,
                      Message::tr("Let new values overwrite stored ones that differ"));
        arguments.add("--events", m_events, Message::tr("Store the cells' comments as events"));
        arguments.add("--dry-run", m_dryRun, Message::tr("Print the result and store nothing"));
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
        std::optional<ProjectWriter> writer;
        if (!m_dryRun) {
            writer.emplace(m_project);
        }
        const bool creates = !m_files.empty() && projectRevision(m_project).empty();
        Project project = creates ? Project() : loadProject(m_project);
        const std::size_t pointsBefore = project.record.points.size();
        ImportReport report;
        if (!m_files.empty()) {
            std::vector<Source> sources;
            sources.reserve(m_files.size());
            for (const std::filesystem::path& file : m_files) {
                sources.push_back({file});
            }
            const FoundData found = readSources(sources, m_options, project, console.progress());
            const ImportPlan plan = planFor(found, project);
            report = applyImport(found, plan, project);
            for (const SeriesOutcome& series : report.series) {
                if (series.role == Role::Skip && series.isNews &&
                    !plan.series[&series - report.series.data()].chosen) {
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
        record.damType = m_damType.value_or(creates ? DamType::Unstated : record.damType);
        record.baseLevel = m_baseLevel ? m_baseLevel : record.baseLevel;
        if (writer) {
            writer->save(project);
        } else {
            report.findings.note(Message::tr("This was a dry run, and nothing was stored."));
        }

        if (const auto warning = undescribedPoints(record);
            warning && (m_pointList || record.points.size() > pointsBefore)) {
            report.findings.note(Message::tr("%1 Describe them with --points.").arg(*warning));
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
        const auto choose = [&](const std::string& given, Role role) {
            const auto former = project.formerNames.find(nameKey(given));
            const bool isFormer = former != project.formerNames.end();
            const std::string name = isFormer ? former->second.value_or(given) : given;
            // A nightly script names the same columns every time, whichever of them the night's file has.
            const auto before = project.imports.roles.find(nameKey(name));
            const bool asBefore = before != project.imports.roles.end() && before->second == role;
            if (findSeries(found, name) ? asBefore && isFormer && !former->second
                                        : asBefore || (role == Role::Skip && isUnread(found, name))) {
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
    bool m_dryRun = false;
};

} // namespace

std::unique_ptr<Command> importCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace plumbline
