#include "core/figures/screening_figures.h"

#include "core/figures/load_figures.h"
#include "core/figures/traces.h"
#include "core/tables/survey_tables.h"

#include <algorithm>
#include <numeric>

namespace plumbline {
namespace {

Figure panelForEachMode(const FigureSubject& subject, const Message& title,
                        const std::function<Panel(const FactorRanking&, Screening)>& makePanel) {
    const std::string& point = subject.point().name;
    std::vector<StoredRun> runs = subject.runsOfPoint();
    std::erase_if(runs,
                  [](const StoredRun& one) { return one.run->request.recipe.screening == Screening::None; });
    if (runs.empty()) {
        throw Error(Message::tr("No run of %1 screened its factors. Train one that does, such as pso-lssvm.")
                        .arg(point));
    }
    const Run& run = *runs.back().run;
    const std::vector<ModeFit>& modes = run.groupOf(point)->modes;
    Figure figure{.title = title.arg(point).arg(runName(runs.back())),
                  .columns = modes.size() > 1 ? 2 : 1,
                  .published = run.request.protocol == Protocol::Published};
    for (std::size_t mode = 0; mode < modes.size(); ++mode) {
        for (const FactorRanking& ranking : modes[mode].rankings) {
            if (ranking.point == point) {
                figure.panels.push_back(makePanel(ranking, run.request.recipe.screening));
                figure.panels.back().title =
                    modes.size() > 1 ? run.groupOf(point)->inputs.modes.modeName(mode) : Message{};
            }
        }
    }
    return figure;
}

} // namespace

Panel rankingPanel(const FactorRanking& ranking, Screening method) {
    Panel panel{
        .x = {.scale = Scale::Categories}, .y = {.title = relevanceTitle(method)}, .guides = {zeroLine()}};
    std::map<FactorKind, Trace> bars;
    for (std::size_t rank = 0; rank < ranking.factors.size(); ++rank) {
        const FactorKind kind = ranking.factors[rank].kind();
        Trace& ofKind =
            bars.try_emplace(kind, Trace{labelOf(kind), Mark::Bars, factorInk(kind)}).first->second;
        ofKind.x.push_back(static_cast<double>(rank));
        ofKind.y.push_back(ranking.relevance[rank]);
        panel.x.categories.push_back(Message::verbatim(ranking.factors[rank].name));
    }
    for (auto& [kind, trace] : bars) {
        panel.traces.push_back(std::move(trace));
    }
    if (!ranking.redundancy.empty()) {
        Trace redundancy{.name = Message::tr("Redundancy"),
                         .mark = Mark::Markers,
                         .ink = {Ink::Text},
                         .x = ranking.redundancy,
                         .y = ranking.redundancy};
        std::iota(redundancy.x.begin(), redundancy.x.end(), 0);
        panel.traces.push_back(std::move(redundancy));
    }
    return panel;
}

Panel countCurvePanel(const CountCurve& curve, const std::string& unit) {
    Panel panel{.x = {.title = Message::tr("Number of factors"), .scale = Scale::Whole},
                .y = {.title = withUnit(Message::tr("RMSE"), unit)}};
    const auto add = [&](Period period, Ink ink, const std::vector<double>& errors) {
        panel.traces.push_back({.name = labelOf(period),
                                .mark = Mark::LineWithMarkers,
                                .ink = ink,
                                .x = {curve.counts.begin(), curve.counts.end()},
                                .y = errors});
    };
    add(Period::Train, seriesInk(0), curve.trainingRmse);
    add(curve.judgedOn, seriesInk(1), curve.validationRmse);
    if (curve.best > 0) {
        panel.guides.push_back({.x = curve.best, .label = Message::tr("Lowest")});
    }
    return panel;
}

Figure rankingsOfRun(const FigureSubject& subject) {
    return panelForEachMode(subject, Message::tr("Factors of %1 in order of rank, %2"), rankingPanel);
}

Figure countCurvesOfRun(const FigureSubject& subject) {
    Figure figure = panelForEachMode(subject, Message::tr("Error of %1 against the number of factors, %2"),
                                     [&](const FactorRanking& ranking, Screening /*method*/) {
                                         return countCurvePanel(ranking.curve, subject.point().unit);
                                     });
    std::erase_if(figure.panels, [](const Panel& panel) { return panel.traces.front().x.empty(); });
    if (figure.panels.empty()) {
        throw Error(Message::tr(
            "This run's factors were kept by hand, so it has no count curve. Choose another run."));
    }
    return figure;
}

} // namespace plumbline
