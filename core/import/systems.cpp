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

std::optional<std::string> systemContinuedBy(const TablePoints& table, const SystemsByPoint& known) {
    std::multiset<std::string> systems;
    for (const FoundSeries* part : table) {
        if (const auto found = known.find(nameKey(part->point.name)); found != known.end()) {
            systems.insert(found->second);
        }
    }
    return 2 * systems.size() >= table.size() && *systems.begin() == *systems.rbegin()
               ? std::optional(*systems.begin())
               : std::nullopt;
}

/// Whether several instruments of the table have neither a system nor a kind that tells them from others.
bool needsSystem(const TablePoints& table) {
    return std::ranges::count_if(table, [](const FoundSeries* part) {
               return part->point.system.empty() && part->point.kind.isVague() && !isGeneric(part->meaning);
           }) > 1;
}

/// "EX" for EX1-4; empty if the name is no code.
std::string lettersOf(const std::string& name) {
    return looksLikeCode(name) ? name.substr(0, name.find_first_of("0123456789-_ ")) : "";
}

/// The systems of the points of vague kinds, by the letters of their codes.
class CodedSystems {
public:
    void add(const Point& point) {
        if (point.kind.isVague()) {
            m_systems.emplace(nameKey(lettersOf(point.name)), point.system);
            m_hasUnnamed = m_hasUnnamed || point.system.empty();
        }
    }

    /// Text files come by logger as often as by system, so their points' codes decide. A new system is named
    /// only where there are other points to keep it from.
    void settle(const TablePoints& table, const SystemsByPoint& known) const {
        const bool namesItself = needsSystem(table) && !table.front()->isFamiliar;
        std::string own;
        for (FoundSeries* part : table) {
            Point& point = part->point;
            if (!point.kind.isVague() || known.contains(nameKey(point.name))) {
                continue;
            }
            const std::string letters = lettersOf(point.name);
            if (const auto kin = m_systems.find(nameKey(letters));
                kin != m_systems.end() && !letters.empty()) {
                point.system = kin->second;
            } else if (m_hasUnnamed) {
                if (own.empty()) {
                    own = letters.empty() && namesItself ? part->table : letters;
                }
                point.system = own;
            }
        }
    }

private:
    std::map<std::string, std::string> m_systems;
    bool m_hasUnnamed = false;
};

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
    CodedSystems coded;
    for (const Point& point : record.points) {
        coded.add(point);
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
        const auto continued = systemContinuedBy(table, known);
        const FoundSeries& first = *table.front();
        std::string system = continued.value_or("");
        if (system.empty() && needsSystem(table) && namesPeriod(placeOf(first).name)) {
            system = *makeshift.insert(placeOf(first).name).first;
        } else if (system.empty() && needsSystem(table) && !kindOfSystem(first.table).isVague()) {
            system = first.table;
        } else if (!continued && placeOf(first).name.empty()) {
            coded.settle(table, known);
        }
        for (FoundSeries* part : table) {
            part->point.system = system.empty() ? part->point.system : system;
            known.emplace(nameKey(part->point.name), part->point.system);
            coded.add(part->point);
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
