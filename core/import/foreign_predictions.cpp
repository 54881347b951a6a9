#include "core/import/foreign_predictions.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

/// The last day whose "period" is train or validation. The table is read again, split by that column too.
Day endOfCalibration(const Source& source, const FoundData& found, const Progress& progress) {
    ReadOptions byPeriod = found.options;
    bool hasPeriods = false;
    for (const ColumnMapping& column : found.sheets.front().mapping.columns) {
        const bool isPeriod = nameKey(column.heading) == "period";
        hasPeriods = hasPeriods || isPeriod;
        if (isPeriod || column.use == ColumnUse::Name) {
            byPeriod.choices.columns.push_back({column.heading, ColumnUse::Name});
        }
    }
    Day last = earliestDay;
    if (!hasPeriods) {
        return last;
    }
    const FoundData split = readSources({source}, byPeriod, Project{}, progress);
    for (const FoundSeries& series : split.series) {
        static const QRegularExpression calibration(R"((^| )(train|validation)( |$))",
                                                    QRegularExpression::CaseInsensitiveOption);
        if (QString::fromStdString(series.point.name).contains(calibration) &&
            !series.point.readings.empty()) {
            last = std::max(last, dayOf(series.point.readings.times->back()));
        }
    }
    return last;
}

} // namespace

std::vector<ForeignPredictions> readForeignPredictions(const Source& source, const ReadOptions& options,
                                                       const Record& record, const std::string& point,
                                                       const Progress& progress) {
    const FoundData found = readSources({source}, options, Project{}, progress.part(0.5));
    const Day calibratedUntil = endOfCalibration(source, found, progress.part(0.5));
    std::map<std::string, const Point*> columns;
    std::vector<std::string> names;
    for (const FoundSeries& series : found.series) {
        columns[nameKey(series.point.name)] = &series.point;
        names.push_back(series.point.name);
    }
    std::vector<ForeignPredictions> all;
    for (const Point& target : record.points) {
        const auto column = [&](const std::string& name) {
            const auto match = columns.find(nameKey(name));
            if (match == columns.end()) {
                return DailySeries{};
            }
            if (const std::string& unit = match->second->unit;
                !unit.empty() && !target.unit.empty() && unit != target.unit) {
                throw Error(
                    Message::tr(
                        "The predictions of %1 are in %2, but its readings are in %3. Convert them first.")
                        .arg(target.name)
                        .arg(unit)
                        .arg(target.unit));
            }
            return match->second->daily();
        };
        const auto part = [&](const std::string& word) {
            const DailySeries own = column(target.name + ' ' + word);
            return own.empty() && nameKey(target.name) == nameKey(point) ? column(word) : own;
        };
        ForeignPredictions foreign{target.name, part("predicted"), part("lower"), part("upper"),
                                   calibratedUntil};
        if (foreign.predicted.empty()) {
            foreign.predicted = column(target.name);
        }
        if (!foreign.predicted.empty()) {
            all.push_back(std::move(foreign));
        }
    }
    if (all.empty()) {
        throw Error(Message::tr("No column holds predictions of a point of this project. Name each column "
                                "after its point. The file has: %1.")
                        .arg(Message::list(names)));
    }
    return all;
}

} // namespace plumbline
