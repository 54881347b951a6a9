#include "core/record/record.h"

#include <QString>

#include <algorithm>
#include <utility>

namespace plumbline {

EnumNames<DamType> namesOf(DamType /*tag*/) {
    return {{DamType::Arch, "arch", Message::tr("Arch dam")},
            {DamType::Gravity, "gravity", Message::tr("Gravity dam")}};
}

const Point* Record::findPoint(std::string_view pointName) const {
    auto found = std::ranges::find(points, pointName, &Point::name);
    if (found == points.end()) {
        found = std::ranges::find(points, nameKey(pointName), [](const Point& p) { return nameKey(p.name); });
    }
    return found == points.end() ? nullptr : &*found;
}

const Point& Record::point(std::string_view pointName) const {
    if (const Point* found = findPoint(pointName)) {
        return *found;
    }
    constexpr std::size_t mostListed = 30;
    std::vector<std::string> names = pointNames();
    if (names.size() > mostListed) {
        names.resize(mostListed);
        names.emplace_back("…");
    }
    throw Error(Message::tr("The project has no point \"%1\". Choose one of: %2.")
                    .arg(std::string(pointName))
                    .arg(Message::list(names)));
}

Point& Record::point(std::string_view pointName) {
    return points[&std::as_const(*this).point(pointName) - points.data()];
}

std::vector<std::string> Record::pointNames() const {
    std::vector<std::string> names(points.size());
    std::ranges::transform(points, names.begin(), &Point::name);
    return names;
}

std::vector<std::string> Record::pointNames(PointKind kind) const {
    std::vector<std::string> names;
    for (const Point& candidate : points) {
        if (candidate.kind == kind) {
            names.push_back(candidate.name);
        }
    }
    return names;
}

std::vector<PointKind> Record::kinds() const {
    std::vector<PointKind> present;
    for (const Point& candidate : points) {
        if (std::ranges::find(present, candidate.kind) == present.end()) {
            present.push_back(candidate.kind);
        }
    }
    return present;
}

std::optional<DayRange> Record::span() const {
    DayRange range{latestDay, earliestDay};
    for (const Point& candidate : points) {
        if (!candidate.readings.empty()) {
            range.first = std::min(range.first, dayOf(candidate.readings.times->front()));
            range.last = std::max(range.last, dayOf(candidate.readings.times->back()));
        }
    }
    return range.empty() ? std::nullopt : std::optional(range);
}

std::string nameKey(std::string_view name) {
    // Case folding needs Unicode's tables: names are as often Cyrillic or accented as plain.
    return QString::fromUtf8(name.data(), std::ssize(name))
        .normalized(QString::NormalizationForm_KC) // Full-width letters are the same letters.
        .toCaseFolded()
        .simplified()
        .remove(u' ')
        .toStdString();
}

bool areCopies(const Point& one, const Point& other) {
    const auto original = [](const Point& point) { return point.copyOf.empty() ? point.name : point.copyOf; };
    return original(one) == original(other);
}

} // namespace plumbline
