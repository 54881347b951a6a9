#include "core/record/formula.h"

#include <algorithm>

namespace plumbline {
namespace {

/// The point, and every series that it is derived from.
std::vector<const Instrument*> ancestryOf(const Record& record, const Point& point) {
    std::vector<const Instrument*> found{&point};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Point* derived = next == 0 ? &point : record.findPoint(found[next]->name);
        for (const Instrument* source : sourcesOf(record, derived ? derived->formula : "")) {
            if (!std::ranges::contains(found, source)) {
                found.push_back(source);
            }
        }
    }
    return found;
}

} // namespace

std::string withNamesSpelt(std::string_view formula,
                           const std::function<std::string(const std::string&)>& spell) {
    std::string spelt;
    std::string name;
    int depth = 0; // A name may hold brackets of its own.
    for (const char character : formula) {
        const bool wasInside = depth > 0;
        depth += character == '[' ? 1 : character == ']' && wasInside ? -1 : 0;
        if (wasInside && depth == 0) {
            spelt += spell(std::exchange(name, {}));
        } else if (wasInside || depth == 0) {
            (depth > 0 ? name : spelt) += character;
        }
    }
    if (depth > 0) {
        throw Error(
            Message::tr("The formula opens a square bracket before \"%1\" and never closes it.").arg(name));
    }
    return spelt;
}

const Instrument& sourceNamed(const Record& record, std::string_view name) {
    if (!record.findInstrument(name)) {
        for (const Load& load : record.loads) {
            if (isSingular(load.kind) && nameOf(load.kind) == nameKey(name)) {
                return load;
            }
        }
    }
    return record.instrument(name);
}

std::vector<const Instrument*> sourcesOf(const Record& record, std::string_view formula) {
    std::vector<const Instrument*> sources;
    withNamesSpelt(formula, [&](const std::string& name) {
        if (const Instrument* source = &sourceNamed(record, name); !std::ranges::contains(sources, source)) {
            sources.push_back(source);
        }
        return std::string();
    });
    return sources;
}

bool restsOn(const Record& record, const Point& point, const Instrument& series) {
    return std::ranges::contains(ancestryOf(record, point), series.name, &Instrument::name);
}

bool shareReadings(const Record& record, const Point& one, const Point& other) {
    if (!one.isDerived() && !other.isDerived()) {
        return areCopies(one, other);
    }
    const auto areOnePoint = [&](const Instrument* left, const Instrument* right) {
        const Point* leftPoint = record.findPoint(left->name);
        const Point* rightPoint = record.findPoint(right->name);
        return leftPoint && rightPoint && areCopies(*leftPoint, *rightPoint);
    };
    const std::vector<const Instrument*> ancestry = ancestryOf(record, one);
    return std::ranges::find_first_of(ancestry, ancestryOf(record, other), areOnePoint) != ancestry.end();
}

} // namespace plumbline
