#include "core/tables/comparison_tables.h"

#include "core/study/ablations.h"
#include "core/study/recipe_fields.h"
#include "core/tables/run_tables.h"

#include <algorithm>
#include <set>

namespace plumbline {
namespace {

std::string unitOfPoint(const Record& record, const std::string& name) {
    const Point* point = record.findPoint(name);
    return point ? point->unit : std::string();
}

Message titleAt(const Message& title, const Comparison& comparison, const Record& record) {
    const std::string unit = unitOfPoint(record, comparison.point);
    const Message named = title.arg(comparison.point);
    return unit.empty() ? named : Message::tr("%1 (errors in %2)").arg(named).arg(unit);
}

void addCaveats(Table& table, const Comparison& comparison) {
    table.notes.insert(table.notes.begin(), comparison.notes.begin(), comparison.notes.end());
    if (comparison.runs.front().contest() != comparison.runs.back().contest()) {
        table.notes.push_back(Message::tr("The runs see different inputs, so there is no overall winner."));
    }
    if (comparison.hasPublishedRun()) {
        table.notes.push_back(publishedCaveat());
    }
}

std::vector<RecipeField> fieldsOfRun(const Run& run) {
    std::vector<RecipeField> fields = fieldsOf(run.request.recipe);
    fields.insert(
        fields.end(),
        {{"protocol", Message::tr("Protocol"), labelOf(run.request.protocol)},
         {"effort", Message::tr("Effort"), labelOf(run.request.effort)},
         {"seed", Message::tr("Seed"), Message::verbatim(std::to_string(run.request.seed.value))},
         {"train-from", Message::tr("Calibration from"), Message::verbatim(isoDate(run.periods.train.first))},
         {"calibration-to", Message::tr("Calibration to"),
          Message::verbatim(isoDate(run.periods.validation.last))}});
    return fields;
}

/// `missing` for a run that does not test the point, and for all if they share no reading.
Eigen::RowVectorXd rmseOfEach(const std::vector<StoredRun>& runs, const std::string& point) {
    try {
        const Comparison comparison = compareRuns(runs, point);
        return Eigen::RowVectorXd::NullaryExpr(std::ssize(runs), [&](Index i) {
            const ComparedRun* run = comparison.find(runs[i].id);
            return run ? run->scores.rmse : missing;
        });
    } catch (const Error&) {
        return Eigen::RowVectorXd::Constant(std::ssize(runs), missing);
    }
}

} // namespace

Message briefContest(Contest contest) {
    const Message inputs = contest.task == Task::Loads        ? Message::tr("Loads")
                           : contest.task == Task::CrossCheck ? Message::tr("Neighbours")
                                                              : Message::tr("Own past");
    return contest.protocol == Protocol::Causal ? inputs : Message::tr("%1, as published").arg(inputs);
}

Table comparisonTable(const Comparison& comparison, const Record& record, const ComparedRun* reference) {
    Table table{titleAt(Message::tr("Test scores at %1"), comparison, record),
                {Message::tr("Run"), Message::tr("Inputs"), Message::tr("RMSE"), Message::tr("MAE"),
                 Message::tr("Bias"), Message::tr("R²"), Message::tr("Gain (%)"), Message::tr("Over"),
                 Message::tr("In band (%)"), Message::tr("MAPE (%)"), Message::tr("Time (s)")}};
    std::vector<std::string> poorlyCovered;
    for (const ComparedRun& run : comparison.runs) {
        const ComparedRun& against = reference ? *reference : comparison.referenceFor(run);
        const bool isReference = &against == &run;
        table.rows.push_back({run.label(), briefContest(run.contest()), figureOrDash(run.scores.rmse, 4),
                              figureOrDash(run.scores.mae, 4), figureOrDash(run.scores.bias, 4),
                              figureOrDash(run.scores.r2, 4),
                              isReference ? Table::Cell() : figureOrDash(100 * improvement(run, against), 1),
                              isReference ? Table::Cell() : against.stored.id,
                              figureOrDash(100 * run.coverage, 1), figureOrDash(run.scores.mape, 2),
                              Table::Number{run.stored.run->work.seconds, 1}});
        if (run.coverage < poorCoverage) {
            poorlyCovered.push_back(run.stored.id);
        }
    }
    addCaveats(table, comparison);
    if (!poorlyCovered.empty()) {
        table.notes.push_back(Message::tr("Warning: the 95% band covers under %1% of the readings in %2.")
                                  .arg(100 * poorCoverage, 0)
                                  .arg(Message::list(poorlyCovered)));
    }
    return table;
}

Table briefComparisonTable(const Comparison& comparison, const Record& record, const ComparedRun* reference) {
    Table table{titleAt(Message::tr("%1"), comparison, record),
                {Message::tr("Run"), Message::tr("RMSE"), Message::tr("R²"), Message::tr("Gain (%)")}};
    for (const ComparedRun& run : comparison.runs) {
        const ComparedRun& against = reference ? *reference : comparison.referenceFor(run);
        table.rows.push_back(
            {run.label(), figureOrDash(run.scores.rmse, 4), figureOrDash(run.scores.r2, 4),
             &against == &run ? Table::Cell() : figureOrDash(100 * improvement(run, against), 1)});
    }
    addCaveats(table, comparison);
    return table;
}

Table testsTable(const Comparison& comparison, const ComparedRun* reference) {
    Table table{Message::tr("Diebold-Mariano tests at %1").arg(comparison.point),
                {Message::tr("Run"), Message::tr("Against"), Message::tr("Statistic"), Message::tr("p"),
                 Message::tr("Finding"), Message::tr("Classical statistic"), Message::tr("Classical p")}};
    for (const ComparedRun& run : comparison.runs) {
        const ComparedRun& against = reference ? *reference : comparison.referenceFor(run);
        if (&against == &run) {
            continue;
        }
        const auto [n, robust, classical] = testDifference(run, against);
        const Message finding = n < fewestComparedReadings      ? Message::tr("Too few readings")
                                : robust.p >= significanceLevel ? Message::tr("Could be chance")
                                : robust.statistic > 0          ? Message::tr("Smaller errors")
                                                                : Message::tr("Larger errors");
        table.rows.push_back({run.label(), against.label(), figureOrDash(robust.statistic, 2),
                              figureOrDash(robust.p, 4), finding, figureOrDash(classical.statistic, 2),
                              figureOrDash(classical.p, 4)});
    }
    addCaveats(table, comparison);
    table.notes.push_back(
        Message::tr("The classical test takes the residuals to be independent, and so finds "
                    "too many differences."));
    return table;
}

Table taylorTable(const Comparison& comparison, const Record& record) {
    Table table{
        titleAt(Message::tr("Taylor statistics at %1"), comparison, record),
        {Message::tr("Run"), Message::tr("Standard deviation"), Message::tr("Correlation"),
         Message::tr("Centred RMSE"), Message::tr("Bias")},
        {{Message::tr("Measured"), figureOrDash(comparison.runs.front().taylor.measuredDeviation, 4)}}};
    table.rows.front().resize(table.headings.size());
    for (const ComparedRun& run : comparison.runs) {
        table.rows.push_back({run.label(), figureOrDash(run.taylor.predictedDeviation, 4),
                              figureOrDash(run.taylor.correlation, 5),
                              figureOrDash(run.taylor.centredRmse, 4), figureOrDash(run.taylor.bias, 4)});
    }
    addCaveats(table, comparison);
    return table;
}

Table differencesTable(const std::vector<StoredRun>& runs) {
    Table table{Message::tr("Where the runs differ"), {Message::tr("Run")}};
    std::vector<RecipeField> columns;
    std::vector<std::map<std::string, Message>> values;
    for (const StoredRun& stored : byContest(runs)) {
        table.rows.push_back({stored.id + ' ' + stored.name});
        values.emplace_back();
        auto next = columns.begin(); // A field that only some recipes have keeps its place among the rest.
        for (const RecipeField& field : fieldsOfRun(*stored.run)) {
            values.back()[field.key] = field.value;
            const auto known = std::ranges::find(columns, field.key, &RecipeField::key);
            next = std::next(known == columns.end() ? columns.insert(next, field) : known);
        }
    }
    for (const RecipeField& column : columns) {
        const auto valueIn = [&](auto& fields) { return fields[column.key]; };
        // A decomposition's settings are absent where there is none, which its own column shows already.
        const bool mayBeAbsent = column.key.starts_with("modes.") || column.key == "decompose-neighbours";
        const auto differs = [&](const Message& value) {
            return value != column.value && !(mayBeAbsent && value.empty());
        };
        if (std::ranges::any_of(values, differs, valueIn)) {
            table.headings.push_back(column.label);
            for (std::size_t row = 0; row < values.size(); ++row) {
                table.rows[row].emplace_back(valueIn(values[row]));
            }
        }
    }
    if (table.headings.size() == 1) {
        table.notes.push_back(Message::tr("The runs have the same recipe, settings and periods."));
    }
    return table;
}

Table pointsByRunsTable(const std::vector<StoredRun>& runs, const Record& record) {
    const std::vector<StoredRun> ordered = byContest(runs);
    const std::vector<std::string> points = pointsOfRuns(runs);
    Table table{Message::tr("Test RMSE of each point"), {Message::tr("Point"), Message::tr("Unit")}};
    for (const StoredRun& stored : ordered) {
        table.headings.push_back(Message::verbatim(stored.id + ' ' + stored.name));
    }
    const auto addRow = [&](Table::Cell name, const std::string& unit, const Eigen::RowVectorXd& errors) {
        table.rows.push_back({std::move(name), unit});
        for (const double rmse : errors) {
            table.rows.back().push_back(figureOrDash(rmse, 4));
        }
    };
    std::set<std::string> units;
    Eigen::RowVectorXd sums = Eigen::RowVectorXd::Zero(std::ssize(ordered));
    for (const std::string& point : points) {
        const Eigen::RowVectorXd errors = rmseOfEach(ordered, point);
        addRow(point, *units.insert(unitOfPoint(record, point)).first, errors);
        sums += errors;
    }
    if (points.size() > 1 && units.size() == 1) {
        addRow(Message::tr("Mean"), *units.begin(), sums / static_cast<double>(points.size()));
    }
    table.notes = contestNotes(ordered);
    table.notes.insert(table.notes.begin(),
                       Message::tr("Each point is scored on the test readings that its runs share."));
    if (!ordered.empty() && ordered.back().run->request.protocol == Protocol::Published) {
        table.notes.push_back(publishedCaveat());
    }
    return table;
}

Table meanScoresTable(const std::vector<MeanScores>& means) {
    Table table{Message::tr("Mean test scores across the points"),
                {Message::tr("Run"), Message::tr("Inputs"), Message::tr("Points"), Message::tr("Unit"),
                 Message::tr("RMSE"), Message::tr("MAE"), Message::tr("R²"), Message::tr("Gain (%)"),
                 Message::tr("Over"), Message::tr("In band (%)")}};
    for (const MeanScores& mean : means) {
        const bool isReference = mean.reference == mean.stored.id;
        table.rows.push_back(
            {mean.stored.id + ' ' + mean.stored.name, briefContest(contestOf(*mean.stored.run)),
             Table::count(mean.points), mean.unit, figureOrDash(mean.rmse, 4), figureOrDash(mean.mae, 4),
             figureOrDash(mean.r2, 4), isReference ? Table::Cell() : figureOrDash(100 * mean.gain, 1),
             isReference ? Table::Cell() : mean.reference, figureOrDash(100 * mean.coverage, 1)});
    }
    if (std::ranges::any_of(means, [](const MeanScores& mean) {
            return mean.stored.run->request.protocol == Protocol::Published;
        })) {
        table.notes.push_back(publishedCaveat());
    }
    return table;
}

Table seedSpreadTable(const Comparison& comparison, const Record& record) {
    Table table{titleAt(Message::tr("Spread of test RMSE over seeds at %1"), comparison, record),
                {Message::tr("Model"), Message::tr("Inputs"), Message::tr("Runs"), Message::tr("Mean"),
                 Message::tr("Lowest"), Message::tr("Highest")}};
    std::vector<StoredRun> runs;
    std::ranges::transform(comparison.runs, std::back_inserter(runs), &ComparedRun::stored);
    for (const std::vector<StoredRun>& repeats : seedRepeats(runs)) {
        std::vector<std::string> ids;
        std::vector<double> errors;
        for (const StoredRun& stored : repeats) {
            ids.push_back(stored.id);
            errors.push_back(comparison.find(stored.id)->scores.rmse);
        }
        table.rows.push_back({repeats.front().name, briefContest(contestOf(*repeats.front().run)),
                              Message::list(ids), Table::Number{asVector(errors).mean(), 4},
                              Table::Number{std::ranges::min(errors), 4},
                              Table::Number{std::ranges::max(errors), 4}});
    }
    addCaveats(table, comparison);
    return table;
}

} // namespace plumbline
