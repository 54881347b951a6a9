#include "core/import/joining.h"

#include <map>

namespace plumbline {
namespace {

std::string nameWithTable(const TableSeries& part) {
    return part.series.meaning == Meaning::Value ? part.table : part.table + ' ' + part.series.point.name;
}

bool areDifferentInstruments(const TableSeries& one, const TableSeries& other) {
    const Series& first = one.series.point.readings;
    const Series& second = other.series.point.readings;
    if (one.table == other.table || first.empty() || second.empty()) {
        return false;
    }
    if (one.file != other.file && !isGeneric(one.series.meaning)) {
        return false;
    }
    Listing<Conflict> conflicts;
    const std::size_t common =
        first.size() + second.size() - mergeSeries(first, other.series, false, conflicts).size();
    const bool interleaved =
        first.times->front() < second.times->back() && second.times->front() < first.times->back();
    return common > 0 ? 2 * conflicts.total > common && (common > 1 || first.size() == 1)
                      : interleaved && isGeneric(one.series.meaning);
}

bool needTableNames(const std::vector<TableSeries*>& namesakes, const Record& record) {
    if (std::ranges::any_of(
            namesakes, [&](const TableSeries* part) { return record.findPoint(nameWithTable(*part)); })) {
        return true;
    }
    return std::ranges::adjacent_find(namesakes, [](const TableSeries* one, const TableSeries* next) {
               return areDifferentInstruments(*one, *next);
           }) != namesakes.end();
}

void join(FoundSeries& whole, const FoundSeries& part) {
    requireSameUnit(whole.point, part);
    whole.doubt = whole.point.readings.empty() || part.doubt.empty() ? part.doubt : whole.doubt;
    whole.point.readings = mergeSeries(whole.point.readings, part, false, whole.findings.conflicts);
    whole.findings.append(part.findings);
    fillBlanks(whole.point, part.point);
}

} // namespace

std::vector<FoundSeries> joinSeries(std::vector<TableSeries> parts, const Record& record) {
    std::map<std::string, std::vector<TableSeries*>> byName;
    for (TableSeries& part : parts) {
        byName[nameKey(part.series.point.name)].push_back(&part);
    }
    for (const auto& [key, namesakes] : byName) {
        if (!record.findPoint(key) && needTableNames(namesakes, record)) {
            for (TableSeries* part : namesakes) {
                part->series.point.name = part->series.heading = nameWithTable(*part);
                part->series.meaning =
                    part->series.meaning == Meaning::Value ? meaningOf(part->table) : part->series.meaning;
            }
        }
    }
    std::vector<FoundSeries> joined;
    std::map<std::string, std::size_t> indexOf;
    for (TableSeries& part : parts) {
        const auto [known, isNew] = indexOf.emplace(nameKey(part.series.point.name), joined.size());
        if (isNew) {
            joined.push_back(std::move(part.series));
        } else {
            join(joined[known->second], std::exchange(part.series, {}));
        }
    }
    return joined;
}

} // namespace plumbline
