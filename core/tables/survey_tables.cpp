#include "core/tables/survey_tables.h"

#include "core/study/survey/zone_members.h"

#include <algorithm>

namespace plumbline {

Table zonesTable(const Record& record, const Zones& zones) {
    Table table{Message::tr("Zones"), {Message::tr("Zone"), Message::tr("Points")}};
    for (int zone = 1; zone <= zones.k; ++zone) {
        table.rows.push_back({Table::count(zone), Message::list(pointsOfZone(record, zones, zone))});
    }
    return table;
}

Table elbowTable(const Zones& zones) {
    Table table{Message::tr("Elbow curve"),
                {Message::tr("Zones"), Message::tr("Sum of squared DTW distances")}};
    for (const double error : zones.elbow) {
        table.rows.push_back({Table::count(std::ssize(table.rows) + 1), Table::Number{error, 1}});
    }
    table.notes.push_back(Message::tr("The elbow is at k = %1.").arg(zones.elbowK));
    return table;
}

Table correlationTable(const Correlations& correlations) {
    const std::vector<std::string>& points = correlations.request.points;
    Table table{labelOf(correlations.request.measure), {Message::tr("Point")}};
    for (Index i = 0; i < std::ssize(points); ++i) {
        table.headings.push_back(Message::verbatim(points[i]));
        Table::Row& row = table.rows.emplace_back(1, points[i]);
        for (const double value : correlations.values.row(i)) {
            row.emplace_back(Table::Number{value, 3});
        }
    }
    return table;
}

Table groupsTable(std::span<const PointGroup> groups) {
    Table table{Message::tr("Groups"), {Message::tr("Group"), Message::tr("Points")}};
    for (const PointGroup& group : groups) {
        table.rows.push_back({group.name, Message::list(group.points)});
    }
    return table;
}

Table lagsTable(const Lags& lags) {
    Table table{Message::tr("Temperature lags"),
                {Message::tr("Point"), Message::tr("Lag (days)"), Message::tr("Cosine"),
                 Message::tr("Adj. lag"), Message::tr("Adj. cosine")}};
    for (const PointLag& lag : lags.points) {
        table.rows.push_back({lag.point, Table::count(lag.plain.lag), Table::Number{lag.plain.cosine, 2},
                              Table::count(lag.adjusted.lag), Table::Number{lag.adjusted.cosine, 2}});
    }
    table.notes.push_back(
        Message::tr("The adjusted figures leave out the effects of the reservoir and of time. A "
                    "negative cosine means that warming lowers the reading."));
    return table;
}

Table modesTable(const ModeSurvey& survey) {
    Table table{Message::tr("Modes of %1").arg(survey.points.front()),
                {Message::tr("Part"), Message::tr("Period (days)"), Message::tr("Variance (%)")}};
    table.rows.push_back({Message::tr("All"), {}, Table::Number{100, 3}});
    for (int part = 0; part < std::ssize(survey.parts); ++part) {
        const double period = part < survey.modeCount() ? survey.parts[part].period : missing;
        table.rows.push_back({survey.partName(part), Table::Number{period, 1},
                              Table::Number{100 * survey.parts[part].share, 3}});
    }
    return table;
}

Table rankingTable(const FactorRanking& ranking, Screening method, Message title) {
    const CountCurve& curve = ranking.curve;
    Table table{std::move(title),
                {Message::tr("Rank"), Message::tr("Factor"), Message::tr("Kind"), relevanceTitle(method)}};
    if (!ranking.redundancy.empty()) {
        table.headings.push_back(Message::tr("Redundancy (nats)"));
    }
    if (!curve.counts.empty()) {
        const bool onTest = curve.judgedOn == Period::Test;
        table.headings.insert(table.headings.end(),
                              {Message::tr("Training RMSE"),
                               onTest ? Message::tr("Test RMSE") : Message::tr("Validation RMSE")});
        table.notes.push_back((onTest ? Message::tr("The test error is lowest with the first %1.")
                                      : Message::tr("The validation error is lowest with the first %1."))
                                  .arg(curve.best));
    }
    for (int i = 0; i < std::ssize(ranking.factors); ++i) {
        Table::Row row{Table::count(i + 1), ranking.factors[i].name, labelOf(ranking.factors[i].kind()),
                       Table::Number{ranking.relevance[i], 4}};
        if (!ranking.redundancy.empty()) {
            row.emplace_back(Table::Number{ranking.redundancy[i], 4});
        }
        if (const auto tried = std::ranges::find(curve.counts, i + 1); tried != curve.counts.end()) {
            row.emplace_back(Table::Number{curve.trainingRmse[tried - curve.counts.begin()], 4});
            row.emplace_back(Table::Number{curve.validationRmse[tried - curve.counts.begin()], 4});
        }
        row.resize(table.headings.size());
        table.rows.push_back(std::move(row));
    }
    return table;
}

Message relevanceTitle(Screening method) {
    return method == Screening::Mrmr ? Message::tr("Relevance (nats)") : Message::tr("RReliefF weight");
}

Message rankingSubject(const std::string& point, std::size_t mode, const ModePlan& modes) {
    return modes.modeCount > 1 ? Message::tr("%1: %2").arg(point).arg(modes.modeName(mode))
                               : Message::verbatim(point);
}

} // namespace plumbline
