#include "app/cli/commands.h"
#include "core/project/project_file.h"
#include "core/tables/year_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {

namespace {

Json extremesJson(const CharacteristicValues& values) {
    const Extremes year = values.year.value_or(Extremes{});
    const Extremes earlier = values.earlier.value_or(Extremes{});
    const auto dateOf = [](const Extreme& extreme) {
        return std::isnan(extreme.value) ? Json() : Json(isoDate(extreme.day));
    };
    return {{"point", values.series},
            {"max", year.highest.value},
            {"max_date", dateOf(year.highest)},
            {"min", year.lowest.value},
            {"min_date", dateOf(year.lowest)},
            {"range", year.range()},
            {"mean", year.mean},
            {"earlier_max", earlier.highest.value},
            {"earlier_max_date", dateOf(earlier.highest)},
            {"earlier_min", earlier.lowest.value},
            {"earlier_min_date", dateOf(earlier.lowest)},
            {"record", values.isRecord()},
            {"days_read", values.daysRead()},
            {"completeness", values.completeness()}};
}

class ExtremesCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("List a year's characteristic values, and its new records");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--year", m_year, Message::tr("The calendar year; by default the last whole one"));
    }

    ExitStatus run(Console& console) override {
        const Record record = loadProject(m_project).record;
        const int year = m_year ? *m_year : lastWholeYear(record);
        const std::vector<CharacteristicValues> all =
            characteristicValuesOf(record, record.seriesNames(), year);
        Json json{{"year", year}, {"points", Json::array()}, {"loads", Json::array()}};
        for (const CharacteristicValues& values : all) {
            json[record.findPoint(values.series) ? "points" : "loads"].push_back(extremesJson(values));
        }
        console.result(json, {characteristicTable(all, record, year, Detail::ForPaper)});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::optional<int> m_year;
};

} // namespace

std::unique_ptr<Command> extremesCommand() {
    return std::make_unique<ExtremesCommand>();
}

} // namespace plumbline
