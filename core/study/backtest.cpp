#include "core/study/backtest.h"

#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "core/study/stages/study.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline {
namespace {

constexpr std::size_t fewestCaseReadings = 5;
constexpr int mostYearsAhead = 10;

DayRange yearsFrom(int year, int count) {
    return {dayOf(Date{year, 1, 1}).value_or(earliestDay),
            dayOf(Date{year + count - 1, 12, 31}).value_or(latestDay)};
}

/// The points that each year can test.
std::map<int, std::vector<std::string>> targetsByYear(const Record& record, const BacktestRequest& request,
                                                      Remarks& remarks) {
    constexpr int shortestCalibration = 700; // Two years, give or take a round of readings.
    std::map<int, std::vector<std::string>> targets;
    std::set<std::string> seen;
    std::vector<std::string> tooShort;
    for (const std::string& name : request.base.targets) {
        const Point& point = record.point(name);
        if (!seen.insert(point.name).second) {
            continue;
        }
        const DailySeries readings = point.daily({request.base.trainFrom.value_or(earliestDay), latestDay});
        int found = 0;
        for (int year = readings.empty() ? 0 : dateOf(readings.days.back()).year;
             !readings.empty() && found < request.years &&
             yearsFrom(year, 1).first - readings.days.front() >= shortestCalibration;
             --year) {
            if (readings.within(yearsFrom(year, 1)).size() >= fewestCaseReadings) {
                targets[year].push_back(point.name);
                ++found;
            }
        }
        if (found == 0) {
            tooShort.push_back(point.name);
        }
    }
    if (!tooShort.empty()) {
        remarks.note(
            Message::tr("A back-test needs two years of readings before a New Year, and five readings after "
                        "it. These points lack them: %1.")
                .arg(Message::list(tooShort)));
    }
    return targets;
}

/// The test predictions of the points that the recipe can model.
std::map<std::string, Predictions> forecastsOf(const Record& record, const RunRequest& request,
                                               StageCache& cache, Remarks& remarks,
                                               const Progress& progress) {
    const Message failure = Message::tr("%1 could not be tested from %2. %3")
                                .arg(runNameOf(request.recipe))
                                .arg(isoDate(*request.testFrom));
    std::map<std::string, Predictions> forecasts;
    try {
        const Run run = train(record, request, cache, progress);
        std::vector<std::string> leftOut;
        for (const std::string& point : request.targets) {
            if (const PointResult* result = run.resultOf(point)) {
                forecasts[point] = result->predictions().within(run.periods.test);
            } else {
                leftOut.push_back(point);
            }
        }
        if (!leftOut.empty()) {
            remarks.note(failure.arg(
                Message::tr("A run on these dates tells why for %1.").arg(Message::list(leftOut))));
        }
    } catch (const Error& error) {
        remarks.note(failure.arg(error.message()));
    }
    return forecasts;
}

Predictions onDays(const Predictions& predictions, std::span<const Day> days) {
    std::vector<Index> rows;
    for (const Day day : days) {
        rows.push_back(std::ranges::lower_bound(predictions.days, day) - predictions.days.begin());
    }
    return predictions.rows(rows);
}

/// Nothing if there are too few readings, or no error of HST's to measure by.
std::optional<BacktestCase> caseOf(const std::string& point, DayRange period, const Predictions& forecast,
                                   const Predictions& baseline) {
    BacktestCase tested{point, period};
    std::ranges::set_intersection(forecast.days, baseline.days, std::back_inserter(tested.days));
    if (tested.days.size() < fewestCaseReadings) {
        return {};
    }
    const Predictions own = onDays(forecast, tested.days);
    tested.period.last = tested.days.back();
    tested.residuals = own.residuals();
    tested.baselineResiduals = onDays(baseline, tested.days).residuals();
    tested.covered = (own.measured.array() >= own.lower.array() && own.measured.array() <= own.upper.array())
                         .cast<double>();
    return tested.baselineResiduals.isZero(0) ? std::nullopt : std::optional(std::move(tested));
}

void requireSensible(const BacktestRequest& request) {
    if (request.recipes.empty() || request.base.targets.empty()) {
        throw Error(Message::tr("A back-test needs at least one recipe and one point."));
    }
    if (request.years < 1 || request.yearsAhead < 1 || request.yearsAhead > mostYearsAhead) {
        throw Error(Message::tr("A back-test takes at least 1 year, and forecasts 1 to %1 years ahead.")
                        .arg(mostYearsAhead));
    }
    std::ranges::for_each(request.recipes, &Recipe::validate);
}

/// The readings of one quarter after calibration, counted from 0.
BacktestCase quarterOf(const BacktestCase& whole, int quarter) {
    const auto rowOf = [&](int quarters) {
        const Day day =
            dayOf(Date{whole.year() + quarters / 4, 1 + 3 * (quarters % 4), 1}).value_or(latestDay);
        return std::ranges::lower_bound(whole.days, day) - whole.days.begin();
    };
    const auto rows = Eigen::seq(rowOf(quarter), rowOf(quarter + 1) - 1);
    return {whole.point,        whole.period, {}, whole.residuals(rows), whole.baselineResiduals(rows),
            whole.covered(rows)};
}

} // namespace

BacktestRequest backtestOfRuns(const std::vector<StoredRun>& runs, std::vector<std::string> points) {
    BacktestRequest request;
    for (const StoredRun& stored : runs) {
        if (stored.run->request.recipe.isImported()) {
            continue;
        }
        request.base = stored.run->request;
        if (!std::ranges::contains(request.recipes, request.base.recipe)) {
            request.recipes.push_back(request.base.recipe);
        }
    }
    request.base.targets = std::move(points);
    return request;
}

std::vector<RunRequest> backtestYears(const Record& record, const BacktestRequest& request,
                                      std::vector<Message>& notes) {
    Remarks remarks;
    std::vector<RunRequest> runs;
    for (const auto& [year, targets] : targetsByYear(record, request, remarks)) {
        const DayRange period = yearsFrom(year, request.yearsAhead);
        RunRequest& run = runs.emplace_back(request.base);
        run.targets = targets;
        run.leaveOutUnfit = true;
        run.testFrom = period.first;
        run.testTo = period.last;
        run.calibrateUntil.reset();
    }
    notes.insert(notes.end(), remarks.notes.begin(), remarks.notes.end());
    return runs;
}

Backtest backtest(const Record& record, const BacktestRequest& request, StageCache& cache,
                  const Progress& progress) {
    requireSensible(request);
    Remarks remarks;
    Backtest result;
    for (const Recipe& recipe : request.recipes) {
        result.recipes.push_back({recipe});
    }
    const Recipe& hst = baselineOf(Task::Loads);
    const std::vector<RunRequest> years = backtestYears(record, request, remarks.notes);
    for (RunRequest run : years) {
        const DayRange period{*run.testFrom, *run.testTo};
        progress.beginStage(Message::tr("Forecasting %1").arg(std::to_string(dateOf(period.first).year)));
        run.protocol = Protocol::Causal;
        const auto forecastWith = [&](const Recipe& recipe) {
            run.recipe = recipe;
            const auto runs = static_cast<double>(years.size() * (request.recipes.size() + 1));
            return forecastsOf(record, run, cache, remarks, progress.quietPart(1 / runs));
        };
        const auto baselines = forecastWith(hst);
        for (RecipeBacktest& tested : result.recipes) {
            const auto forecasts = tested.recipe == hst ? baselines : forecastWith(tested.recipe);
            for (const auto& [point, forecast] : forecasts) {
                const auto baseline = baselines.find(point);
                if (auto one = baseline == baselines.end()
                                   ? std::nullopt
                                   : caseOf(point, period, forecast, baseline->second)) {
                    tested.cases.push_back(*std::move(one));
                }
            }
        }
    }
    for (RecipeBacktest& tested : result.recipes) {
        std::ranges::stable_sort(tested.cases, {},
                                 [&](const BacktestCase& one) { return record.findPoint(one.point); });
    }
    if (std::ranges::all_of(result.recipes,
                            [](const RecipeBacktest& tested) { return tested.cases.empty(); })) {
        throw Error(Message::tr("Nothing could be back-tested. %1")
                        .arg(remarks.notes.empty() ? Message{} : remarks.notes.front()));
    }
    result.notes = std::move(remarks.notes);
    return result;
}

PooledScores pooled(std::span<const BacktestCase> cases) {
    std::vector<double> ratios;
    std::vector<double> coverages;
    for (const BacktestCase& one : cases) {
        if (one.residuals.size() > 0 && std::isfinite(one.relativeRmse())) {
            ratios.push_back(one.relativeRmse());
            coverages.push_back(one.coverage());
        }
    }
    if (ratios.empty()) {
        return {};
    }
    // A forecast without error, as of a stuck sensor by its last reading, must not take the mean to 0.
    constexpr double leastRatio = 1e-3;
    const auto all = asVector(ratios).array();
    return {static_cast<int>(ratios.size()), std::exp(all.max(leastRatio).log().mean()), all.maxCoeff(),
            (all < 1).cast<double>().mean(), asVector(coverages).mean()};
}

EnumNames<Grouping> namesOf(Grouping /*tag*/) {
    return {{Grouping::Year, "year", Message::tr("Year")},
            {Grouping::Point, "point", Message::tr("Point")},
            {Grouping::Ahead, "ahead", Message::tr("Months ahead")}};
}

std::vector<BacktestGroup> grouped(const Backtest& backtest, Grouping grouping) {
    struct Gathered {
        std::string label;
        std::vector<std::vector<BacktestCase>> cases; ///< For each recipe.
    };
    std::map<int, Gathered> groups;
    std::map<std::string, int> placeOfPoint;
    for (std::size_t recipe = 0; recipe < backtest.recipes.size(); ++recipe) {
        const auto add = [&](int place, std::string label, BacktestCase one) {
            Gathered& group = groups[place];
            group.label = std::move(label);
            group.cases.resize(backtest.recipes.size());
            group.cases[recipe].push_back(std::move(one));
        };
        for (const BacktestCase& one : backtest.recipes[recipe].cases) {
            const Date last = dateOf(one.period.last);
            if (grouping == Grouping::Year) {
                add(one.year(), std::to_string(one.year()), one);
            } else if (grouping == Grouping::Point) {
                add(placeOfPoint.try_emplace(one.point, static_cast<int>(placeOfPoint.size())).first->second,
                    one.point, one);
            }
            for (int month = 0;
                 grouping == Grouping::Ahead && month < 12 * (last.year - one.year()) + last.month;
                 month += 3) {
                add(month, std::to_string(month + 1) + "–" + std::to_string(month + 3),
                    quarterOf(one, month / 3));
            }
        }
    }
    std::vector<BacktestGroup> result;
    for (const auto& [place, gathered] : groups) {
        BacktestGroup& group = result.emplace_back(BacktestGroup{Message::verbatim(gathered.label)});
        std::ranges::transform(gathered.cases, std::back_inserter(group.scores), pooled);
    }
    return result;
}

} // namespace plumbline
