#include "core/record/record.h"

#include <QString>

#include <algorithm>
#include <map>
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

const DamView* Record::findView(Projection projection, std::string_view section) const {
    const auto found = std::ranges::find_if(views, [&](const DamView& view) {
        return view.projection == projection &&
               (projection != Projection::Section || view.section == section);
    });
    return found == views.end() ? nullptr : &*found;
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

std::vector<std::string> Record::seriesNames() const {
    std::vector<std::string> names;
    std::ranges::transform(instruments(), std::back_inserter(names), &Instrument::name);
    return names;
}

std::vector<std::string> Record::pointNames() const {
    std::vector<std::string> names(points.size());
    std::ranges::transform(points, names.begin(), &Point::name);
    return names;
}

std::vector<std::string> Record::pointNames(const PointFamily& family) const {
    std::vector<std::string> names;
    for (const Point& candidate : points) {
        if (candidate.family() == family) {
            names.push_back(candidate.name);
        }
    }
    return names;
}

std::vector<PointFamily> Record::families() const {
    std::vector<PointFamily> present;
    for (const Point& candidate : points) {
        if (std::ranges::find(present, candidate.family()) == present.end()) {
            present.push_back(candidate.family());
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

void shareEqualTimes(Record& record) {
    std::map<std::size_t, std::vector<Shared<std::vector<Instant>>>> bySize;
    const auto share = [&](Instrument& series) {
        auto& known = bySize[series.readings.size()];
        const auto equal = std::ranges::find(known, series.readings.times);
        series.readings.times = equal == known.end() ? known.emplace_back(series.readings.times) : *equal;
    };
    std::ranges::for_each(record.loads, share);
    std::ranges::for_each(record.points, share);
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
