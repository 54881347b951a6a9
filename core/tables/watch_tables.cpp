#include "core/tables/watch_tables.h"

#include "core/base/parallel.h"
#include "core/watch/corrected.h"
#include "core/watch/corrections.h"
#include "core/watch/wording.h"

namespace plumbline {
namespace {

Table::Cell dateIfAny(std::optional<Day> day) {
    return day ? Table::date(*day) : Table::Cell();
}

Table::Cell inUnit(double value) {
    return Table::Number{value, 3};
}

} // namespace

Table findingsTable(const Findings& findings) {
    Table table{Message::tr("Status on %1").arg(isoDate(findings.asOf)),
                {Message::tr("Point"), Message::tr("Status"), Message::tr("Since"), Message::tr("Why")}};
    for (const Finding& finding : findings.points) {
        const bool seen = finding.acknowledgement.has_value();
        table.rows.push_back(
            {finding.point,
             seen ? Message::tr("%1, acknowledged").arg(labelOf(finding.status)) : labelOf(finding.status),
             dateIfAny(finding.since), finding.explanation()});
    }
    table.notes = findings.notes;
    return table;
}

Table departuresTable(const Findings& findings, const Record& record) {
    Table table{Message::tr("Departures since calibration"),
                {Message::tr("Point"), Message::tr("Alert raised"), Message::tr("Ended"),
                 Message::tr("What was seen")}};
    for (const Finding& finding : findings.points) {
        if (const auto track = findings.tracks.find(finding.point); track != findings.tracks.end()) {
            for (const Departure& departure : track->second.departures) {
                table.rows.push_back({finding.point, Table::date(departure.raised),
                                      dateIfAny(departure.ended),
                                      describe(departure, record.point(finding.point).unit)});
            }
        }
    }
    return table;
}

Table driftTable(const Findings& findings, const Record& record, const Progress& progress) {
    Table table{
        Message::tr("Drift of the corrected readings"),
        {Message::tr("Point"), Message::tr("From"), Message::tr("To"), Message::tr("Drift a year"),
         Message::tr("95% from"), Message::tr("95% to"), Message::tr("Unit")},
        std::vector<Table::Row>(record.points.size()),
        {Message::tr(
            "The intervals allow for autocorrelation. Spikes and sudden steps do not count as drift.")}};
    parallelFor(std::ssize(record.points), [&](Index i) {
        const Point& point = record.points[i];
        const auto track = findings.tracks.find(point.name);
        if (const auto drift = track == findings.tracks.end()
                                   ? std::nullopt
                                   : recentDrift(correctedReadings(track->second.predictions))) {
            table.rows[i] = {
                point.name,          Table::date(drift->period.first),    Table::date(drift->period.last),
                inUnit(drift->rate), inUnit(drift->rate - drift->margin), inUnit(drift->rate + drift->margin),
                point.unit};
        }
        progress.advance(1.0 / static_cast<double>(record.points.size()));
    });
    std::erase_if(table.rows, [](const Table::Row& row) { return row.empty(); });
    return table;
}

Table watchedPointsTable(const Surveillance& surveillance, const Record& record) {
    Table table{Message::tr("Adopted models and fixed limits"),
                {Message::tr("Point"), Message::tr("Recipe"), Message::tr("Calibrated until"),
                 Message::tr("Band (±)"), Message::tr("Lower limit"), Message::tr("Upper limit"),
                 Message::tr("Unit")}};
    for (const Point& point : record.points) {
        const Limits limits = surveillance.limitsOf(point.name);
        Table::Row row{point.name,
                       {},
                       {},
                       {},
                       Table::Number{limits.lower.value_or(missing)},
                       Table::Number{limits.upper.value_or(missing)},
                       point.unit};
        if (const AdoptedModel* model = surveillance.modelOf(point.name)) {
            row[1] = model->frozen.run->request.recipe.name;
            row[2] = Table::date(model->frozen.until());
            row[3] = inUnit(bandDeviations * model->frozen.temperament.deviation);
        } else if (!limits.lower && !limits.upper) {
            continue;
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table acknowledgementsTable(const Surveillance& surveillance) {
    Table table{Message::tr("Acknowledged findings"),
                {Message::tr("Point"), Message::tr("Date"), Message::tr("Finding"), Message::tr("Note")}};
    for (const Acknowledgement& given : surveillance.acknowledgements) {
        table.rows.push_back({given.point, Table::date(given.day), given.finding, given.note});
    }
    for (const auto& [point, model] : surveillance.models) {
        for (const Message& concern : model.accepted) {
            table.rows.push_back({point, Table::date(model.frozen.until()), concern,
                                  Message::tr("Accepted as normal when the model was adopted.")});
        }
    }
    return table;
}

Table remarksTable(Message title, const std::vector<Adoption::Remark>& remarks) {
    Table table{std::move(title), {Message::tr("Point"), Message::tr("What was seen")}};
    for (const Adoption::Remark& remark : remarks) {
        table.rows.push_back({remark.point, remark.text});
    }
    return table;
}

Table correctionsTable(const Record& record) {
    Table table{Message::tr("Masks, replacements and events"),
                {Message::tr("Series"), Message::tr("Kind"), Message::tr("Date"), Message::tr("Effect"),
                 Message::tr("Note")}};
    for (const Correction& correction : correctionsOf(record)) {
        Message effect;
        if (correction.kind == Correction::Kind::Mask) {
            effect = Message::tr("%1 left out, to %2")
                         .arg(readingsBetween(record.instrument(correction.series), correction.first,
                                              correction.last))
                         .arg(isoDate(dayOf(correction.last)));
        } else if (correction.kind == Correction::Kind::Replacement) {
            effect = Message::tr("Offset %1")
                         .arg(signedAmount(correction.offset, record.instrument(correction.series).unit));
        }
        table.rows.push_back(
            {correction.series.empty() ? Message::tr("Whole dam") : Message::verbatim(correction.series),
             labelOf(correction.kind), Table::Time{correction.first}, effect, correction.note});
    }
    return table;
}

Table suggestionsTable(const std::vector<Suggestion>& suggestions, const Record& record) {
    Table table{Message::tr("Suggested spikes and steps"),
                {Message::tr("Point"), Message::tr("Kind"), Message::tr("Date"), Message::tr("Size")}};
    for (const Suggestion& suggestion : suggestions) {
        table.rows.push_back({suggestion.point, labelOf(suggestion.kind), Table::date(suggestion.day),
                              signedAmount(suggestion.size, record.point(suggestion.point).unit)});
    }
    return table;
}

Table expectationsTable(const Scenario& scenario, const std::vector<Expectation>& expectations,
                        const Record& record) {
    const Message title = scenario.air ? Message::tr("Expected on %1 at a level of %2 m and %3 °C")
                                       : Message::tr("Expected on %1 at a level of %2 m");
    Table table{title.arg(isoDate(scenario.day)).arg(scenario.level, 2).arg(scenario.air.value_or(0), 1),
                {Message::tr("Point"), Message::tr("Expected"), Message::tr("95% from"),
                 Message::tr("95% to"), Message::tr("Unit"), Message::tr("Caution")}};
    for (const Expectation& expected : expectations) {
        table.rows.push_back({expected.point, inUnit(expected.value), inUnit(expected.lower),
                              inUnit(expected.upper), record.point(expected.point).unit, expected.caution});
    }
    return table;
}

Table detectabilityTable(const DetectabilityStudy& study, const Record& record) {
    Table table{Message::tr("Smallest faults found in 90% of trials"),
                {Message::tr("Point"), Message::tr("Unit"), Message::tr("Step"), Message::tr("Drift a year"),
                 Message::tr("False alerts a year"), Message::tr("Step, matched"), Message::tr("Step, HST"),
                 Message::tr("Drift, matched"), Message::tr("Drift, HST")}};
    const auto shown = [](double value) { return Table::Number{value, 2}; };
    for (const Detectability& point : study.points) {
        table.rows.push_back({point.point, record.point(point.point).unit, shown(point.byDefault.step),
                              shown(point.byDefault.drift), shown(point.falseAlertsPerYear()),
                              shown(point.matched.step), shown(point.standard.step),
                              shown(point.matched.drift), shown(point.standard.drift)});
    }
    const SmallestFaults ratios = study.ratios();
    table.notes = {
        Message::tr("A step must be found within 5 readings, and a drift within 180 days. Untouched points "
                    "raise %1 alerts a year.")
            .arg(study.falseAlertsPerYear(), 2),
        Message::tr("Matched to HST with three readings in a row outside its band, each at the lowest "
                    "threshold that raises no false alert, the step is %1 and the drift %2 of HST's.")
            .arg(ratios.step, 2)
            .arg(ratios.drift, 2)};
    table.notes.insert(table.notes.end(), study.notes.begin(), study.notes.end());
    return table;
}

} // namespace plumbline
