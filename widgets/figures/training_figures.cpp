#include "widgets/figures/training_figures.h"

#include "widgets/figures/traces.h"

#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

Message modeName(const GroupFit& group, std::size_t mode, const Message& ifAlone) {
    return group.modes.size() > 1 ? Message::tr("Mode %1").arg(mode + 1) : ifAlone;
}

/// Values at x = first, first + 1, …
Trace countedTrace(Message name, std::size_t mode, double first, const std::vector<double>& values) {
    Trace trace{.name = std::move(name),
                .ink = seriesInk(static_cast<int>(mode)),
                .x = std::vector<double>(values.size()),
                .y = values};
    std::iota(trace.x.begin(), trace.x.end(), first);
    std::ranges::replace_if(trace.y, [](double value) { return !std::isfinite(value); }, missing);
    constexpr std::size_t fewSamples = 30;
    trace.mark = values.size() <= fewSamples ? Mark::LineWithMarkers : Mark::Line;
    return trace;
}

} // namespace

Figure convergenceFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const StoredRun stored = subject.run();
    const GroupFit& group = *stored.run->groupOf(point.name);
    const bool published = stored.run->request.protocol == Protocol::Published;
    const Message bestError = published ? Message::tr("Best test RMSE") : Message::tr("Best validation RMSE");
    const Axis epochs{.title = Message::tr("Epoch"), .scale = Scale::Whole};

    Panel tuning{.x = {.title = Message::tr("Generation of the tuner"), .scale = Scale::Whole},
                 .y = {.title = withUnit(bestError, point.unit),
                       .scale = group.modes.size() > 1 ? Scale::Logarithmic : Scale::Linear}};
    Panel training{.x = epochs, .y = {.title = Message::tr("Training loss"), .scale = Scale::Logarithmic}};
    Panel validation{.x = epochs, .y = {.title = Message::tr("Held-out loss"), .scale = Scale::Logarithmic}};
    for (std::size_t mode = 0; mode < group.modes.size(); ++mode) {
        const ModeFit& fit = group.modes[mode];
        for (const auto& [panel, values] : {std::pair{&tuning, &fit.tunerCurve},
                                            {&training, &fit.log.trainingLoss},
                                            {&validation, &fit.log.validationLoss}}) {
            if (!values->empty()) {
                panel->traces.push_back(
                    countedTrace(modeName(group, mode, runLabel(stored)), mode, 1, *values));
            }
        }
    }

    Figure figure{.title = Message::tr("Convergence of %1 at %2").arg(runLabel(stored)).arg(point.name),
                  .panels = {tuning, training, validation},
                  .published = published};
    std::erase_if(figure.panels, [](const Panel& panel) { return panel.traces.empty(); });
    if (figure.panels.empty()) {
        throw Error(Message::tr("%1 is fitted in one step, so it has no curve. Tuners and networks have one.")
                        .arg(runLabel(stored)));
    }
    return figure;
}

Figure attentionFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const StoredRun stored = subject.run();
    const GroupFit& group = *stored.run->groupOf(point.name);
    Panel panel{.x = {.title = Message::tr("Days from the predicted day"), .scale = Scale::Whole},
                .y = {.title = Message::tr("Mean attention weight"), .from = 0}};
    for (std::size_t mode = 0; mode < group.modes.size(); ++mode) {
        if (const std::vector<double>& weights = group.modes[mode].log.attention; !weights.empty()) {
            panel.traces.push_back(countedTrace(modeName(group, mode, runLabel(stored)), mode,
                                                1 - static_cast<double>(weights.size()), weights));
        }
    }
    if (panel.traces.empty()) {
        throw Error(Message::tr("%1 has no attention layer. Train a recipe with CNN-BiGRU-AM, such as m0, to "
                                "see its weights.")
                        .arg(runLabel(stored)));
    }
    return {.title = Message::tr("Attention of %1 at %2").arg(runLabel(stored)).arg(point.name),
            .panels = {std::move(panel)},
            .published = stored.run->request.protocol == Protocol::Published};
}

} // namespace plumbline
