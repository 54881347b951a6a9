#include "app/cli/commands.h"
#include "core/project/project_file.h"
#include "core/study/characteristic_values.h"
#include "core/tables/model_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {

namespace {

Json componentsJson(const Components& components) {
    Json json{{"from", isoDate(components.year.first)}, {"to", isoDate(components.year.last)}};
    for (const Components::Part& part : components.parts) {
        json[nameOf(part.kind)] = {{"amplitude", part.amplitude}, {"share", part.share}};
    }
    const std::optional<TimeEffect>& effect = components.timeEffect;
    json["time_effect"] = effect ? Json{{"trend", nameOf(effect->trend)},
                                        {"rate", effect->rate},
                                        {"margin", effect->margin},
                                        {"earlier_rate", effect->earlierRate}}
                                 : Json();
    return json;
}

Json explanationJson(const Explanation& explanation) {
    const Equation equation = explanation.equation.value_or(Equation{});
    const Regression& fit = equation.statistics;
    Json terms = Json::array();
    for (Index i = 0; i < fit.coefficients.size(); ++i) {
        terms.push_back({{"factor", i == 0 ? "1" : equation.factors[i - 1].name},
                         {"coefficient", fit.coefficients[i]},
                         {"standard_error", fit.standardErrors[i]}});
    }
    Json json{{"point", explanation.point},
              {"terms", terms},
              {"r", fit.r},
              {"s", fit.s},
              {"f", fit.f},
              {"components", explanation.components ? componentsJson(*explanation.components) : Json()}};
    if (explanation.equation) {
        json.update({{"equation", equationText(equation)},
                     {"n", fit.readings},
                     {"autocorrelation", fit.autocorrelation},
                     {"from", isoDate(equation.calibration.first)},
                     {"to", isoDate(equation.calibration.last)},
                     {"day_one", isoDate(equation.origin)},
                     {"base_level", equation.baseLevel.value_or(missing)}});
    }
    return json;
}

class ExplainCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Show a run's equations and components"); }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--run", m_run, Message::tr("The run's id")).required();
        arguments.add("--year", m_year,
                      Message::tr("The year of the components; by default the last 365 days"));
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        if (m_year) {
            requireReadingsIn(project.record, *m_year);
        }
        const std::vector<Explanation> all =
            explain(*project.run(m_run).run, project.record,
                    m_year ? daysOfYear(*m_year) : std::optional<DayRange>(), console.progress());
        Json points = Json::array();
        std::vector<Table> tables;
        for (const Explanation& explanation : all) {
            points.push_back(explanationJson(explanation));
            if (explanation.equation) {
                tables.push_back(coefficientsTable(explanation, project.record));
            }
        }
        if (Table components = componentsTable(all, project.record); !components.rows.empty()) {
            tables.push_back(std::move(components));
        }
        if (tables.empty()) {
            console.warn(nothingToExplain());
        }
        console.result({{"points", points}}, tables);
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::string m_run;
    std::optional<int> m_year;
};

} // namespace

std::unique_ptr<Command> explainCommand() {
    return std::make_unique<ExplainCommand>();
}

} // namespace plumbline
