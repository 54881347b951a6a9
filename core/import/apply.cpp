#include "core/import/apply.h"

#include "core/import/channels.h"
#include "core/import/copies.h"
#include "core/import/evidence.h"
#include "core/import/guessing/recall.h"
#include "core/project/capacity.h"
#include "core/project/edits.h"

#include <map>
#include <set>

namespace plumbline {
namespace {

DayRange spanOf(const Series& series) {
    return {dayOf(series.times->front()), dayOf(series.times->back())};
}

void requireWithinLimits(const Record& record) {
    if (record.points.size() > capacity::points) {
        throw tooManyPoints();
    }
    std::size_t readings = 0;
    DayRange span{latestDay, earliestDay};
    const auto count = [&](const Instrument& instrument) {
        if (!instrument.readings.empty()) {
            const DayRange own = spanOf(instrument.readings);
            span = {std::min(span.first, own.first), std::max(span.last, own.last)};
        }
        readings += instrument.readings.size();
    };
    std::ranges::for_each(record.points, count);
    std::ranges::for_each(record.loads, count);
    if (readings > capacity::readings) {
        throw Error(
            Message::tr(
                "The project would hold %1 readings, and takes %2 million. Import fewer points or years.")
                .arg(readings)
                .arg(capacity::readings / 1'000'000));
    }
    if (span.length() > (capacity::years * daysPerYear) + 1) {
        throw Error(
            Message::tr("The readings would run from %1 to %2, and a project takes %3 years. Look for a "
                        "mistyped date, or import fewer years.")
                .arg(isoDate(span.first))
                .arg(isoDate(span.last))
                .arg(capacity::years));
    }
}

class ImportApplier {
public:
    ImportApplier(const FoundData& found, const ImportPlan& plan, Project& project)
        : m_found(found), m_plan(plan), m_project(project) {}

    ImportReport run() {
        requireAnswers(m_found, m_plan);
        m_report.findings = m_found.findings;
        for (std::size_t i = 0; i < m_found.series.size(); ++i) {
            changeRole(m_found.series[i].point.name, m_plan.series[i]);
        }
        const std::size_t firstNew = record().points.size();
        for (std::size_t i = 0; i < firstNew; ++i) {
            m_pointAt[nameKey(record().points[i].name)] = i;
        }
        for (std::size_t i = 0; i < m_found.series.size(); ++i) {
            m_report.series.push_back(add(m_found.series[i], m_plan.series[i]));
        }
        requireSomeSeries();
        describePoints(m_project, m_described);
        requireWithinLimits(record());
        describePoints(m_project, withChannels(record()));
        for (Message& note : flagCopies(record(), firstNew)) {
            m_report.findings.note(std::move(note));
        }
        if (m_plan.commentsAsEvents) {
            addEvents();
        }
        record().name = record().name.empty() ? m_found.title : record().name;
        rememberChoices();
        return std::move(m_report);
    }

private:
    Record& record() { return m_project.record; }

    void changeRole(const std::string& name, const SeriesPlan& plan) {
        if (plan.chosen && plan.role != Role::Skip) {
            m_project.formerNames.erase(nameKey(name));
            if (plan.known) {
                setRole(m_project, name, loadKindOf(plan.role));
            }
        }
    }

    void requireSomeSeries() const {
        for (std::size_t i = 0; i < m_report.series.size(); ++i) {
            if (m_report.series[i].role != Role::Skip || m_plan.series[i].known ||
                m_project.formerNames.contains(nameKey(m_report.series[i].name))) {
                return;
            }
        }
        throw Question(Question::Topic::Role,
                       Message::tr("Every column is set aside, the last being \"%1\". %2.")
                           .arg(m_report.series.back().name)
                           .arg(m_report.series.back().reason));
    }

    Instrument& loadFor(FoundSeries& series, const SeriesPlan& plan) {
        const LoadKind kind = *loadKindOf(plan.role);
        const Load* known = isSingular(kind) ? record().load(kind) : record().findLoad(series.point.name);
        const Load* present =
            known ? known : &addLoad(m_project, Load::of(kind, {series.point.name, plan.unit}));
        const Load& load = *present;
        requireSameUnit(load, series);
        leaveOutImpossible(series, load);
        if (const std::string usual = usualUnitOf(kind); !known && !usual.empty() && load.unit != usual) {
            m_report.findings.note(
                Message::tr("%1 is in %2 and is not converted, though figures and settings call its unit %3.")
                    .arg(load.name)
                    .arg(load.unit)
                    .arg(usual));
        }
        return record().instrument(load.name);
    }

    Instrument& pointFor(const FoundSeries& series, const SeriesPlan& plan) {
        const auto [at, isNew] = m_pointAt.emplace(nameKey(series.point.name), record().points.size());
        if (isNew) {
            record().points.emplace_back().name = series.point.name;
        }
        Point& point = record().points[at->second];
        requireSameUnit(point, series);
        Point described = point;
        fillBlanks(described, series.point);
        described.kind = plan.kind;
        described.unit = plan.unit;
        if (isNew) {
            point = std::move(described);
        } else if (described != point) {
            m_described.push_back(std::move(described));
        }
        return point;
    }

    void requireSameInstrument(const Instrument& stored, const FoundSeries& series) const {
        if (!m_plan.replace && m_found.options.namesakes != Namesakes::Join &&
            isOtherInstrument(stored, series)) {
            if (subjectsDiffer(series.subject, series.formerSubject)) {
                throw Question(Question::Topic::Namesakes,
                               Message::tr(R"(Earlier files of this kind were about "%1", but %2 says "%3".)")
                                   .arg(series.formerSubject)
                                   .arg(series.source())
                                   .arg(series.subject));
            }
            const Overlap overlap(stored.readings, series.point.readings);
            throw Question(
                Question::Topic::Namesakes,
                overlap.paired > 0
                    ? Message::tr(
                          "The readings from %1 on lie among those that the project has for %2, but look "
                          "like another instrument's.")
                          .arg(series.addressOf(overlap.firstPaired))
                          .arg(stored.name)
                    : Message::tr("The project has \"%1\" from %2. The readings from %3 on have the same "
                                  "heading, but may be another instrument's.")
                          .arg(stored.name)
                          .arg(series.formerTable)
                          .arg(series.address()));
        }
    }

    /// Those on readings that the project has were listed when they came.
    void dropOldComments(ImportFindings& findings, const Instrument& stored) const {
        std::erase_if(findings.comments, [&](const FoundComment& comment) {
            return !m_plan.commentsAsEvents && comment.day &&
                   !stored.daily({*comment.day, *comment.day}).empty();
        });
    }

    SeriesOutcome add(FoundSeries series, const SeriesPlan& plan) {
        const Series& readings = series.point.readings;
        const std::string key = nameKey(series.point.name);
        SeriesOutcome outcome{series.point.name, readings.empty() ? Role::Skip : plan.role};
        outcome.isNews = !plan.known && !(series.isFamiliar && readings.empty()) &&
                         !m_project.imports.roles.contains(key) && !m_project.formerNames.contains(key);
        ImportFindings& findings = series.findings;
        if (outcome.role == Role::Skip) {
            outcome.reason = readings.empty() ? Message::tr("It holds no readings") : plan.reason;
            // The cells of a point that has gone silent are worth listing; those of a remarks column are not.
            findings =
                plan.known && readings.empty() ? findings : ImportFindings{.comments = findings.comments};
        } else {
            Instrument& stored = plan.role == Role::Point ? pointFor(series, plan) : loadFor(series, plan);
            requireSameInstrument(stored, series);
            dropOldComments(findings, stored);
            const std::size_t before = stored.readings.size();
            stored.readings = mergeSeries(stored, series, m_plan.replace, findings.conflicts);
            shareTimes(stored.readings);
            outcome.name = stored.name;
            outcome.added = stored.readings.size() - before;
        }
        outcome.readings = readings.size();
        outcome.span = readings.empty() ? std::nullopt : std::optional(spanOf(readings));
        findings.attributeTo(outcome.name);
        m_report.findings.append(findings);
        return outcome;
    }

    /// Instruments that are read together keep one list of times, in memory and in the file.
    void shareTimes(Series& series) {
        auto& alike = m_timesBySize.try_emplace(series.size(), series.times).first->second;
        alike = alike == series.times ? alike : series.times;
        series.times = alike;
    }

    void addEvents() {
        std::vector<Event>& events = record().events;
        for (const FoundComment& comment : m_report.findings.comments) {
            const Event event{comment.day.value_or(0), comment.text,
                              record().findPoint(comment.series) ? comment.series : ""};
            if (comment.day && std::ranges::find(events, event) == events.end()) {
                events.push_back(event);
            }
        }
    }

    void rememberChoices() {
        ImportMemory& memory = m_project.imports;
        for (const SheetSummary& sheet : m_found.sheets) {
            if (sheet.read) {
                memory.dialect.learn(sheet.mapping.dialect);
                remember(sheet.mapping, memory);
            }
        }
        memory.listed = memory.listed.with(m_report.findings.marks);
        memory.sheets = m_found.options.sheets.empty() ? memory.sheets : m_found.options.sheets;
        for (std::size_t i = 0; i < m_found.series.size(); ++i) {
            if (m_plan.series[i].lasting) {
                memory.roles[nameKey(m_found.series[i].point.name)] = m_plan.series[i].role;
            }
        }
    }

    const FoundData& m_found;
    const ImportPlan& m_plan;
    Project& m_project;
    std::vector<Point> m_described; ///< Known points of which the file says more.
    ImportReport m_report;
    std::map<std::string, std::size_t> m_pointAt;
    std::map<std::size_t, Shared<std::vector<Instant>>> m_timesBySize;
};

} // namespace

std::size_t ImportReport::added() const {
    std::size_t sum = 0;
    for (const SeriesOutcome& outcome : series) {
        sum += outcome.added;
    }
    return sum;
}

ImportReport applyImport(const FoundData& found, const ImportPlan& plan, Project& project) {
    ImportReport report;
    applyEdit(project, [&](Project& edited) { report = ImportApplier(found, plan, edited).run(); });
    return report;
}

bool needsDescribing(PointKind kind) {
    return kind.quantity == Quantity::Unstated || kind == PointKind{Quantity::Displacement};
}

std::optional<Message> undescribedPoints(const Record& record) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> names;
    std::set<std::pair<std::string, std::string>> groups;
    for (const Point& point : record.points) {
        if (needsDescribing(point.kind)) {
            groups.emplace(point.system, point.channel);
            if (names.size() <= mostNamed) {
                names.push_back(names.size() < mostNamed ? point.name : "…");
            }
        }
    }
    if (names.empty()) {
        return std::nullopt;
    }
    return (groups.size() > 1
                ? Message::tr("These points have no stated quantity or direction, and are compared only with "
                              "those of their own system and channel: %1.")
                : Message::tr(
                      "These points have no stated quantity or direction, and are treated as one kind: %1."))
        .arg(Message::list(names));
}

} // namespace plumbline
