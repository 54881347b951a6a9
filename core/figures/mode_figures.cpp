#include "core/figures/mode_figures.h"

#include "core/figures/traces.h"
#include "core/figures/zone_figures.h"
#include "core/study/survey/zone_members.h"

namespace plumbline {
namespace {

constexpr Index mostStackedPoints = 6;

Ink partInk(const ModeSurvey& survey, int part) {
    return part < survey.modeCount() ? seriesInk(part) : Ink{Ink::Muted};
}

Trace partLine(const ModeSurvey& survey, const SurveyedMode& part, Index point, Message name, Ink ink) {
    Trace line = timeTrace(std::move(name), ink, survey.seriesOf(part, point));
    line.stroke = &part == &survey.readings || &part == &survey.parts.front() ? Stroke::Solid : Stroke::Thin;
    line.inLegend = false;
    return line;
}

Figure emptyStack(const ModeSurvey& survey, const Message& title) {
    return {.title = title, .notes = survey.notes};
}

Figure spectraOf(const ModeSurvey& survey, int first, int end) {
    const double peak = survey.readings.amplitudes.maxCoeff();
    const double floor = std::max(1e-6 * peak, quantile(survey.readings.amplitudes, 0.02) / 3);
    Panel panel{.x = {.title = Message::tr("Period (days)"), .scale = Scale::Logarithmic},
                .y = {.title = withUnit(Message::tr("Amplitude"), survey.unit),
                      .scale = Scale::Logarithmic,
                      .from = floor,
                      .to = 2 * peak}};
    const auto add = [&](Message name, Ink ink, Stroke stroke, const SurveyedMode& part) {
        panel.traces.push_back({.name = std::move(name),
                                .ink = ink,
                                .stroke = stroke,
                                .x = toStdVector(survey.periods.reverse()),
                                .y = toStdVector(part.amplitudes.reverse())});
    };
    add(Message::tr("Readings"), {Ink::Faint}, Stroke::Heavy, survey.readings);
    for (int part = first; part < end; ++part) {
        add(survey.partName(part), partInk(survey, part), Stroke::Thin, survey.parts[part]);
    }
    return {.title = Message::tr("Spectrum of %1").arg(survey.points.front()), .panels = {panel}};
}

} // namespace

Figure modesFigure(const ModeSurvey& survey) {
    Figure figure = emptyStack(
        survey, Message::tr("%1 modes of %2").arg(labelOf(survey.options.method)).arg(survey.points.front()));
    const auto add = [&](const Message& name, Ink ink, const SurveyedMode& part) {
        figure.panels.emplace_back(timePanel(withUnit(name, survey.unit)))
            .traces.push_back(partLine(survey, part, 0, name, ink));
    };
    add(Message::tr("Readings"), {Ink::Text}, survey.readings);
    for (int part = 0; part < std::ssize(survey.parts); ++part) {
        add(survey.partName(part), partInk(survey, part), survey.parts[part]);
    }
    figure.columns = figure.panels.size() > 8 ? 2 : 1;
    return figure;
}

Figure oneModeFigure(const ModeSurvey& survey, int part) {
    const Index points = std::ssize(survey.points);
    const Message title = points > 1 ? Message::tr("%1 of %2 and its neighbours") : Message::tr("%1 of %2");
    Figure figure = emptyStack(survey, title.arg(survey.partName(part)).arg(survey.points.front()));
    for (Index point = 0; point < std::min(points, mostStackedPoints); ++point) {
        const Message name = Message::verbatim(survey.points[point]);
        figure.panels.emplace_back(timePanel(withUnit(name, survey.unit)))
            .traces.push_back(partLine(survey, survey.parts[part], point, name,
                                       point == 0 ? partInk(survey, part) : Ink{Ink::Muted}));
    }
    if (points > mostStackedPoints) {
        figure.notes.push_back(Message::tr("The %1 best correlated of %2 neighbours are shown.")
                                   .arg(mostStackedPoints - 1)
                                   .arg(points - 1));
    }
    return figure;
}

Figure zoneModesFigure(const ModeSurvey& survey) {
    Figure figure = emptyStack(survey, Message::tr("%1 modes of %2 and, in grey, its neighbours")
                                           .arg(labelOf(survey.options.method))
                                           .arg(survey.points.front()));
    for (int mode = 0; mode < survey.modeCount(); ++mode) {
        Panel& panel = figure.panels.emplace_back(timePanel(withUnit(survey.partName(mode), survey.unit)));
        for (Index point = std::ssize(survey.points) - 1; point >= 0; --point) {
            panel.traces.push_back(partLine(survey, survey.parts[mode], point,
                                            Message::verbatim(survey.points[point]),
                                            point == 0 ? partInk(survey, mode) : Ink{Ink::Faint}));
        }
    }
    return figure;
}

Figure spectrumFigure(const ModeSurvey& survey) {
    return spectraOf(survey, 0, survey.modeCount());
}

Figure oneSpectrumFigure(const ModeSurvey& survey, int part) {
    return spectraOf(survey, part, part + 1);
}

decltype(FigureKind::make) modeFigureOf(Figure (*make)(const ModeSurvey&)) {
    return [make](const FigureSubject& subject, const Progress& progress) {
        ModeOptions options{Decomposition::Smvmd};
        for (const StoredRun& stored : subject.runs) {
            if (const ModeOptions& its = stored.run->request.recipe.decomposition;
                its.method != Decomposition::None) {
                options = its;
            }
        }
        const Zones zones = zonesOfSubject(subject, progress.part(0.8));
        return make(surveyModes(subject.record(), subject.point(),
                                zoneMates(subject.record(), zones, subject.point()), options,
                                progress.part(0.2)));
    };
}

} // namespace plumbline
