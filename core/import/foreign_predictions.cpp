#include "core/import/foreign_predictions.h"

#include <algorithm>

namespace plumbline {

std::vector<ForeignPredictions> readForeignPredictions(const Source& source, const ReadOptions& options,
                                                       const Record& record, const std::string& point,
                                                       const Progress& progress) {
    const FoundData found = readSources({source}, options, Project{}, progress);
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
        ForeignPredictions foreign{target.name, part("predicted"), part("lower"), part("upper")};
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
