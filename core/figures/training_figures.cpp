#include "core/figures/training_figures.h"

#include "core/figures/traces.h"

#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

Message modeName(const GroupFit& group, std::size_t mode, const Message& ifAlone) {
    return group.modes.size() > 1 ? group.inputs.modes.modeName(mode) : ifAlone;
}

/// first, first + 1, …
std::vector<double> countingFrom(double first, std::size_t count) {
    std::vector<double> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

Trace steppedTrace(Message name, int colour, std::vector<double> x, std::vector<double> y) {
    constexpr std::size_t fewSamples = 30;
    const Mark mark = y.size() <= fewSamples ? Mark::LineWithMarkers : Mark::Line;
    std::ranges::replace_if(y, [](double value) { return !std::isfinite(value); }, missing);
    return {.name = std::move(name),
            .mark = mark,
            .ink = seriesInk(colour),
            .x = std::move(x),
            .y = std::move(y)};
}

/// A panel for each kind of curve that is present, and a colour for each subject.
std::vector<Panel> curvePanels(const std::vector<LiveCurve>& curves, const std::string& unit) {
    const Message error = withUnit(Message::tr("Held-out RMSE"), unit);
    const std::array<std::tuple<Curve, Message, Message>, 4> kinds{
        {{Curve::CountValidation, Message::tr("Number of factors"), error},
         {Curve::Tuner, Message::tr("Generation of the tuner"), error},
         {Curve::TrainingLoss, Message::tr("Epoch"), Message::tr("Training loss")},
         {Curve::ValidationLoss, Message::tr("Epoch"), Message::tr("Held-out loss")}}};
    std::vector<Panel> panels;
    for (const auto& [kind, across, up] : kinds) {
        const bool isLoss = kind == Curve::TrainingLoss || kind == Curve::ValidationLoss;
        Panel panel{.x = {.title = across, .scale = Scale::Whole},
                    .y = {.title = up, .scale = isLoss ? Scale::Logarithmic : Scale::Linear}};
        std::vector<Message> subjects;
        for (const LiveCurve& curve : curves) {
            const auto colour =
                static_cast<int>(std::ranges::find(subjects, curve.subject) - subjects.begin());
            if (colour == std::ssize(subjects)) {
                subjects.push_back(curve.subject);
            }
            if (curve.curve == kind && !curve.y.empty()) {
                panel.traces.push_back(steppedTrace(curve.subject, colour, curve.x, curve.y));
            }
        }
        if (!panel.traces.empty()) {
            panels.push_back(std::move(panel));
        }
    }
    return panels;
}

} // namespace

Figure convergenceFigure(const FigureSubject& subject) {
    const Point& point = subject.point();
    const StoredRun stored = subject.run();
    const GroupFit& group = *stored.run->groupOf(point.name);
    std::vector<LiveCurve> curves;
    for (std::size_t mode = 0; mode < group.modes.size(); ++mode) {
        const auto add = [&](Curve kind, const std::vector<double>& values) {
            curves.push_back(
                {kind, modeName(group, mode, runName(stored)), countingFrom(1, values.size()), values});
        };
        add(Curve::Tuner, group.modes[mode].tunerCurve);
        add(Curve::TrainingLoss, group.modes[mode].log.trainingLoss);
        add(Curve::ValidationLoss, group.modes[mode].log.validationLoss);
    }
    Figure figure{.title = Message::tr("Convergence of %1 at %2").arg(runName(stored)).arg(point.name),
                  .panels = curvePanels(curves, point.unit),
                  .published = stored.run->request.protocol == Protocol::Published};
    if (figure.panels.empty()) {
        throw Error(Message::tr("%1 is fitted in one step, so it has no curve. Tuners and networks have one.")
                        .arg(runName(stored)));
    }
    return figure;
}

Figure liveTrainingFigure(Message title, const std::vector<LiveCurve>& curves, const std::string& unit) {
    std::vector<LiveCurve> inOrder = curves; // They come as their threads start.
    std::ranges::stable_sort(inOrder, {}, [](const LiveCurve& curve) { return curve.subject.english(); });
    Figure figure{.title = std::move(title), .panels = curvePanels(inOrder, unit)};
    figure.columns = figure.panels.size() > 2 ? 2 : 1;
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
            panel.traces.push_back(
                steppedTrace(modeName(group, mode, runName(stored)), static_cast<int>(mode),
                             countingFrom(1 - static_cast<double>(weights.size()), weights.size()), weights));
        }
    }
    if (panel.traces.empty()) {
        throw Error(Message::tr("%1 has no attention layer. Train a recipe with CNN-BiGRU-AM, such as m0, to "
                                "see its weights.")
                        .arg(runName(stored)));
    }
    return {.title = Message::tr("Attention of %1 at %2").arg(runName(stored)).arg(point.name),
            .panels = {std::move(panel)},
            .published = stored.run->request.protocol == Protocol::Published};
}

} // namespace plumbline
