#include "core/report/annual_report.h"

#include "core/base/packing.h"
#include "core/base/plain_text.h"
#include "core/base/version.h"
#include "core/figures/dam_map.h"
#include "core/figures/readings_figure.h"
#include "core/project/report_edits.h"
#include "core/report/system_chapter.h"
#include "core/report/year_sentences.h"
#include "core/study/recipe_file.h"
#include "core/tables/care_tables.h"
#include "core/tables/model_tables.h"
#include "core/tables/year_tables.h"
#include "core/watch/corrections.h"
#include "core/watch/data_care.h"
#include "core/watch/zero_runs.h"

#include <algorithm>
#include <ranges>

namespace plumbline {
namespace {

Table systemsTable(const YearFacts& facts) {
    Table table{Message::tr("The year by instrument system"),
                {Message::tr("System"), Message::tr("Points"), Message::tr("Read (%)"),
                 Message::tr("New records"), Message::tr("Accelerating"), Message::tr("With alerts")}};
    for (const InstrumentSystem& system : facts.systems) {
        const std::vector<CharacteristicValues> values = facts.valuesOf(system.points);
        table.rows.push_back(
            {system.label, Table::count(std::ssize(values)), Table::Number{100 * completenessOf(values), 0},
             Table::count(std::ranges::count_if(values, &CharacteristicValues::isRecord)),
             Table::count(std::ssize(facts.withTrend(system.points, TimeEffect::Trend::Accelerating))),
             facts.findings ? Table::count(std::ssize(facts.alerted(system.points))) : "–"});
    }
    return table;
}

/// The reservoir level, and any other load that set a record.
Sentences onNotableLoads(const YearFacts& facts) {
    Sentences said;
    for (const CharacteristicValues& load : facts.loads) {
        if (load.isRecord() || facts.record().findLoad(load.series)->kind == LoadKind::Level) {
            std::ranges::move(onLoad(facts, load), std::back_inserter(said));
        }
    }
    return said;
}

void writeSummary(BlockWriter& writer, const YearFacts& facts) {
    const std::vector<std::string> all = facts.record().pointNames();
    writer.addText(onCompleteness(facts, all));
    writer.addText(onNotableLoads(facts));
    writer.addText(onSurveillance(facts));
    writer.addText(onTimeEffects(facts, all));
    writer.addText(onRecords(facts, all));
    writer.addTable(systemsTable(facts));
}

Table instrumentsTable(const YearFacts& facts) {
    const Record& record = facts.record();
    Table table{Message::tr("The instruments"),
                {Message::tr("System"), Message::tr("Measures"), Message::tr("Unit"), Message::tr("Since"),
                 Message::tr("Points")}};
    for (const InstrumentSystem& system : facts.systems) {
        std::map<std::pair<PointKind, std::string>, std::vector<std::string>> byKind;
        Day since = latestDay;
        for (const std::string& name : system.points) {
            const Point& point = record.point(name);
            byKind[{point.kind, point.unit}].push_back(name);
            since = std::min(since, dayOf(point.readings.times->front()));
        }
        for (const auto& [kind, points] : byKind) {
            table.rows.push_back({system.label, kind.first.label(record.damType), kind.second,
                                  Table::date(since), Message::list(points)});
        }
    }
    return table;
}

void writeDam(BlockWriter& writer, const YearFacts& facts) {
    const Record& record = facts.record();
    Sentences said;
    if (record.damType != DamType::Unstated) {
        said.push_back(Message::tr("Type: %1.").arg(labelOf(record.damType)));
    }
    if (record.baseLevel) {
        said.push_back(Message::tr("Its base lies at %1 m.").arg(*record.baseLevel, 2));
    }
    said.push_back(Message::tr("The readings begin on %1.").arg(isoDate(record.span()->first)));
    for (const Point& point : record.points) {
        if (point.retired && facts.days.contains(*point.retired)) {
            said.push_back(
                Message::tr("%1 was retired from %2.").arg(point.name).arg(isoDate(*point.retired)));
        }
        if (!point.readings.empty() && facts.days.contains(dayOf(point.readings.times->front())) &&
            record.span()->first < facts.days.first) {
            said.push_back(Message::tr("%1 was first read on %2.")
                               .arg(point.name)
                               .arg(isoDate(dayOf(point.readings.times->front()))));
        }
    }
    writer.addText(std::move(said));
    writer.addTable(instrumentsTable(facts));
    Table formulas{Message::tr("Derived points"), {Message::tr("Point"), Message::tr("Formula")}};
    for (const Point& point : record.points) {
        if (point.isDerived()) {
            formulas.rows.push_back({point.name, point.formula});
        }
    }
    writer.addTable(std::move(formulas));
    for (const DamView& view : record.views) {
        if (view.projection != Projection::Elevation) {
            writer.attempt([&] { writer.addFigure(systemsMap(record, view)); });
        }
    }
}

void writeLoads(BlockWriter& writer, const YearFacts& facts) {
    constexpr std::size_t mostInAFigure = 5;
    Sentences said;
    std::vector<std::string> read;
    for (const CharacteristicValues& load : facts.loads) {
        std::ranges::move(onLoad(facts, load), std::back_inserter(said));
        if (load.year) {
            read.push_back(load.series);
        }
    }
    writer.addText(said.empty() ? Sentences{Message::tr("The project has no loads.")} : said);
    for (std::size_t first = 0; first < read.size(); first += mostInAFigure) {
        const auto shown = std::span(read).subspan(first, std::min(mostInAFigure, read.size() - first));
        Figure figure = overlayFigure({.project = facts.project, .series = {shown.begin(), shown.end()}});
        figure.title = Message::tr("The loads in %1").arg(facts.year);
        writer.addFigure(within(figure, facts.days));
        if (first == 0 && facts.record().span()->first < facts.days.first) {
            figure.title = Message::tr("The loads over the whole record");
            writer.addFigure(withYearMarked(std::move(figure), facts.year));
        }
    }
    writer.addTable(characteristicTable(facts.loads, facts.record(), facts.year, Detail::ForPaper));
}

void writeIncidents(BlockWriter& writer, const YearFacts& facts) {
    writer.addText(onSurveillance(facts));
    if (const auto all = facts.record().pointNames();
        !facts.withTrend(all, TimeEffect::Trend::Accelerating).empty()) {
        writer.addText(onTimeEffects(facts, all));
    }
    Table alerts{Message::tr("The alerts of %1, and what was done").arg(facts.year),
                 {Message::tr("Point"), Message::tr("Grade"), Message::tr("Since"),
                  Message::tr("What was seen"), Message::tr("What was done")}};
    for (const auto& [point, symptom] : facts.alerts) {
        const std::optional<Acknowledgement>& seen = symptom.acknowledgement;
        alerts.rows.push_back({point, Table::count(symptom.grade), Table::date(symptom.since), symptom.text,
                               seen ? Message::tr("%1: %2").arg(isoDate(seen->day)).arg(seen->note)
                                    : Message::tr("Not acknowledged")});
    }
    writer.addTable(std::move(alerts));
    Table events{Message::tr("Events of %1").arg(facts.year),
                 {Message::tr("Date"), Message::tr("It concerns"), Message::tr("What happened")}};
    for (const Correction& one : correctionsOf(facts.record())) {
        if (one.kind == Correction::Kind::Event && facts.days.contains(dayOf(one.first))) {
            events.rows.push_back(
                {Table::date(dayOf(one.first)),
                 one.series.empty() ? Message::tr("Whole dam") : Message::verbatim(one.series), one.note});
        }
    }
    writer.addTable(std::move(events));
}

void writeCorrections(BlockWriter& writer, const YearFacts& facts) {
    std::vector<Correction> corrections = correctionsOf(facts.record());
    std::erase_if(corrections, [&](const Correction& one) {
        return one.kind == Correction::Kind::Event || dayOf(one.first) > facts.days.last;
    });
    const auto ofTheYear = std::ranges::count_if(
        corrections, [&](const Correction& one) { return dayOf(one.last) >= facts.days.first; });
    Table amendments = amendmentsTable(facts.record(), facts.days);
    writer.addText({Message::tr("Masks and sensor replacements in force: %1, of which in %2: %3.")
                        .arg(corrections.size())
                        .arg(facts.year)
                        .arg(ofTheYear),
                    Message::tr("Readings of the year that were corrected: %1.").arg(amendments.rows.size()),
                    Message::tr("The project keeps every imported value.")});
    for (const Instrument* series : facts.record().instruments()) {
        std::vector<Suggestion> zeros = findPlaceholderZeros(*series);
        std::erase_if(zeros, [&](const Suggestion& run) {
            return isSettled(run, facts.record(), facts.project->surveillance.rejected);
        });
        if (!zeros.empty()) {
            writer.addText(
                {Message::tr("%1 has zeros from %2 that look like placeholders, and are not masked.")
                     .arg(series->name)
                     .arg(isoDate(zeros.front().day))},
                Paragraph::Voice::ToReview);
        }
    }
    Table table = correctionsTable(facts.record(), corrections);
    table.title = Message::tr("Masks and sensor replacements");
    writer.addTable(std::move(table));
    writer.addTable(std::move(amendments));
}

void writeConclusions(BlockWriter& writer, const YearFacts& facts) {
    const std::vector<std::string> all = facts.record().pointNames();
    writer.addText(onNotableLoads(facts));
    writer.addText({onRecords(facts, all).front(), onSurveillance(facts).front()});
    writer.addText(onTimeEffects(facts, all));
    if (!ownTextFor(facts.project->report, facts.year, "conclusions")) {
        writer.addText({Message::tr("The engineer's assessment of the dam's safety, and the recommendations, "
                                    "are still to be written here.")},
                       Paragraph::Voice::ToReview);
    }
}

void writeEquations(BlockWriter& writer, const YearFacts& facts) {
    writer.addText(
        {Message::tr("Each model is fitted by least squares on all the point's readings up to the end of %1.")
             .arg(facts.year),
         Message::tr("H is the reservoir level above the base, T the air temperature, Hd the tailwater level "
                     "and P the rainfall. A range of days in brackets, as in T(3–7), is the mean over those "
                     "days before the reading."),
         Message::tr("t counts days from day 1, θ = t / 100 and s = 2πt / 365.25.")});
    writer.addText(facts.unmodelled);
    writer.addTable(fitTable(facts.modelsOf(facts.record().pointNames()), facts.record()));
    writer.addTable(equationsTable(facts.modelsOf(facts.record().pointNames())));
}

void writeMethods(BlockWriter& writer, const YearFacts& facts) {
    writer.addText(
        {Message::tr("All figures use each day's value, without masked readings and with the offsets of "
                     "replaced sensors taken off. No reading after the year plays a part."),
         Message::tr("A round counts as missed where a gap is half as long again as the point's usual "
                     "interval about then.")});
    writer.addText(
        {Message::tr("The trend of a time effect compares the last two months of the readings, less their "
                     "reversible components, with the same two months a year earlier."),
         Message::tr(
             "It is accelerating if that change exceeds those of the four years before at the 99.8% level, "
             "and converging if it falls short of those of the first half of the record at the 95% level.")});
    Table table{Message::tr("Program, data and choices"),
                {Message::tr("Item"), Message::tr("Value")},
                {{Message::tr("Program"), "Plumbline " + std::string(version())},
                 {Message::tr("Hash of the record"), fingerprintOf(facts.record())},
                 {Message::tr("Command"),
                  repeatCommand(facts.project->report, {"--year", std::to_string(facts.year)})}}};
    for (const StoredRun& stored : facts.project->runs) {
        table.rows.push_back({Message::tr("Model \"%1\"").arg(stored.name),
                              Message::tr("Points: %1. %2")
                                  .arg(stored.run->points.size())
                                  .arg(recipeText(stored.run->request.recipe, Settings::All))});
    }
    writer.addTable(std::move(table));
    Table log = logTable(*facts.project);
    log.rows.resize(std::ranges::count_if(
        facts.project->log, [&](const LogEntry& entry) { return dayOf(entry.made) >= facts.days.first; }));
    log.title = Message::tr("Changes made to the record since the start of %1").arg(facts.year);
    constexpr std::size_t mostLogged = 40;
    writer.addTable(cutTo(mostLogged, std::move(log)));
}

void addOwnText(BlockWriter& writer, const YearFacts& facts, const std::string& chapter) {
    const OwnText* own = ownTextFor(facts.project->report, facts.year, chapter);
    if (!own) {
        return;
    }
    const bool isOld = own->year != facts.year;
    if (isOld) {
        writer.addText({Message::tr("For review: this text was written for %1.").arg(own->year)},
                       Paragraph::Voice::ToReview);
    }
    for (const auto line : std::views::split(own->text, '\n')) {
        if (const std::string_view text = trimmed({line.begin(), line.end()}); !text.empty()) {
            writer.addText({Message::verbatim(std::string(text))},
                           isOld ? Paragraph::Voice::ToReview : Paragraph::Voice::Own);
        }
    }
}

struct ChapterPlan {
    Chapter chapter;
    std::function<void(BlockWriter&, const YearFacts&)> write;
    bool startsPage = false;
};

std::vector<ChapterPlan> chaptersWith(const std::vector<InstrumentSystem>& systems) {
    std::vector<ChapterPlan> plans{{{"summary", Message::tr("Summary")}, writeSummary, true},
                                   {{"dam", Message::tr("The dam and its instruments")}, writeDam, true},
                                   {{"loads", Message::tr("The year's loads")}, writeLoads}};
    for (const InstrumentSystem& system : systems) {
        plans.push_back({{"system:" + system.id, system.label},
                         [system](BlockWriter& writer, const YearFacts& facts) {
                             writeSystemChapter(writer, facts, system);
                         },
                         true});
    }
    plans.insert(plans.end(), {{{"incidents", Message::tr("Incidents")}, writeIncidents, true},
                               {{"corrections", Message::tr("Corrections of the data")}, writeCorrections},
                               {{"conclusions", Message::tr("Conclusions")}, writeConclusions}});
    return plans;
}

} // namespace

std::vector<Chapter> annualChapters(const Record& record) {
    std::vector<Chapter> chapters;
    std::ranges::transform(chaptersWith(systemsOf(record)), std::back_inserter(chapters),
                           &ChapterPlan::chapter);
    return chapters;
}

Report composeAnnualReport(const Project& project, int year, const Progress& progress) {
    const YearFacts facts = yearFacts(project, year, progress.part(0.8));
    const Record& record = facts.record();
    const Message dam = record.name.empty() ? labelOf(record.damType) : Message::verbatim(record.name);
    Report report{.title = Message::tr("%1: annual monitoring report for %2").arg(dam).arg(year),
                  .subtitle = readingsText(record, {facts.days.first, record.span()->last}),
                  .opening = Report::Opening::Cover,
                  .signOff = project.report.signOff};
    giveOwnTitle(report, project);

    const std::vector<ChapterPlan> plans = chaptersWith(facts.systems);
    for (const ChapterPlan& plan : plans) {
        const Progress part = progress.part(0.2 / static_cast<double>(plans.size()));
        part.beginStage(plan.chapter.title);
        BlockWriter writer(report.blocks, part);
        writer.addHeading({.text = plan.chapter.title, .startsPage = plan.startsPage, .id = plan.chapter.id});
        // The engineer introduces the dam, and has the last word on everything else.
        const bool leads = plan.chapter.id == "dam";
        if (leads) {
            addOwnText(writer, facts, plan.chapter.id);
        }
        writer.attempt([&] { plan.write(writer, facts); });
        if (!leads) {
            addOwnText(writer, facts, plan.chapter.id);
        }
    }
    BlockWriter writer(report.blocks, progress);
    writer.addHeading({.text = Message::tr("Methods, and how to repeat this report"),
                       .startsPage = true,
                       .isAppendix = true,
                       .id = "methods"});
    writeMethods(writer, facts);
    // Last, since the length of its tables differs most between the formats.
    writer.addHeading({.text = Message::tr("The statistical models"),
                       .startsPage = true,
                       .isAppendix = true,
                       .id = "equations"});
    writeEquations(writer, facts);
    return report;
}

} // namespace plumbline
