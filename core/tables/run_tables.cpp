#include "core/tables/run_tables.h"

#include "core/models/registry.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// A table whose rows start with a name and go on with scoreCells().
Table scoresTable(const Run& run, Message title, Message firstHeading) {
    Table table{std::move(title),
                {std::move(firstHeading), Message::tr("Readings"), Message::tr("RMSE"), Message::tr("MAE"),
                 Message::tr("Bias"), Message::tr("Unit"), Message::tr("R²"), Message::tr("MAPE (%)"),
                 Message::tr("In band (%)")}};
    if (run.request.protocol == Protocol::Published) {
        table.notes.push_back(publishedCaveat());
    }
    return table;
}

Table::Row scoreCells(Table::Cell name, const Scores& scores, const std::string& unit, double covered) {
    return {std::move(name),
            Table::count(scores.n),
            figureOrDash(scores.rmse, 4),
            figureOrDash(scores.mae, 4),
            figureOrDash(scores.bias, 4),
            unit,
            figureOrDash(scores.r2, 4),
            figureOrDash(scores.mape, 2),
            figureOrDash(100 * covered, 1)};
}

void addGuardShares(Table& table, std::span<const PointResult> results) {
    for (const PointResult& result : results) {
        if (const Message note = guardShareNote(result); !note.empty()) {
            table.notes.push_back(note);
        }
    }
}

} // namespace

Message guardShareNote(const PointResult& result) {
    if (!result.guardShare) {
        return {};
    }
    return Message::tr("At %1 the guard's ridge gives %2% of the test prediction's variance, and the "
                       "regressor %3%. The ridge's part alone has an RMSE of %4.")
        .arg(result.point)
        .arg(100 * result.guardShare->ridge, 1)
        .arg(100 * (1 - result.guardShare->ridge), 1)
        .arg(result.guardShare->ridgeRmse);
}

Table::Cell figureOrDash(double value, int decimals) {
    return std::isnan(value) ? Table::Cell(std::string("–")) : Table::Number{value, decimals};
}

Table testScoresTable(const StoredRun& stored, const Record& record) {
    const Run& run = *stored.run;
    const Message title = Message::tr("Run %1 (%2), tested from %3 to %4")
                              .arg(stored.id)
                              .arg(stored.name)
                              .arg(isoDate(run.periods.test.first))
                              .arg(isoDate(run.periods.test.last));
    const bool oneDate = run.hasOneTestDate();
    Table table = scoresTable(
        run,
        oneDate
            ? title
            : Message::tr("Run %1 (%2), tested on each point's last fifth").arg(stored.id).arg(stored.name),
        Message::tr("Point"));
    if (!oneDate) {
        table.headings.push_back(Message::tr("Test from"));
    }
    for (const PointResult& result : run.points) {
        const Point* point = record.findPoint(result.point);
        table.rows.push_back(
            scoreCells(result.point, result.test, point ? point->unit : "", result.testCoverage));
        if (!oneDate) {
            table.rows.back().push_back(Table::date(run.periodsOf(result.point).test.first));
        }
    }
    addGuardShares(table, run.points);
    if (record.simulated) {
        table.notes.push_back(Message::tr("The readings are simulated."));
    }
    return table;
}

Table periodScoresTable(const Run& run, const Point& point) {
    Table table = scoresTable(run, Message::tr("Scores of %1").arg(point.name), Message::tr("Period"));
    if (const PointResult* result = run.resultOf(point.name)) {
        table.rows = {scoreCells(labelOf(Period::Train), result->train, point.unit, missing),
                      scoreCells(labelOf(Period::Validation), result->validation, point.unit, missing),
                      scoreCells(labelOf(Period::Test), result->test, point.unit, result->testCoverage)};
        addGuardShares(table, {result, 1});
    }
    return table;
}

Table modelsTable(const Run& run, std::string_view point) {
    Table table{Message::tr("Models of %1").arg(std::string(point)), {Message::tr("Setting")}};
    const GroupFit* group = run.groupOf(point);
    if (!group) {
        return table;
    }
    std::size_t mostFactors = 0;
    for (const ModeFit& mode : group->modes) {
        table.headings.push_back(group->modes.size() > 1
                                     ? group->inputs.modes.modeName(table.headings.size() - 1)
                                     : Message::tr("Value"));
        mostFactors = std::max(mostFactors, mode.factors.size());
    }
    for (const Parameter& parameter : regressorNamed(run.request.recipe.regressor).make({})->parameters()) {
        const bool tuned = std::ranges::contains(group->modes.front().tuned, parameter.key);
        Table::Row row{tuned ? Message::tr("%1 (tuned)").arg(parameter.label) : parameter.label};
        for (const ModeFit& mode : group->modes) {
            const auto value = mode.parameters.find(parameter.key);
            const Message form = std::ranges::contains(mode.atEdge, parameter.key) ? Message::tr("%1 (edge)")
                                                                                   : Message::tr("%1");
            row.emplace_back(value == mode.parameters.end() ? Message{} : form.arg(value->second));
        }
        table.rows.push_back(std::move(row));
    }
    for (std::size_t rank = 0; rank < mostFactors; ++rank) {
        Table::Row& row = table.rows.emplace_back(Table::Row{Message::tr("Factor %1").arg(rank + 1)});
        for (const ModeFit& mode : group->modes) {
            row.emplace_back(rank < mode.factors.size() ? mode.factors[rank].name : "");
        }
    }
    return table;
}

Table predictionsTable(const Run& run) {
    Table table;
    for (const char* heading : {"date", "point", "period", "measured", "predicted", "lower", "upper"}) {
        table.headings.push_back(Message::verbatim(heading));
    }
    for (const PointResult& result : run.points) {
        const Predictions all = result.predictions();
        const Periods& periods = run.periodsOf(result.point);
        for (Index i = 0; i < std::ssize(all.days); ++i) {
            table.rows.push_back({Table::date(all.days[i]), result.point,
                                  nameOf(periods.containing(all.days[i])), Table::Number{all.measured[i]},
                                  Table::Number{all.predicted[i]}, Table::Number{all.lower[i]},
                                  Table::Number{all.upper[i]}});
        }
    }
    return table;
}

Message describeTargets(const std::vector<std::string>& targets) {
    constexpr std::size_t mostListed = 3;
    return targets.size() <= mostListed ? Message::list(targets)
                                        : Message::tr("%1 points").arg(targets.size());
}

} // namespace plumbline
