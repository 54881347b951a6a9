#include "core/tables/backtest_tables.h"

#include "core/study/recipe_file.h"
#include "core/tables/run_tables.h"

#include <algorithm>
#include <set>

namespace plumbline {

Table backtestTable(const Backtest& backtest) {
    Table table{Message::tr("Back-tests"),
                {Message::tr("Recipe"), Message::tr("Cases"), Message::tr("RMSE over HST's"),
                 Message::tr("Worst case"), Message::tr("Beats HST (%)"), Message::tr("In band (%)"),
                 Message::tr("Task")},
                {},
                {Message::tr(
                    "A case is one point, calibrated up to a New Year and forecast from there. The RMSE over "
                    "HST's is the geometric mean of the cases.")}};
    std::set<Task> tasks;
    for (const auto& [recipe, cases] : backtest.recipes) {
        const PooledScores scores = pooled(cases);
        table.rows.push_back({runNameOf(recipe), Table::count(scores.cases),
                              figureOrDash(scores.relativeRmse, 3), figureOrDash(scores.worst, 2),
                              figureOrDash(100 * scores.betterShare, 0),
                              figureOrDash(100 * scores.coverage, 1), labelOf(recipe.task())});
        tasks.insert(recipe.task());
    }
    if (tasks.size() > 1) {
        table.notes.push_back(
            Message::tr("The recipes see different inputs, so there is no overall winner."));
    }
    std::ranges::copy(backtest.notes, std::back_inserter(table.notes));
    return table;
}

Table backtestTable(const Backtest& backtest, Grouping grouping) {
    const Message title = grouping == Grouping::Year    ? Message::tr("RMSE over HST's, by year")
                          : grouping == Grouping::Point ? Message::tr("RMSE over HST's, by point")
                                                        : Message::tr("RMSE over HST's, by months ahead");
    Table table{title, {labelOf(grouping)}};
    for (const RecipeBacktest& tested : backtest.recipes) {
        table.headings.insert(table.headings.end(),
                              {Message::verbatim(runNameOf(tested.recipe)), Message::tr("In band (%)")});
    }
    for (const BacktestGroup& group : grouped(backtest, grouping)) {
        Table::Row& row = table.rows.emplace_back(Table::Row{group.label});
        for (const PooledScores& scores : group.scores) {
            row.insert(row.end(),
                       {figureOrDash(scores.relativeRmse, 3), figureOrDash(100 * scores.coverage, 1)});
        }
    }
    return table;
}

} // namespace plumbline
