#include "core/study/stages/inputs.h"

#include "core/base/packing.h"
#include "core/study/stages/load_planning.h"
#include "core/study/stages/neighbours.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

/// Points' readings on a daily grid, `missing` where they were not read.
struct Channels {
    Day firstDay = 0;
    Matrix readings;
};

/// From the first reading of any of the points, but no earlier than `range`, to the end of `range`.
Channels channelsOf(const Record& record, std::span<const InputSeries> points, DayRange range) {
    std::vector<DailySeries> series;
    Day firstDay = range.last;
    for (const InputSeries& point : points) {
        series.push_back(record.point(point.name).daily().within(range));
        firstDay = series.back().empty() ? firstDay : std::min(firstDay, series.back().days.front());
    }
    Channels channels{firstDay, Matrix::Constant(range.last - firstDay + 1, std::ssize(series), missing)};
    for (Index column = 0; column < std::ssize(series); ++column) {
        for (std::size_t i = 0; i < series[column].size(); ++i) {
            channels.readings(series[column].days[i] - firstDay, column) = series[column].values[i];
        }
    }
    return channels;
}

bool decomposesNeighbours(const Study& study) {
    return study.recipe().decomposition.method != Decomposition::None && study.recipe().decomposeNeighbours;
}

/// The targets, then the neighbours that are decomposed with them.
std::vector<InputSeries> decomposedTogether(const Study& study, const InputPlan& plan) {
    std::vector<InputSeries> points = plan.targets;
    if (decomposesNeighbours(study)) {
        points.insert(points.end(), plan.neighbours.begin(), plan.neighbours.end());
    }
    return points;
}

/// The points' modes on increasing days; `missing` on days before any reading.
std::vector<Matrix> modesOn(const Study& study, const ModePlan& plan, std::span<const InputSeries> points,
                            std::span<const Day> days, const Progress& progress) {
    const Day lastDay = study.isCausal() ? days.back() : study.visible().last;
    const Channels channels = channelsOf(study.record, points, {earliestDay, lastDay});
    std::vector<Index> rows;
    for (const Day day : days) {
        if (day >= channels.firstDay) {
            rows.push_back(day - channels.firstDay);
        }
    }
    const std::string key = fingerprintOf(plan, channels.readings, rows, study.request.protocol);
    const auto found = study.cache.get<std::vector<Matrix>>("modes " + key, [&] {
        if (study.isCausal()) {
            return causalModes(plan, channels.readings, rows, progress);
        }
        std::vector<Matrix> whole = wholeSeriesModes(plan, channels.readings, progress);
        for (Matrix& mode : whole) {
            mode = mode(rows, Eigen::all).eval();
        }
        return whole;
    });
    std::vector<Matrix> modes(found->size(), Matrix::Constant(std::ssize(days), std::ssize(points), missing));
    for (std::size_t mode = 0; mode < modes.size(); ++mode) {
        modes[mode].bottomRows(std::ssize(rows)) = (*found)[mode];
    }
    return modes;
}

Matrix readingsOn(const Record& record, std::span<const InputSeries> points, std::span<const Day> days) {
    Matrix values(std::ssize(days), std::ssize(points));
    for (Index column = 0; column < values.cols(); ++column) {
        const DailySeries readings = record.point(points[column].name).daily();
        std::ranges::transform(days, values.col(column).begin(), [&](Day day) { return readings.on(day); });
    }
    return values;
}

/// The targets' readings split into modes, `missing` where they were not read.
std::vector<Matrix> targetModes(const Study& study, const InputPlan& plan, std::span<const Day> days,
                                const Progress& progress) {
    const Matrix measured = readingsOn(study.record, plan.targets, days);
    if (plan.modes.options.method == Decomposition::None) {
        return {measured};
    }
    const bool mixes = mixesChannels(plan.modes.options.method);
    std::vector<Matrix> modes =
        modesOn(study, plan.modes, mixes ? decomposedTogether(study, plan) : plan.targets, days, progress);
    for (Matrix& mode : modes) {
        mode = measured.array().isNaN().select(missing, mode.leftCols(measured.cols())).eval();
    }
    return modes;
}

void appendNeighbours(std::vector<FactorTable>& tables, const Study& study, const InputPlan& plan,
                      const Progress& progress) {
    const DayRange range = tables.front().span();
    std::vector<Matrix> modes;
    if (decomposesNeighbours(study) && !plan.neighbours.empty()) {
        std::vector<Day> days(range.length());
        std::iota(days.begin(), days.end(), range.first);
        // A method that mixes its channels would carry a target's own readings into its factors.
        // The paper's protocol lets it.
        const bool withTargets = !study.isCausal() && mixesChannels(plan.modes.options.method);
        modes = modesOn(study, plan.modes, withTargets ? decomposedTogether(study, plan) : plan.neighbours,
                        days, progress);
    }
    for (Index i = 0; i < std::ssize(plan.neighbours); ++i) {
        const Factor factor{plan.neighbours[i].name, FactorRole::Neighbour};
        const Vector whole = neighbourColumn(study, plan.neighbours[i], range);
        for (std::size_t mode = 0; mode < tables.size(); ++mode) {
            if (modes.empty()) {
                tables[mode].append(factor, whole);
            } else {
                const auto column = modes[mode].rightCols(std::ssize(plan.neighbours)).col(i);
                tables[mode].append(factor, Vector(whole.array().isNaN().select(missing, column)));
            }
        }
    }
}

void appendOwnPast(std::vector<FactorTable>& tables, const Study& study, const InputPlan& plan,
                   const Progress& progress) {
    const DayRange range = tables.front().span();
    for (Index target = 0; target < std::ssize(plan.targets); ++target) {
        const std::string& name = plan.targets[target].name;
        // The last reading before the range, and those in it.
        std::vector<Day> days = study.record.point(name).daily().within({earliestDay, range.last}).days;
        if (const auto inside = std::ranges::lower_bound(days, range.first); inside != days.begin()) {
            days.erase(days.begin(), inside - 1);
        }
        const Progress part = progress.part(1.0 / static_cast<double>(plan.targets.size()));
        const std::vector<Matrix> modes =
            days.empty() ? std::vector<Matrix>{} : targetModes(study, plan, days, part);
        for (std::size_t mode = 0; mode < tables.size(); ++mode) {
            Vector previous(range.length());
            for (Day day = range.first; day <= range.last; ++day) {
                const Index earlier = std::ranges::lower_bound(days, day) - days.begin();
                previous[day - range.first] = earlier == 0 ? missing : modes[mode](earlier - 1, target);
            }
            tables[mode].append(ownPastOf(name), previous);
        }
    }
}

} // namespace

InputPlan planInputs(const Study& study, std::span<const std::string> targets, std::span<const Zones> zones,
                     Remarks& remarks, const Progress& progress) {
    InputPlan plan;
    for (const std::string& name : targets) {
        plan.targets.push_back({name});
    }
    plan.loads = planLoads(study, targets, remarks);
    plan.neighbours = chooseNeighbours(study, plan.targets, zones, remarks);

    const ModeOptions& options = study.recipe().decomposition;
    if (options.method != Decomposition::None) {
        progress.beginStage(Message::tr("Decomposing"));
        const Channels channels = channelsOf(study.record, decomposedTogether(study, plan), study.visible());
        plan.modes =
            *study.cache.get<ModePlan>("mode plan " + fingerprintOf(channels.readings, options),
                                       [&] { return planModes(channels.readings, options, progress); });
        for (const Message& message : plan.modes.notes) {
            remarks.note(message);
        }
    }
    return plan;
}

Inputs buildInputs(const Study& study, const InputPlan& plan, std::vector<Day> days,
                   const Progress& progress) {
    const DayRange range{days.front() - study.window() + 1, days.back()};
    const std::vector<Timeline> loads = plan.loads.timelines(study.record, study.visible().last);
    std::vector tables(plan.modes.modeCount, loadFactors(plan.loads, loads, range));
    appendNeighbours(tables, study, plan, progress.part(0.5));
    if (study.recipe().ownPast) {
        appendOwnPast(tables, study, plan, progress.part(0.1));
    }
    Inputs inputs{.measured = readingsOn(study.record, plan.targets, days),
                  .modes = targetModes(study, plan, days, progress.part(0.4))};
    inputs.days = std::move(days);
    for (FactorTable& table : tables) {
        inputs.tables.emplace_back(std::move(table));
    }
    return inputs;
}

Sample Inputs::sample(std::size_t mode, const Shared<FactorTable>& table, DayRange period) const {
    Sample result{table};
    std::vector<Index> rows;
    for (Index row = 0; row < std::ssize(days); ++row) {
        if (period.contains(days[row]) && table->isComplete(days[row])) {
            rows.push_back(row);
            result.days.push_back(days[row]);
        }
    }
    result.targets = modes[mode](rows, Eigen::all);
    return result;
}

Shared<FactorTable> withFactors(const FactorTable& table, std::span<const Factor> factors) {
    std::vector<Index> columns;
    for (const Factor& factor : factors) {
        columns.push_back(std::ranges::find(table.factors, factor) - table.factors.begin());
        requireIntact(columns.back() < std::ssize(table.factors), "factors");
    }
    return table.withColumns(columns);
}

} // namespace plumbline
