#include "core/figures/load_figures.h"

#include "core/figures/dam_map.h"
#include "core/figures/traces.h"

#include <numeric>

namespace plumbline {
namespace {

void addLagCurve(Panel& panel, const LagCurve& curve, const Message& name, Ink ink, Stroke stroke) {
    Trace line{.name = Message::tr("%1: %2 d, at %3").arg(name).arg(curve.lag).arg(curve.cosine, 2),
               .ink = ink,
               .stroke = stroke,
               .x = curve.cosines,
               .y = curve.cosines};
    std::iota(line.x.begin(), line.x.end(), 0);
    panel.traces.push_back(std::move(line));
    panel.traces.push_back({.name = Message::tr("Best match"),
                            .mark = Mark::Markers,
                            .ink = ink,
                            .x = {static_cast<double>(curve.lag)},
                            .y = {curve.cosine},
                            .inLegend = false});
}

RunRequest requestInWindow(const FigureSubject& subject, std::vector<std::string> targets) {
    return {.targets = std::move(targets), .trainFrom = subject.window.first, .testTo = subject.window.last};
}

RunRequest requestOfFamily(const FigureSubject& subject) {
    return requestInWindow(subject, subject.record().pointNames(subject.point().family()));
}

Lags lagsFor(const FigureSubject& subject, const RunRequest& request, const Progress& progress) {
    StageCache cache;
    return findLags(subject.record(), request, cache, progress);
}

std::vector<Importance> importanceOfFamily(const FigureSubject& subject, const Progress& progress) {
    StageCache cache;
    return findImportance(subject.record(), requestOfFamily(subject), cache, progress);
}

} // namespace

Figure lagFigure(const PointLag& lag) {
    Panel panel{.x = {.title = Message::tr("Lag behind the air temperature (days)")},
                .y = {.title = Message::tr("Cosine"), .from = -1.1, .to = 1.1},
                .guides = {zeroLine()}};
    addLagCurve(panel, lag.plain, Message::tr("As read"), {Ink::Water}, Stroke::Dashed);
    addLagCurve(panel, lag.adjusted, Message::tr("Without reservoir and time"), {Ink::Heat}, Stroke::Solid);
    Figure figure{.title = Message::tr("Temperature lag of %1").arg(lag.point), .panels = {panel}};
    const Message note = lag.plain.mirror
                             ? Message::tr("Readings from %1 to %2. As read, the late peak only mirrors the "
                                           "early one, so HTHT is not cut.")
                             : Message::tr("Readings from %1 to %2. HTHT is cut at the lag as read.");
    figure.notes.push_back(note.arg(isoDate(lag.period.first)).arg(isoDate(lag.period.last)));
    if (lag.plain.atEdge || lag.adjusted.atEdge) {
        figure.notes.push_back(Message::tr("A peak lies at the edge, so the true lag may be longer."));
    }
    return figure;
}

Figure lagMap(const Record& record, const PointFamily& family, const Lags& lags) {
    std::map<std::string, double> days;
    for (const PointLag& lag : lags.points) {
        days[lag.point] = lag.adjusted.lag;
    }
    return damMap(record, family, Message::tr("Temperature lag, without reservoir and time"),
                  Message::tr("Lag (days)"), days);
}

Ink loadInk(LoadKind kind) {
    switch (kind) {
    case LoadKind::Level:
        return {Ink::Water};
    case LoadKind::Air:
    case LoadKind::Thermometer:
        return {Ink::Heat};
    case LoadKind::Tailwater:
        return seriesInk(9);
    case LoadKind::Rain:
        return seriesInk(8);
    case LoadKind::Other:
        break;
    }
    return seriesInk(4);
}

Ink factorInk(FactorKind kind) {
    switch (kind) {
    case FactorKind::Hydrostatic:
        return {Ink::Water};
    case FactorKind::Thermal:
        return {Ink::Heat};
    case FactorKind::Tailwater:
        return loadInk(LoadKind::Tailwater);
    case FactorKind::Rain:
        return loadInk(LoadKind::Rain);
    case FactorKind::OtherLoad:
        return loadInk(LoadKind::Other);
    case FactorKind::Spatial:
        return {Ink::Good};
    case FactorKind::OwnPast:
        return {Ink::Text};
    case FactorKind::Ageing:
        break;
    }
    return {Ink::Muted};
}

Figure importanceFigure(std::span<const Importance> points) {
    constexpr double barWidth = 0.27;
    Panel panel{.x = {.scale = Scale::Categories},
                .y = {.title = Message::tr("Share (%)"), .from = 0, .to = 100}};
    for (const Importance& point : points) {
        panel.x.categories.push_back(Message::verbatim(point.point));
    }
    double offset = -barWidth;
    for (const FactorKind load : loadKinds) {
        Trace bars{.name = labelOf(load), .mark = Mark::Bars, .ink = factorInk(load), .width = barWidth};
        for (const Importance& point : points) {
            bars.x.push_back(static_cast<double>(bars.x.size()) + offset);
            bars.y.push_back(100 * point.shares.at(load));
            bars.points.push_back(point.point);
        }
        panel.traces.push_back(std::move(bars));
        offset += barWidth;
    }
    return {
        .title = Message::tr("Shares of importance"),
        .panels = {panel},
        .notes = {Message::tr("Shares of the positive RReliefF weights of each point's HTAT factors, not of "
                              "its movement.")}};
}

Figure importanceMap(const Record& record, const PointFamily& family, std::span<const Importance> points,
                     FactorKind load) {
    std::map<std::string, double> shares;
    for (const Importance& point : points) {
        shares[point.point] = 100 * point.shares.at(load);
    }
    Figure map = damMap(record, family, Message::tr("Share of importance: %1").arg(labelOf(load)),
                        Message::tr("Share (%)"), shares);
    if (map.shading) {
        map.shading->from = std::floor(map.shading->from);
        map.shading->to = std::ceil(map.shading->to);
    }
    return map;
}

Figure lagFigureOf(const FigureSubject& subject, const Progress& progress) {
    return lagFigure(
        lagsFor(subject, requestInWindow(subject, {subject.point().name}), progress).points.front());
}

Figure lagMapOf(const FigureSubject& subject, const Progress& progress) {
    return lagMap(subject.record(), subject.point().family(),
                  lagsFor(subject, requestOfFamily(subject), progress));
}

Figure importanceFigureOf(const FigureSubject& subject, const Progress& progress) {
    return importanceFigure(importanceOfFamily(subject, progress));
}

decltype(FigureKind::make) importanceMapOf(FactorKind load) {
    return [load](const FigureSubject& subject, const Progress& progress) {
        return importanceMap(subject.record(), subject.point().family(),
                             importanceOfFamily(subject, progress), load);
    };
}

} // namespace plumbline
