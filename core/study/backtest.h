#pragma once

#include "core/study/run.h"
#include "core/study/stage_cache.h"

/// One test period is an anecdote. A back-test calibrates up to each of several New Years, forecasts what
/// follows, and pools the scores. Points have units and errors of their own, so what is pooled is each case's
/// RMSE over that of HST on the same readings.
namespace plumbline {

struct BacktestRequest {
    std::vector<Recipe> recipes;
    /// The targets, effort, seed, zones and start of calibration. Its recipe and test dates are not read.
    RunRequest base;
    int years = 5;      ///< How many of each point's last years to start a forecast in.
    int yearsAhead = 1; ///< How far each forecast runs.
};

/// Back-tests the recipes of these runs, each once, on these points, with the effort and seed of the last.
BacktestRequest backtestOfRuns(const std::vector<StoredRun>& runs, std::vector<std::string> points);

/// For each year that can be tested, the base request with that year's dates and points. `notes` names the
/// points that have no such year.
std::vector<RunRequest> backtestYears(const Record& record, const BacktestRequest& request,
                                      std::vector<Message>& notes);

/// One forecast of one point, on the readings that HST predicts too.
struct BacktestCase {
    std::string point;
    DayRange period;
    std::vector<Day> days;
    Vector residuals;
    Vector baselineResiduals;
    Vector covered; ///< 1 for a reading inside the band, and otherwise 0.

    int year() const { return dateOf(period.first).year; }
    double rmse() const { return rootMeanSquare(residuals); }
    double relativeRmse() const { return rmse() / rootMeanSquare(baselineResiduals); }
    double coverage() const { return covered.mean(); }
};

struct RecipeBacktest {
    Recipe recipe;
    std::vector<BacktestCase> cases; ///< By point, and then by year.
};

struct Backtest {
    std::vector<RecipeBacktest> recipes;
    std::vector<Message> notes; ///< What could not be tested, and why.
};

/// Always causal. A year is tested if it has five readings and two years of them before it. Throws Error if
/// that leaves no case.
Backtest backtest(const Record& record, const BacktestRequest& request, StageCache& cache,
                  const Progress& progress);

/// Each case counts the same. The figures are `missing` if there are no cases.
struct PooledScores {
    int cases = 0;
    double relativeRmse = missing; ///< The geometric mean.
    double worst = missing;
    double betterShare = missing; ///< Of the cases that beat HST.
    double coverage = missing;
};

PooledScores pooled(std::span<const BacktestCase> cases);

enum class Grouping { Year, Point, Ahead };
EnumNames<Grouping> namesOf(Grouping);

/// One year, one point, or one quarter after calibration.
struct BacktestGroup {
    Message label;
    std::vector<PooledScores> scores; ///< For each recipe.
};

std::vector<BacktestGroup> grouped(const Backtest& backtest, Grouping grouping);

} // namespace plumbline
