#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/project/project_file.h"
#include "core/tables/care_tables.h"
#include "core/tables/hdf5_export.h"
#include "core/tables/readings_export.h"
#include "core/tables/run_tables.h"
#include "core/tables/table_export.h"
#include "core/tables/watch_tables.h"
#include "core/tables/year_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

enum class Exported { Readings, Predictions, Watch, Hdf5, Log, Yearbook };

EnumNames<Exported> namesOf(Exported /*tag*/) {
    return {{Exported::Readings, "readings"}, {Exported::Predictions, "predictions"},
            {Exported::Watch, "watch"},       {Exported::Hdf5, "hdf5"},
            {Exported::Log, "log"},           {Exported::Yearbook, "yearbook"}};
}

class ExportCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Export the readings, a run's predictions or a year's tables");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("WHAT", m_what, Message::tr("What to export")).required();
        arguments.add("--run", m_run, Message::tr("The run whose predictions to export"));
        arguments.add("--year", m_year, Message::tr("The calendar year; by default the last whole one"));
        arguments.add("--out", m_out, Message::tr("The file to write, for what is not CSV"));
    }

    ExitStatus run(Console& console) override {
        if (m_what == Exported::Readings) {
            writeReadings(loadProject(m_project).record, console.out());
            return ExitStatus::Done;
        }
        if (m_what == Exported::Watch) {
            const Project project = loadProject(m_project);
            console.out() << delimitedText(watchedReadingsTable(project.surveillance, project.record),
                                           &Message::english);
            return ExitStatus::Done;
        }
        if (m_what == Exported::Log) {
            console.out() << delimitedText(logTable(loadProject(m_project)), translatedUtf8);
            return ExitStatus::Done;
        }
        if (m_what == Exported::Hdf5 || m_what == Exported::Yearbook) {
            return writeFile(console);
        }
        if (!m_run) {
            console.fail(Message::tr("Name a run with --run. \"plumbline-cli runs\" lists them."));
            return ExitStatus::WrongUsage;
        }
        const Project project = loadProject(m_project);
        const Run& run = *project.run(*m_run).run;
        if (run.request.protocol == Protocol::Published) {
            console.warn(publishedCaveat());
        }
        console.out() << delimitedText(predictionsTable(run), &Message::english);
        return ExitStatus::Done;
    }

private:
    ExitStatus writeFile(Console& console) const {
        if (!m_out) {
            console.fail(Message::tr("Name the file with --out."));
            return ExitStatus::WrongUsage;
        }
        const Record record = loadProject(m_project).record;
        if (m_what == Exported::Hdf5) {
            exportHdf5(record, *m_out);
        } else {
            exportWorkbook(yearbookTables(record, m_year ? *m_year : lastWholeYear(record)), *m_out,
                           translatedUtf8);
        }
        console.result({{"file", pathText(*m_out)}}, Message::tr("Wrote %1.").arg(pathText(*m_out)));
        return ExitStatus::Done;
    }

    std::filesystem::path m_project;
    Exported m_what = Exported::Predictions;
    std::optional<std::string> m_run;
    std::optional<int> m_year;
    std::optional<std::filesystem::path> m_out;
};

} // namespace

std::unique_ptr<Command> exportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace plumbline
