#include "core/figures/gain_figures.h"

#include "core/figures/traces.h"
#include "core/study/gains.h"

#include <algorithm>
#include <set>

namespace plumbline {
namespace {

struct PooledRuns {
    explicit PooledRuns(const FigureSubject& subject)
        : gains(gainsOf(subject.runs.empty() ? subject.runsOfPoint() : subject.runs)) {
        if (gains.models.size() < 2) {
            throw Error(
                Message::tr("This figure sets the first run against others. Choose at least two runs."));
        }
        std::ranges::transform(gains.models, std::back_inserter(models), &ModelGains::first);
        models = withDistinctNames(std::move(models));
        inks = distinctInks(byContest(models));
    }

    Figure about(const Message& title) const {
        std::set<Contest> contests;
        for (const StoredRun& model : models) {
            contests.insert(contestOf(*model.run));
        }
        Figure figure{.title = title.arg(models.front().name),
                      .published = contests.rbegin()->protocol == Protocol::Published};
        if (contests.size() > 1) {
            figure.notes.push_back(
                Message::tr("The runs see different inputs, so there is no overall winner."));
        }
        return figure;
    }

    Gains gains;
    std::vector<StoredRun> models; ///< The first run of each.
    std::map<std::string, Ink> inks;
};

} // namespace

Figure ablationFigure(const FigureSubject& subject) {
    const PooledRuns pooled(subject);
    Panel panel{.x = {.title = Message::tr("Test RMSE over that of %1").arg(pooled.models.front().name)},
                .y = {.scale = Scale::Categories, .reversed = true},
                .guides = {{.x = 1}}};
    Trace cases{.name = Message::tr("Single runs"), .mark = Mark::Dots, .ink = {Ink::Faint}};
    Trace intervals{.name = Message::tr("95% interval"), .ink = {Ink::Text}};
    std::map<Contest, Trace> means;
    for (std::size_t model = 0; model < pooled.models.size(); ++model) {
        const auto row = static_cast<double>(model);
        const std::vector<GainCase>& own = pooled.gains.models[model].cases;
        const PooledRatio ratio = pooledRatio(own);
        panel.y.categories.push_back(runName(pooled.models[model]));
        if (model > 0 && own.size() > 1) {
            std::ranges::transform(own, std::back_inserter(cases.x), &GainCase::relativeRmse);
            cases.y.resize(cases.x.size(), row);
            intervals.x.insert(intervals.x.end(), {ratio.lower, ratio.upper, missing});
            intervals.y.insert(intervals.y.end(), {row, row, missing});
        }
        const Contest contest = contestOf(*pooled.models[model].run);
        Trace& mean = means
                          .try_emplace(contest, Trace{contest.label(), Mark::Markers,
                                                      seriesInk(static_cast<int>(means.size()))})
                          .first->second;
        mean.x.push_back(ratio.mean);
        mean.y.push_back(row);
    }
    panel.traces = {std::move(cases), std::move(intervals)};
    for (auto& [contest, mean] : means) {
        panel.traces.push_back(std::move(mean));
    }
    Figure figure = pooled.about(Message::tr("Each model against %1"));
    const std::vector<Message> notes = pooled.gains.notes();
    figure.notes.insert(figure.notes.begin(), notes.begin(), notes.end());
    figure.panels = {std::move(panel)};
    return figure;
}

Figure gainsFigure(const FigureSubject& subject) {
    constexpr std::size_t mostBars = 4;
    const PooledRuns pooled(subject);
    const std::vector<std::string>& points = pooled.gains.points;
    const std::size_t rivals = pooled.models.size() - 1;
    const double width = 0.8 / static_cast<double>(rivals);
    Panel panel{.x = categoryAxis(points),
                .y = {.title = Message::tr("RMSE saved by %1 (%)").arg(pooled.models.front().name)},
                .guides = {zeroLine()}};
    for (std::size_t rival = 1; rival <= rivals; ++rival) {
        const StoredRun& model = pooled.models[rival];
        Trace trace{.name = runName(model),
                    .mark = rivals <= mostBars ? Mark::Bars : Mark::Markers,
                    .ink = pooled.inks.at(model.id),
                    .width = 0.9 * width};
        for (std::size_t place = 0; place < points.size(); ++place) {
            std::vector<GainCase> here = pooled.gains.models[rival].cases;
            std::erase_if(here, [&](const GainCase& one) { return one.point != points[place]; });
            trace.x.push_back(static_cast<double>(place) - 0.4 + (static_cast<double>(rival) - 0.5) * width);
            trace.y.push_back(100 * (1 - 1 / pooledRatio(here).mean));
        }
        panel.traces.push_back(std::move(trace));
    }
    Figure figure = pooled.about(Message::tr("Gains of %1 over each model, by point"));
    figure.panels = {std::move(panel)};
    return figure;
}

} // namespace plumbline
