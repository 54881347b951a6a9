#include "core/import/systems.h"

#include "core/import/notation/dates.h"

#include <map>
#include <set>

namespace plumbline {
namespace {

using TablePoints = std::vector<FoundSeries*>;
using SystemsByPoint = std::map<std::string, std::string>;

const SheetPlace& placeOf(const FoundSeries& part) {
    return *part.origins.front().place;
}

/// Empty if it continues none.
std::string systemContinuedBy(const TablePoints& table, const SystemsByPoint& known) {
    std::multiset<std::string> systems;
    for (const FoundSeries* part : table) {
        if (const auto found = known.find(nameKey(part->point.name)); found != known.end()) {
            systems.insert(found->second);
        }
    }
    return 2 * systems.size() >= table.size() && *systems.begin() == *systems.rbegin() ? *systems.begin()
                                                                                       : "";
}

/// Whether several instruments of the table have neither a system nor a kind that tells them from others.
bool needsSystem(const TablePoints& table) {
    return std::ranges::count_if(table, [](const FoundSeries* part) {
               return part->point.system.empty() && part->point.kind.isVague() && !isGeneric(part->meaning);
           }) > 1;
}

} // namespace

void describeBySheet(Point& point, const std::string& sheet) {
    if (!namesPeriod(sheet) && nameKey(sheet) != nameKey(point.name)) {
        point.system = sheet;
    }
    const PointKind usual = kindOfSystem(sheet);
    PointKind& kind = point.kind;
    const bool isLength = point.unit.empty() || point.unit.ends_with('m');
    if (kind.quantity == Quantity::Unstated && point.unit != "°C" &&
        (isLength || usual.quantity != Quantity::Displacement)) {
        kind.quantity = usual.quantity;
    }
    const bool isMovement = kind.quantity == Quantity::Displacement && usual.quantity == Quantity::Unstated;
    if (kind.direction == Direction::Unstated && (kind.quantity == usual.quantity || isMovement)) {
        kind.direction = usual.direction;
    }
}

void settleSystems(std::vector<FoundSeries>& parts, const Record& record) {
    SystemsByPoint known;
    for (const Point& point : record.points) {
        known[nameKey(point.name)] = point.system;
    }
    std::map<std::size_t, TablePoints> tables;
    for (FoundSeries& part : parts) {
        if (!isLoad(part.meaning) && part.doubt.empty()) {
            tables[placeOf(part).index].push_back(&part);
        }
    }
    std::set<std::string> makeshift; // Named after a period, or such as "Sheet1".
    for (const auto& [index, table] : tables) {
        std::string system = systemContinuedBy(table, known);
        if (system.empty() && needsSystem(table)) {
            const FoundSeries& first = *table.front();
            if (namesPeriod(placeOf(first).name)) {
                system = *makeshift.insert(placeOf(first).name).first;
            } else if (!kindOfSystem(first.table).isVague()) {
                // Text files come by logger as often as by system, so only a name such as "settlement"
                // counts.
                system = first.table;
            }
        }
        for (FoundSeries* part : table) {
            part->point.system = system.empty() ? part->point.system : system;
            known.emplace(nameKey(part->point.name), part->point.system);
        }
    }
    // One alone keeps nothing apart, and would only give a chapter of the report a poor title.
    for (FoundSeries& part : parts) {
        if (makeshift.size() == 1 && makeshift.contains(part.point.system)) {
            part.point.system.clear();
        }
    }
}

} // namespace plumbline
