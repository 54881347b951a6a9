#include "core/report/system_chapter.h"

#include "core/figures/dam_layout.h"
#include "core/figures/dam_map.h"
#include "core/figures/dam_views.h"
#include "core/figures/profile_figures.h"
#include "core/figures/readings_figure.h"
#include "core/figures/relation_figures.h"
#include "core/figures/status_figures.h"
#include "core/figures/watch_figures.h"
#include "core/report/year_sentences.h"
#include "core/tables/model_tables.h"
#include "core/tables/year_tables.h"

#include <algorithm>

namespace plumbline {
namespace {

/// More process lines in one figure cannot be told apart.
constexpr std::size_t mostOverlaid = 12;
constexpr std::size_t mostOwnParts = 6;

/// The system's lines, and last its points that are on none.
std::vector<InstrumentLine> linesIn(const YearFacts& facts, const InstrumentSystem& system) {
    std::vector<InstrumentLine> lines;
    std::vector<std::string> loose = system.points;
    for (const InstrumentLine& line : linesOf(facts.record())) {
        const auto isOnIt = [&](const std::string& name) { return std::ranges::contains(line.points, name); };
        if (std::ranges::any_of(system.points, isOnIt)) {
            lines.push_back(line);
            std::erase_if(loose, isOnIt);
        }
    }
    if (!loose.empty()) {
        lines.push_back({{}, loose});
    }
    return lines;
}

void addMaps(BlockWriter& writer, const YearFacts& facts, const InstrumentSystem& system) {
    const Record& own = facts.record();
    const PointFamily family = own.point(system.points.front()).family();
    if (layOutDam(own, family).schematic) {
        return;
    }
    std::vector<MapGroup> groups;
    for (const InstrumentLine& line : linesIn(facts, system)) {
        const Message name = line.name.empty() ? Message::tr("Other points") : Message::verbatim(line.name);
        groups.push_back({name, seriesInk(static_cast<int>(groups.size())), line.points});
    }
    const Message title = Message::tr("%1: where the points are").arg(system.label);
    Figure map = inView(damMap(own, family, title, groups), own, viewOf(own, Projection::Elevation));
    // Other systems' points have their own chapters.
    std::erase_if(map.panels.front().traces,
                  [](const Trace& trace) { return !trace.points.empty() && trace.name.empty(); });
    writer.addFigure(std::move(map));
}

/// The point of these that ranged widest in the year. Its extremes date a profile.
std::string liveliestOf(const YearFacts& facts, const std::vector<std::string>& points) {
    const std::vector<CharacteristicValues> values = facts.valuesOf(points);
    return std::ranges::max(values, {}, [](const auto& one) { return one.year ? one.year->range() : -1; })
        .series;
}

/// Pendulums of one name may stand both side by side and above each other, and no curve joins those.
bool makesProfile(const Record& record, const InstrumentLine& line) {
    const auto isStacked = [&](const std::string& one, const std::string& other) {
        const Position& a = record.point(one).position;
        const Position& b = record.point(other).position;
        return a.chainage && a.chainage == b.chainage && a.elevation != b.elevation;
    };
    return !line.name.empty() && (courseOf(record, line.points) != Course::Chainage ||
                                  std::ranges::adjacent_find(line.points, isStacked) == line.points.end());
}

void addComponents(BlockWriter& writer, const YearFacts& facts, const std::string& point) {
    writer.attempt([&] {
        Figure figure =
            partsFigure({.project = facts.project, .pointName = point, .runs = facts.project->runs});
        figure.title = Message::tr("The components of %1").arg(point);
        writer.addFigure(withYearMarked(std::move(figure), facts.year));
    });
}

void addLine(BlockWriter& writer, const YearFacts& facts, const InstrumentLine& line) {
    const std::size_t figures = (line.points.size() + mostOverlaid - 1) / mostOverlaid;
    for (std::size_t i = 0; i < figures; ++i) {
        const auto boundary = [&](std::size_t index) {
            return line.points.begin() + (index * line.points.size() / figures);
        };
        writer.attempt([&] {
            Figure figure =
                overlayFigure({.project = facts.project, .series = {boundary(i), boundary(i + 1)}});
            figure.title =
                Message::tr("Process lines of %1")
                    .arg(line.name.empty() || figures > 1 ? Message::list({boundary(i), boundary(i + 1)})
                                                          : Message::verbatim(line.name));
            writer.addFigure(withYearMarked(std::move(figure), facts.year));
        });
    }
    if (makesProfile(facts.record(), line)) {
        writer.addFigure("profile", {.project = facts.project,
                                     .pointName = liveliestOf(facts, line.points),
                                     .window = facts.days,
                                     .line = line.name});
    }
}

void addOwnPart(BlockWriter& writer, const YearFacts& facts, const std::string& name) {
    const Point& point = facts.record().point(name);
    writer.addHeading({.text = Message::tr("Point %1").arg(name), .level = 2, .startsPage = true});
    Sentences said;
    for (const YearAlert& alert : facts.alerts) {
        if (alert.point == name) {
            said.push_back(alert.symptom.text);
        }
    }
    const Explanation* model = facts.modelOf(name);
    if (model && model->components && model->components->timeEffect) {
        said.push_back(
            Message::tr("Time effect: %1.").arg(timeEffectText(*model->components->timeEffect, point.unit)));
    }
    writer.addText(std::move(said));
    if (facts.findings && facts.findings->of(name)) {
        writer.attempt([&] {
            writer.addFigure(within(watchFigure(*facts.project, point, *facts.findings),
                                    {facts.days.first - 366, facts.days.last}));
        });
    } else {
        writer.addFigure("years", {.project = facts.project, .pointName = name});
    }
    if (model) {
        addComponents(writer, facts, name);
    }
}

} // namespace

void writeSystemChapter(BlockWriter& writer, const YearFacts& facts, const InstrumentSystem& system) {
    const std::vector<std::string>& points = system.points;
    const auto addPart = [&](Message title) { writer.addHeading({.text = std::move(title), .level = 2}); };
    writer.addText(onCompleteness(facts, points));
    writer.attempt([&] { addMaps(writer, facts, system); });

    addPart(Message::tr("Process lines and profiles"));
    for (const InstrumentLine& line : linesIn(facts, system)) {
        addLine(writer, facts, line);
    }

    addPart(Message::tr("Characteristic values"));
    writer.addText(onExtremes(facts, points));
    writer.addText(onRecords(facts, points));
    Table values = characteristicTable(facts.valuesOf(points), facts.record(), facts.year, Detail::ForPaper);
    values.title = Message::tr("%1: %2").arg(system.label).arg(values.title);
    writer.addTable(std::move(values));
    const FigureSubject liveliest{.project = facts.project, .pointName = liveliestOf(facts, points)};
    if (facts.record().load(LoadKind::Level)) {
        writer.addFigure("against", liveliest);
    }

    addPart(Message::tr("Models and components"));
    writer.addText(onModels(facts, points));
    writer.addText(onTimeEffects(facts, points));
    Table components = componentsTable(facts.modelsOf(points), facts.record());
    components.title = Message::tr("%1: %2").arg(system.label).arg(components.title);
    writer.addTable(std::move(components));

    std::vector<std::string> notable = facts.alerted(points);
    std::ranges::copy_if(
        facts.withTrend(points, TimeEffect::Trend::Accelerating), std::back_inserter(notable),
        [alerted = notable](const std::string& name) { return !std::ranges::contains(alerted, name); });
    if (facts.modelOf(liveliest.pointName) && !std::ranges::contains(notable, liveliest.pointName)) {
        addComponents(writer, facts, liveliest.pointName);
    }
    if (notable.size() > mostOwnParts) {
        writer.addText({Message::tr("Of the %1 points with something to show, the first %2 follow.")
                            .arg(notable.size())
                            .arg(mostOwnParts)});
        notable.resize(mostOwnParts);
    }
    for (const std::string& name : notable) {
        addOwnPart(writer, facts, name);
    }
}

Figure withYearMarked(Figure figure, int year) {
    const DayRange days = daysOfYear(year);
    for (Panel& panel : figure.panels) {
        panel.spans.push_back(
            {days.first - 0.5, days.last + 0.5, Message::verbatim(std::to_string(year)), {Ink::Warning}});
    }
    return figure;
}

} // namespace plumbline
