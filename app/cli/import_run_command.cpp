#include "app/cli/commands.h"
#include "app/cli/run_json.h"
#include "core/base/files.h"
#include "core/import/foreign_predictions.h"
#include "core/project/project_file.h"
#include "core/project/study_edits.h"
#include "core/tables/run_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

class ImportRunCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Store another tool's predictions as a run to compare");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("FILE", m_file, Message::tr("A table of dates, with a column named after each point"))
            .required();
        arguments.add("--name", m_options.name, Message::tr("The run's name; by default the file's"));
        arguments.add("--point", m_point, Message::tr("The point of a column that is named \"predicted\""));
        arguments.add("--task", m_options.task,
                      Message::tr("What the tool read; by default the loads alone"));
        arguments.add("--protocol", m_options.protocol,
                      Message::tr("published, if the tool saw the test period"));
        arguments.addDate("--test-from", m_options.testFrom,
                          Message::tr("The first day after the tool's calibration; by default by the column "
                                      "period, or else the file's first"));
        arguments.add("--date-order", m_reading.dialect.dateOrder,
                      Message::tr("The order of dates such as 03/04/2020"));
        arguments.add("--decimal", m_reading.dialect.decimalMark,
                      Message::tr("The decimal mark of numbers such as 1,234"));
    }

    ExitStatus run(Console& console) override {
        const Record record = loadProject(m_project).record;
        if (m_options.name.empty()) {
            m_options.name = pathText(m_file.stem());
        }
        const std::string point = m_point.empty() ? m_point : record.point(m_point).name;
        const Shared run(importedRun(
            record, readForeignPredictions({m_file}, m_reading, record, point, console.progress()),
            m_options));
        StoredRun stored;
        updateProject(m_project, [&](Project& latest) { stored = storeRun(latest, run, m_options.name); });
        for (const Message& note : run->notes) {
            console.warn(note);
        }
        console.result(runJson(stored), {testScoresTable(stored, record)});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_file;
    std::string m_point;
    ImportedRunOptions m_options;
    ReadOptions m_reading;
};

} // namespace

std::unique_ptr<Command> importRunCommand() {
    return std::make_unique<ImportRunCommand>();
}

} // namespace plumbline
