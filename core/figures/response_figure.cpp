#include "core/figures/response_figure.h"

#include "core/figures/traces.h"
#include "core/study/response.h"

namespace plumbline {
namespace {

Panel responsePanel(Message title, Message xTitle, Message yTitle, const std::vector<ResponseCurve>& curves,
                    const std::optional<Responses::Range>& experience, int firstInk) {
    Panel panel{
        .title = std::move(title), .x = {.title = std::move(xTitle)}, .y = {.title = std::move(yTitle)}};
    std::vector<Trace> lines;
    for (const ResponseCurve& curve : curves) {
        const Ink ink = seriesInk(firstInk + static_cast<int>(lines.size()));
        panel.traces.push_back({.name = Message::tr("%1, 95% band").arg(curve.label),
                                .mark = Mark::Band,
                                .ink = ink,
                                .x = toStdVector(curve.x),
                                .y = toStdVector(curve.lower),
                                .upper = toStdVector(curve.upper),
                                .inLegend = false});
        lines.push_back(
            {.name = curve.label, .ink = ink, .x = toStdVector(curve.x), .y = toStdVector(curve.expected)});
    }
    panel.traces.insert(panel.traces.end(), lines.begin(), lines.end());
    if (experience) {
        const auto [lowest, highest] = *experience;
        panel.spans.push_back({lowest, highest, Message::tr("Range of experience")});
        if (const double margin = (highest - lowest) / 10; margin > 0) {
            panel.x.from = lowest - margin;
            panel.x.to = highest + margin;
        }
    }
    return panel;
}

} // namespace

Figure responseFigure(const FigureSubject& subject, const Progress& progress) {
    const Point& point = subject.point();
    // The latest run that can give the curves; failing that the latest, which says why it cannot.
    std::vector<StoredRun> runs = subject.runsOfPoint();
    std::ranges::stable_partition(runs, [](const StoredRun& stored) { return !hasResponses(*stored.run); });
    const StoredRun& stored = runs.back();
    const Responses responses = responsesOf(*stored.run, subject.record(), point.name, progress);

    Figure figure{.title = Message::tr("What %1 expects of %2").arg(runLabel(stored)).arg(point.name),
                  .notes = {Message::tr(
                      "In a usual year, with the level standing still and the irreversible part as at "
                      "the end of calibration. Each curve has its 95% band.")}};
    const Message reading = readingTitle(point, subject.record().damType);
    Message atLevel;
    if (!responses.toLevel.empty()) {
        const std::string& unit = subject.record().load(LoadKind::Level)->unit;
        figure.panels.push_back(responsePanel(Message::tr("In two seasons"),
                                              withUnit(labelOf(LoadKind::Level), unit), reading,
                                              responses.toLevel, responses.levels, 0));
        atLevel = Message::tr("At the median level, %1 %2").arg(responses.medianLevel, 1).arg(unit);
    }
    const Message season = responses.temperatures
                               ? withUnit(labelOf(LoadKind::Air), subject.record().load(LoadKind::Air)->unit)
                               : Message::tr("Months since New Year");
    figure.panels.push_back(
        responsePanel(atLevel, season, reading, responses.toSeason, responses.temperatures, 2));
    figure.columns = static_cast<int>(figure.panels.size());
    return figure;
}

} // namespace plumbline
