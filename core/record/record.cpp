#include "core/record/record.h"

#include <QString>

#include <algorithm>
#include <utility>

namespace plumbline {
namespace {

template <class Named>
const Named* findNamed(const std::vector<Named>& all, std::string_view name) {
    auto found = std::ranges::find(all, name, &Named::name);
    if (found == all.end()) {
        found = std::ranges::find(all, nameKey(name), [](const Named& one) { return nameKey(one.name); });
    }
    return found == all.end() ? nullptr : &*found;
}

Message shortList(std::vector<std::string> names) {
    constexpr std::size_t mostListed = 30;
    if (names.size() > mostListed) {
        names.resize(mostListed);
        names.emplace_back("…");
    }
    return Message::list(names);
}

} // namespace

EnumNames<DamType> namesOf(DamType /*tag*/) {
    return {{DamType::Arch, "arch", Message::tr("Arch dam")},
            {DamType::Gravity, "gravity", Message::tr("Gravity dam")},
            {DamType::Embankment, "embankment", Message::tr("Embankment dam")}};
}

const Load* Record::load(LoadKind kind) const {
    const auto found = std::ranges::find(loads, kind, &Load::kind);
    return found == loads.end() ? nullptr : &*found;
}

Load* Record::load(LoadKind kind) {
    return const_cast<Load*>(std::as_const(*this).load(kind));
}

const Load* Record::findLoad(std::string_view loadName) const {
    return findNamed(loads, loadName);
}

std::vector<const Instrument*> Record::instruments() const {
    std::vector<const Instrument*> all;
    const auto addressOf = [](const Instrument& one) { return &one; };
    std::ranges::transform(loads, std::back_inserter(all), addressOf);
    std::ranges::transform(points, std::back_inserter(all), addressOf);
    return all;
}

const Instrument* Record::findInstrument(std::string_view instrumentName) const {
    const Instrument* found = findLoad(instrumentName);
    return found ? found : findPoint(instrumentName);
}

const Instrument& Record::instrument(std::string_view instrumentName) const {
    if (const Instrument* found = findInstrument(instrumentName)) {
        return *found;
    }
    std::vector<std::string> names;
    std::ranges::transform(instruments(), std::back_inserter(names), &Instrument::name);
    throw Error(Message::tr("The project has no point or load \"%1\". Choose one of: %2.")
                    .arg(std::string(instrumentName))
                    .arg(shortList(names)));
}

Instrument& Record::instrument(std::string_view instrumentName) {
    return const_cast<Instrument&>(std::as_const(*this).instrument(instrumentName));
}

const Point* Record::findPoint(std::string_view pointName) const {
    return findNamed(points, pointName);
}

const Point& Record::point(std::string_view pointName) const {
    if (const Point* found = findPoint(pointName)) {
        return *found;
    }
    throw Error(Message::tr("The project has no point \"%1\". Choose one of: %2.")
                    .arg(std::string(pointName))
                    .arg(shortList(pointNames())));
}

Point& Record::point(std::string_view pointName) {
    return const_cast<Point&>(std::as_const(*this).point(pointName));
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
