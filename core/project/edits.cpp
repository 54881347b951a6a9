#include "core/project/edits.h"

#include "core/base/plain_text.h"
#include "core/project/capacity.h"
#include "core/project/derivation.h"
#include "core/project/references.h"
#include "core/record/formula.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>

namespace plumbline {
namespace {

void addToLog(Project& project, Message what) {
    project.log.push_back({now(), std::move(what)});
}

/// Every digit, as a log needs.
std::string exactly(double value) {
    return fmt::format("{}", value);
}

/// `own` is the series that may have the name already.
std::string freeName(const Project& project, std::string_view typed, const Instrument* own = nullptr) {
    std::string name(trimmed(typed));
    if (nameKey(name).empty()) {
        throw Error(Message::tr("A series needs a name."));
    }
    const Instrument* holder = project.record.findInstrument(name);
    if ((holder && holder != own) || project.findGroup(name)) {
        throw Error(
            Message::tr("A point, load or group is already called \"%1\". Choose another name.").arg(name));
    }
    return name;
}

void requireRoomForLoad(const Record& record, LoadKind kind) {
    if (const Load* present = record.load(kind); present && isSingular(kind)) {
        throw Error(
            Message::tr("\"%1\" has the role \"%2\", which only one series can have. Give it another role "
                        "first.")
                .arg(present->name)
                .arg(labelOf(kind)));
    }
}

void addPoint(Record& record, Point point) {
    if (record.points.size() >= capacity::points) {
        throw tooManyPoints();
    }
    record.points.push_back(std::move(point));
}

void requireMeasured(const Record& record, const Instrument& series) {
    if (const Point* point = record.findPoint(series.name); point && point->isDerived()) {
        throw Error(Message::tr("%1 follows from a formula. Change that, or its sources.").arg(series.name));
    }
}

Instrument takeOut(Record& record, std::string_view name) {
    Instrument series = record.instrument(name);
    const auto isIt = [&](const Instrument& one) { return one.name == series.name; };
    std::erase_if(record.loads, isIt);
    std::erase_if(record.points, isIt);
    return series;
}

Instant timeMeant(const Instrument& series, Instant time) {
    const Day day = dayOf(time);
    const std::ptrdiff_t thatDay = readingsBetween(series, startOf(day), startOf(day + 1) - 1);
    if (time != startOf(day) || thatDay == 0 || series.readings.at(time)) {
        return time;
    }
    const Instant first = *std::ranges::lower_bound(*series.readings.times, time);
    if (thatDay > 1) {
        throw Error(Message::tr("%1 has %2 readings on that day. Give the time too, as in %3.")
                        .arg(series.name)
                        .arg(thatDay)
                        .arg(isoDateTime(first)));
    }
    return first;
}

void requirePossibleDay(const Record& record, Day day) {
    constexpr int mostDaysAhead = 2;
    const DayRange span = record.span().value_or(DayRange{day, day});
    if (day > dayOf(now()) + mostDaysAhead) {
        throw Error(Message::tr("%1 has not come yet. Check the date.").arg(isoDate(day)));
    }
    if (std::max(span.last, day) - std::min(span.first, day) > capacity::years * daysPerYear) {
        throw Error(Message::tr("With %1 the record would be longer than %2 years. Check the date.")
                        .arg(isoDate(day))
                        .arg(capacity::years));
    }
}

Message describe(const Correction& correction) {
    const Message when =
        correction.kind == Correction::Kind::Mask
            ? Message::tr("%1 to %2").arg(isoDateTime(correction.first)).arg(isoDate(dayOf(correction.last)))
            : Message::verbatim(isoDate(dayOf(correction.first)));
    const Message subject =
        correction.series.empty() ? when : Message::tr("%1, %2").arg(correction.series).arg(when);
    return Message::tr("%1: %2").arg(labelOf(correction.kind)).arg(subject);
}

/// What a new derived point takes from its first source.
Point derivedLike(const Record& record, std::string_view formula) {
    static const QRegularExpression sum(QStringLiteral(R"(^[\s\d.+\-()]*$)"));
    std::vector<const Point*> points;
    for (const Instrument* source : sourcesOf(record, formula)) {
        points.push_back(record.findPoint(source->name));
    }
    Point derived;
    derived.kind = {Quantity::Other};
    const auto first = std::ranges::find_if(points, std::identity());
    if (first == points.end()) {
        return derived;
    }
    const Point& model = **first;
    derived.position = model.position;
    const auto isAlike = [&](const Point* one) {
        return one && one->family() == model.family() && one->unit == model.unit;
    };
    const std::string operations = withNamesSpelt(formula, [](const std::string&) { return ""; });
    if (std::ranges::all_of(points, isAlike) && sum.match(QString::fromStdString(operations)).hasMatch()) {
        derived.unit = model.unit;
        derived.kind = model.kind;
        derived.positiveSense = model.positiveSense;
        derived.system = model.system;
        derived.channel = model.channel;
    }
    return derived;
}

} // namespace

void applyEdit(Project& project, const std::function<void(Project&)>& change) {
    Project edited = project;
    change(edited);
    followSources(edited.record, project.record);
    shareEqualTimes(edited.record);
    project = std::move(edited);
}

void describeDam(Project& project, const DamDescription& dam) {
    project.record.name = trimmed(dam.name);
    project.record.damType = dam.type;
    project.record.baseLevel = dam.baseLevel;
}

void describePoints(Project& project, std::span<const Point> described) {
    std::vector<std::string> ofNewFamily;
    for (const Point& wanted : described) {
        Point& point = project.record.point(wanted.name);
        if (point.family() != wanted.family()) {
            ofNewFamily.push_back(point.name);
        }
        point.kind = wanted.kind;
        point.unit = wanted.unit;
        point.positiveSense = wanted.positiveSense;
        point.position = wanted.position;
        point.system = wanted.system;
        point.channel = wanted.channel;
        point.loads = wanted.loads;
        for (std::size_t i = 0; point.loads && i < point.loads->size(); ++i) {
            std::string& name = (*point.loads)[i];
            const Load* load = project.record.findLoad(sourceNamed(project.record, name).name);
            if (!load) {
                throw Error(Message::tr("%1 is a point, not a load.").arg(name));
            }
            name = load->name;
        }
    }
    followFamilies(project);
    for (const std::string& name : ofNewFamily) {
        leaveOtherFamilies(project, name);
    }
}

void describeLoad(Project& project, const Load& described) {
    const auto load =
        std::ranges::find(project.record.loads, project.record.instrument(described.name).name, &Load::name);
    if (load == project.record.loads.end()) {
        throw Error(Message::tr("%1 is a point, not a load.").arg(described.name));
    }
    load->unit = described.unit;
    load->aggregate = described.aggregate;
    load->gapFill = described.gapFill;
}

Load& addLoad(Project& project, Load load) {
    load.name = freeName(project, load.name);
    requireRoomForLoad(project.record, load.kind);
    return project.record.loads.emplace_back(std::move(load));
}

void setRole(Project& project, std::string_view name, std::optional<LoadKind> kind) {
    const Record before = project.record;
    const Instrument& old = before.instrument(name);
    const Load* oldLoad = before.findLoad(old.name);
    if ((oldLoad ? std::optional(oldLoad->kind) : std::nullopt) == kind) {
        return;
    }
    requireMeasured(before, old);
    Instrument series = takeOut(project.record, old.name);
    if (kind) {
        addLoad(project, Load::of(*kind, std::move(series)));
    } else {
        series.aggregate = DailyAggregate::Mean;
        addPoint(project.record, {std::move(series)});
    }
    followChange(project, before, {old.name});
    project.record.events = before.events; // They concern the series, whatever its role.
    const Role role = kind ? roleOf(*kind) : Role::Point;
    project.imports.roles[nameKey(old.name)] = role;
    addToLog(project, Message::tr("%1 was given the role \"%2\".").arg(old.name).arg(labelOf(role)));
}

void renameSeries(Project& project, std::string_view name, std::string_view newName) {
    const Record before = project.record;
    Instrument& series = project.record.instrument(name);
    const NameChange change{series.name, freeName(project, newName, &series)};
    if (change.from == change.to) {
        return;
    }
    series.name = *change.to;
    followChange(project, before, change);
    for (auto& [former, present] : project.formerNames) {
        present = present == change.from ? change.to : present;
    }
    project.formerNames[nameKey(change.from)] = change.to;
    project.formerNames.erase(nameKey(*change.to));
    NameChange{nameKey(change.from), nameKey(*change.to)}.applyTo(project.imports.roles);
    addToLog(project, Message::tr("%1 was renamed %2.").arg(change.from).arg(*change.to));
}

void deleteSeries(Project& project, std::string_view name) {
    const Record before = project.record;
    const Instrument& series = before.instrument(name);
    for (const Point& point : before.points) {
        if (point.isDerived() && &point != &series && restsOn(before, point, series)) {
            throw Error(Message::tr("%1 is derived from %2. Delete it first, or change its formula.")
                            .arg(point.name)
                            .arg(series.name));
        }
    }
    takeOut(project.record, series.name);
    followChange(project, before, {series.name});
    for (auto& [former, present] : project.formerNames) {
        present = present == series.name ? std::nullopt : present;
    }
    project.formerNames[nameKey(series.name)] = std::nullopt;
    addToLog(
        project,
        Message::tr("%1 was deleted, with its %2 readings.").arg(series.name).arg(series.readings.size()));
}

void retireSeries(Project& project, std::string_view name, std::optional<Day> day) {
    Instrument& series = project.record.instrument(name);
    if (std::exchange(series.retired, day) != day) {
        addToLog(project, day ? Message::tr("%1 was retired from %2.").arg(series.name).arg(isoDate(*day))
                              : Message::tr("%1 was returned to service.").arg(series.name));
    }
}

void setReading(Project& project, std::string_view name, Instant time, double value) {
    Instrument& series = project.record.instrument(name);
    requireMeasured(project.record, series);
    requirePossibleDay(project.record, dayOf(time));
    time = timeMeant(series, time);
    const std::optional<double> old = series.readings.at(time);
    if (old == value) {
        return;
    }
    if (old && !std::ranges::contains(series.amendments, time, &Amendment::time)) {
        series.amendments.push_back({time, *old});
    }
    std::erase(series.amendments, Amendment{time, value});
    series.readings = series.readings.with(time, value);
    const Message what = old ? Message::tr("The reading of %1 at %2 was corrected from %4 to %3.")
                             : Message::tr("A reading of %1 at %2 was entered: %3.");
    addToLog(project,
             what.arg(series.name).arg(isoDateTime(time)).arg(exactly(value)).arg(exactly(old.value_or(0))));
}

void recordCorrection(Project& project, Correction correction) {
    if (!correction.series.empty()) {
        correction.series = project.record.instrument(correction.series).name;
    }
    addCorrection(project.record, correction);
    addToLog(project, Message::tr("Recorded. %1").arg(describe(correction)));
}

void withdrawCorrection(Project& project, const Correction& correction) {
    removeCorrection(project.record, correction);
    addToLog(project, Message::tr("Withdrawn. %1").arg(describe(correction)));
}

void maskReadings(Project& project, const std::vector<std::string>& names, Correction mask) {
    std::vector<std::string> read = names;
    std::erase_if(read, [&](const std::string& name) {
        return readingsBetween(project.record.instrument(name), mask.first, mask.last) == 0;
    });
    if (names.empty()) {
        throw Error(Message::tr("Choose the series to mask."));
    }
    for (const std::string& name : read.empty() ? names : read) {
        mask.series = name;
        recordCorrection(project, mask);
    }
}

void unmaskReadings(Project& project, const std::vector<std::string>& names, Correction mask) {
    const std::size_t logged = project.log.size();
    const DayRange days{dayOf(mask.first), dayOf(mask.last)};
    for (const std::string& name : names) {
        mask.series = project.record.instrument(name).name;
        for (const Correction& one : correctionsOf(project.record)) {
            if (one.kind == mask.kind && one.series == mask.series && one.first >= mask.first &&
                one.last <= mask.last) {
                withdrawCorrection(project, one);
            }
        }
    }
    if (project.log.size() == logged) {
        throw Error(Message::tr("No mask lies wholly between %1 and %2.")
                        .arg(isoDate(days.first))
                        .arg(isoDate(days.last)));
    }
}

void derivePoint(Project& project, std::string_view name, std::string_view formula) {
    Record& record = project.record;
    const Series readings = derivedReadings(record, formula);
    if (const Point* known = record.findPoint(name); !known || !known->isDerived()) {
        Point point = derivedLike(record, formula);
        point.name = freeName(project, name);
        addPoint(record, std::move(point));
    }
    Point& point = record.point(name);
    for (const Instrument* source : sourcesOf(record, formula)) {
        if (const Point* other = record.findPoint(source->name); other && restsOn(record, *other, point)) {
            throw Error(Message::tr("%1 cannot be derived from %2, which rests on it.")
                            .arg(point.name)
                            .arg(other->name));
        }
    }
    if (readings.empty()) {
        throw Error(
            Message::tr("The formula gives no reading. Check that its points were read on the same days, "
                        "and that it does not divide by zero."));
    }
    point.formula = trimmed(formula);
    point.readings = readings;
    addToLog(project, Message::tr("%1 was derived as %2.").arg(point.name).arg(point.formula));
}

void setLine(Project& project, InstrumentLine line) {
    line.name = trimmed(line.name);
    for (auto point = line.points.begin(); point != line.points.end(); ++point) {
        *point = project.record.point(*point).name;
        if (std::find(line.points.begin(), point, *point) != point) {
            throw Error(Message::tr("The line names %1 twice.").arg(*point));
        }
    }
    if (line.name.empty() || line.points.size() < 2) {
        throw Error(Message::tr("A line needs a name and at least two points."));
    }
    std::vector<InstrumentLine>& lines = project.record.lines;
    const auto known =
        std::ranges::find(lines, nameKey(line.name), [](const auto& one) { return nameKey(one.name); });
    (known == lines.end() ? lines.emplace_back() : *known) = std::move(line);
}

void deleteLine(Project& project, std::string_view name) {
    const auto isIt = [key = nameKey(name)](const InstrumentLine& line) { return nameKey(line.name) == key; };
    if (std::erase_if(project.record.lines, isIt) == 0) {
        throw Error(Message::tr("The project has no line \"%1\".").arg(std::string(name)));
    }
}

void setView(Project& project, DamView view) {
    if (view.outlineX.size() == 1 || view.outlineX.size() == 2) {
        throw Error(Message::tr("An outline needs at least three corners."));
    }
    if (view.backdrop &&
        (view.backdrop->left == view.backdrop->right || view.backdrop->top == view.backdrop->bottom)) {
        throw Error(Message::tr("The drawing's opposite edges must lie at different places."));
    }
    std::vector<DamView>& views = project.record.views;
    std::erase_if(views, [&](const DamView& one) {
        return one.projection == view.projection && one.section == view.section;
    });
    if (view.backdrop || !view.outlineX.empty()) {
        views.push_back(std::move(view));
    }
}

} // namespace plumbline
