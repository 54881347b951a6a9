#include "core/project/derivation.h"

#include "core/base/numbers.h"
#include "core/base/plain_text.h"
#include "core/factors/timeline.h"
#include "core/record/expression.h"
#include "core/record/formula.h"

#include <algorithm>
#include <set>

namespace plumbline {
namespace {

/// One source's corrected readings, walked through day by day.
class SourceCursor {
public:
    SourceCursor(const Instrument& source, const Load* load) : m_load(load) {
        Series readings =
            source.aggregate == DailyAggregate::Sum ? toSeries(source.daily()) : source.readings;
        for (std::size_t i = 0; i < readings.size(); ++i) {
            const Instant time = (*readings.times)[i];
            if (source.aggregate == DailyAggregate::Sum) {
                add(time, (*readings.values)[i]);
            } else if (!source.isMasked(time)) {
                add(time, (*readings.values)[i] - source.offsetOn(dayOf(time)));
            }
        }
    }

    bool isLoad() const { return m_load != nullptr; }
    const std::vector<Instant>& times() const { return m_times; }

    /// Days must increase from call to call.
    void moveTo(Day day) {
        for (m_first = m_end; m_first < m_times.size() && m_times[m_first] < startOf(day);) {
            ++m_first;
        }
        for (m_end = m_first; m_end < m_times.size() && m_times[m_end] < startOf(day + 1);) {
            ++m_end;
        }
    }
    std::span<const Instant> today() const { return std::span(m_times).subspan(m_first, m_end - m_first); }

    double valueAt(Instant time) const {
        const std::span<const Instant> read = today();
        if (!read.empty()) {
            auto nearest = std::ranges::lower_bound(read, time);
            if (nearest == read.end() || (nearest != read.begin() && time - nearest[-1] <= *nearest - time)) {
                --nearest;
            }
            return m_values[m_first + (nearest - read.begin())];
        }
        if (!m_load || m_first == 0) {
            return missing;
        }
        const GapRule rule = GapRule::forInterval(1, m_load->gapFill);
        const double held = rule.fill == GapFill::Zero ? 0 : m_values[m_first - 1];
        return dayOf(time) - dayOf(m_times[m_first - 1]) <= rule.longestHold ? held : missing;
    }

private:
    void add(Instant time, double value) {
        m_times.push_back(time);
        m_values.push_back(value);
    }

    const Load* m_load;
    std::vector<Instant> m_times;
    std::vector<double> m_values;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
};

Expression expressionOf(const Record& record, std::string_view formula,
                        const std::vector<const Instrument*>& sources) {
    std::vector<std::string> variables;
    std::ranges::generate_n(std::back_inserter(variables), std::ssize(sources),
                            [&] { return operandName(variables.size()); });
    const auto spell = [&](const std::string& name) {
        return ' ' + operandName(std::ranges::find(sources, &sourceNamed(record, name)) - sources.begin()) +
               ' ';
    };
    return {withNamesSpelt(formula, spell), variables, formula};
}

void bringUpToDate(Record& record, const Record& before, Point& point, std::set<const Point*>& visited) {
    if (!point.isDerived() || !visited.insert(&point).second) {
        return;
    }
    const Point* earlier = before.findPoint(point.name);
    bool changed = !earlier || earlier->formula != point.formula || earlier->readings != point.readings;
    for (const Instrument* source : sourcesOf(record, point.formula)) {
        if (record.findPoint(source->name)) {
            bringUpToDate(record, before, record.point(source->name), visited);
        }
        const Instrument* earlierSource = before.findInstrument(source->name);
        changed = changed || !earlierSource || *earlierSource != *source;
    }
    if (changed) {
        point.readings = derivedReadings(record, point.formula);
    }
}

} // namespace

Series derivedReadings(const Record& record, std::string_view formula) {
    const std::vector<const Instrument*> sources = sourcesOf(record, formula);
    if (sources.empty()) {
        throw Error(Message::tr("The formula names no point or load. Put names in square brackets, as in "
                                "[P1] - [P2]."));
    }
    Expression expression = expressionOf(record, formula, sources);
    std::vector<SourceCursor> cursors;
    cursors.reserve(sources.size());
    for (const Instrument* source : sources) {
        cursors.emplace_back(*source, record.findLoad(source->name));
    }
    const auto claimToLead = [](const SourceCursor& one) {
        return std::pair(!one.isLoad(), one.today().size());
    };

    std::vector<Instant> times;
    std::vector<double> values;
    std::optional<Day> done;
    for (const Instant read : std::ranges::max_element(cursors, {}, claimToLead)->times()) {
        if (std::exchange(done, dayOf(read)) == dayOf(read)) {
            continue;
        }
        for (SourceCursor& cursor : cursors) {
            cursor.moveTo(*done);
        }
        for (const Instant time : std::ranges::max_element(cursors, {}, claimToLead)->today()) {
            std::ranges::transform(cursors, expression.values().begin(),
                                   [time](const auto& one) { return one.valueAt(time); });
            if (const double value = expression.evaluate(); !std::isnan(value)) {
                times.push_back(time);
                values.push_back(value);
            }
        }
    }
    return {std::move(times), std::move(values)};
}

void followSources(Record& record, const Record& before) {
    std::set<const Point*> visited;
    for (Point& point : record.points) {
        bringUpToDate(record, before, point, visited);
    }
}

} // namespace plumbline
