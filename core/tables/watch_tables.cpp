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

Message statusText(const Finding& finding) {
    const Message status =
        finding.grade() ? Message::tr("%1, grade %2").arg(labelOf(finding.status)).arg(*finding.grade())
                        : labelOf(finding.status);
    return finding.isAcknowledged() ? Message::tr("%1, acknowledged").arg(status) : status;
}

Table findingsTable(const Findings& findings) {
    Table table{Message::tr("Status on %1").arg(isoDate(findings.asOf)),
                {Message::tr("Point"), Message::tr("Status"), Message::tr("Since"), Message::tr("Why")}};
    for (const Finding& finding : findings.points) {
        table.rows.push_back(
            {finding.point, statusText(finding), dateIfAny(finding.since()), finding.explanation()});
    }
    table.notes = findings.notes;
    return table;
}

Table incidentsTable(const Findings& findings) {
    Table table{Message::tr("What needs a look on %1").arg(isoDate(findings.asOf)),
                {Message::tr("Points"), Message::tr("Finding"), Message::tr("Grade"), Message::tr("Since"),
                 Message::tr("Seen"), Message::tr("Why")}};
    for (const auto* incidents : {&findings.incidents, &findings.lapses}) {
        for (const Incident& incident : *incidents) {
            table.rows.push_back({someOf(incident.points), labelOf(incident.cause),
                                  incident.grade > 0 ? Table::count(incident.grade) : Table::Cell(),
                                  Table::date(incident.since),
                                  incident.isNew ? Message::tr("New") : Message::tr("Acknowledged"),
                                  incident.why});
        }
    }
    return table;
}

Table alertsTable(const Findings& findings) {
    Table table{Message::tr("Alerts since the watch began"),
                {Message::tr("Point"), Message::tr("Grade"), Message::tr("Since"), Message::tr("Ended"),
                 Message::tr("Acknowledged"), Message::tr("What was seen")}};
    for (const Finding& finding : findings.points) {
        for (const Symptom& symptom : finding.symptoms) {
            if (symptom.isAlert()) {
                table.rows.push_back(
                    {finding.point, Table::count(symptom.grade), Table::date(symptom.since),
                     dateIfAny(symptom.ended),
                     symptom.acknowledgement ? Table::date(symptom.acknowledgement->day) : Table::Cell(),
                     symptom.text});
            }
        }
    }
    return table;
}

Table driftTable(const Surveillance& surveillance, const Record& record, Day asOf, const Progress& progress) {
    Table table{
        Message::tr("Drift of the corrected readings"),
        {Message::tr("Point"), Message::tr("From"), Message::tr("To"), Message::tr("Drift a year"),
         Message::tr("95% from"), Message::tr("95% to"), Message::tr("Unit")},
        std::vector<Table::Row>(record.points.size()),
        {Message::tr(
            "The intervals allow for autocorrelation. Spikes and sudden steps do not count as drift.")}};
    parallelFor(std::ssize(record.points), [&](Index i) {
        const Point& point = record.points[i];
        const AdoptedModel* model = surveillance.modelOf(point.name);
        if (const auto drift = model ? recentDrift(correctedReadings(
                                           model->frozen.predict(record, DayRange{earliestDay, asOf})))
                                     : std::nullopt) {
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

Table adoptedModelsTable(const Surveillance& surveillance, const Record& record) {
    Table table{Message::tr("Adopted models"),
                {Message::tr("Point"), Message::tr("Recipe"), Message::tr("Calibrated until"),
                 Message::tr("First model until"), Message::tr("Held-out RMSE"), Message::tr("Unit")}};
    for (const Point& point : record.points) {
        if (const AdoptedModel* model = surveillance.modelOf(point.name)) {
            const Run& run = *model->frozen.run;
            table.rows.push_back(
                {point.name, run.request.recipe.name, Table::date(model->frozen.until()),
                 Table::date((model->reference ? model->reference->frozen : model->frozen).until()),
                 inUnit(run.resultOf(point.name)->validation.rmse), point.unit});
        }
    }
    return table;
}

Table limitsTable(const Surveillance& surveillance, const Record& record,
                  std::span<const std::string> points) {
    Table table{Message::tr("Warning indices"), {Message::tr("Point"), Message::tr("Unit")}};
    for (int grade = 1; grade <= gravestGrade; ++grade) {
        for (const Message& heading :
             {Message::tr("Lower %1"), Message::tr("Upper %1"), Message::tr("Rate %1")}) {
            table.headings.push_back(heading.arg(grade));
        }
    }
    for (const std::string& point : points) {
        Table::Row& row = table.rows.emplace_back(Table::Row{point, record.point(point).unit});
        const Limits limits = surveillance.limitsOf(point);
        for (const Bounds& bounds : limits.grades) {
            for (const std::optional<double> limit : {bounds.lower, bounds.upper, bounds.rate}) {
                row.emplace_back(Table::Number{limit.value_or(missing)});
            }
        }
    }
    table.notes = {Message::tr(
        "Grade 1 is the mildest, and grade 3 the gravest. A rate is a change in a day, either way.")};
    return table;
}

Table watchedReadingsTable(const Surveillance& surveillance, const Record& record) {
    Table table;
    for (const char* heading : {"date", "point", "measured", "predicted", "lower", "upper"}) {
        table.headings.push_back(Message::verbatim(heading));
    }
    for (const Point& point : record.points) {
        const AdoptedModel* model = surveillance.modelOf(point.name);
        const Predictions all =
            model ? model->frozen.predict(
                        record,
                        DayRange{firstDayToJudge(model->frozen, model->frozen.calibration()), latestDay})
                  : Predictions();
        for (Index i = 0; i < std::ssize(all.days); ++i) {
            table.rows.push_back({Table::date(all.days[i]), point.name, Table::Number{all.measured[i]},
                                  Table::Number{all.predicted[i]}, Table::Number{all.lower[i]},
                                  Table::Number{all.upper[i]}});
        }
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
                                  Message::tr("Accepted as normal when a model was adopted, by this day.")});
        }
    }
    return table;
}

Table expectationsTable(const Scenario& scenario, const std::vector<Expectation>& expectations,
                        const Record& record) {
    Message title = Message::tr("Expected on %1").arg(isoDate(scenario.day));
    for (const auto& [name, value] : scenario.loads) {
        title = Message::tr("%1; %2: %3 %4")
                    .arg(title)
                    .arg(record.findLoad(name)->label())
                    .arg(value)
                    .arg(record.findLoad(name)->unit);
    }
    Table table{title,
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
