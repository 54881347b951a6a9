#include "core/figures/traces.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace plumbline {

Message withUnit(const Message& title, const std::string& unit) {
    return unit.empty() ? title : Message::tr("%1 (%2)").arg(title).arg(unit);
}

Message readingTitle(const Point& point, DamType type) {
    return withUnit(point.kind.label(type), point.unit);
}

Message runLabel(const StoredRun& run) {
    return Message::verbatim(run.id + ' ' + run.name);
}

Message runName(const StoredRun& run) {
    return Message::verbatim(run.name);
}

std::vector<StoredRun> withDistinctNames(std::vector<StoredRun> runs) {
    std::map<std::string, int> uses;
    for (const StoredRun& run : runs) {
        ++uses[run.name];
    }
    for (StoredRun& run : runs) {
        run.name += uses[run.name] > 1 ? " (" + run.id + ")" : "";
    }
    return runs;
}

std::map<std::string, Ink> distinctInks(const std::vector<StoredRun>& runs) {
    std::map<std::string, Ink> inks;
    std::set<int> taken;
    for (const StoredRun& run : runs) {
        if (taken.size() == seriesInks) {
            taken.clear();
        }
        int index = runInk(run).index % seriesInks;
        while (!taken.insert(index).second) {
            index = (index + 1) % seriesInks;
        }
        inks[run.id] = seriesInk(index);
    }
    return inks;
}

Ink zoneInk(int zone) {
    return seriesInk(zone - 1);
}

Ink runInk(const StoredRun& run) {
    int number = 1;
    if (!run.id.empty()) {
        std::from_chars(run.id.data() + 1, run.id.data() + run.id.size(), number);
    }
    return seriesInk(std::max(number, 1) - 1);
}

Panel timePanel(Message yTitle, double height) {
    return {.x = {.scale = Scale::Calendar}, .y = {.title = std::move(yTitle)}, .height = height};
}

Axis categoryAxis(const std::vector<std::string>& names) {
    Axis axis{.scale = Scale::Categories};
    std::ranges::transform(names, std::back_inserter(axis.categories), &Message::verbatim);
    return axis;
}

Trace timeTrace(Message name, Ink ink, std::span<const Day> days, const VectorView& values, Mark mark) {
    Trace trace{.name = std::move(name), .mark = mark, .ink = ink};
    constexpr int longestStep = 4; // In usual intervals.
    const bool joined = mark == Mark::Line || mark == Mark::LineWithMarkers || mark == Mark::Band;
    for (Index i = 0; i < std::ssize(days); ++i) {
        const int step = i == 0 ? 0 : days[i] - days[i - 1];
        if (joined && step > longestStep && step > longestStep * intervalAround(days, i)) {
            trace.x.push_back(days[i - 1] + 1);
            trace.y.push_back(missing);
        }
        trace.x.push_back(days[i]);
        trace.y.push_back(values[i]);
    }
    return trace;
}

Trace timeTrace(Message name, Ink ink, const DailySeries& series, Mark mark) {
    return timeTrace(std::move(name), ink, series.days, asVector(series.values), mark);
}

Trace bandTrace(Message name, Ink ink, std::span<const Day> days, const VectorView& lower,
                const VectorView& upper) {
    Trace band = timeTrace(std::move(name), ink, days, lower, Mark::Band);
    band.upper = timeTrace({}, ink, days, upper, Mark::Band).y;
    return band;
}

Trace boxTrace(Message name, Ink ink, double position, const VectorView& values) {
    Trace box{.name = std::move(name), .mark = Mark::Box, .ink = ink, .width = 0.6, .inLegend = false};
    if (values.size() == 0) {
        return box;
    }
    const double lower = quantile(values, 0.25);
    const double upper = quantile(values, 0.75);
    const double reach = 1.5 * (upper - lower);
    box.y = {lower, lower, median(values), upper, upper};
    for (const double value : values) {
        if (value < lower - reach || value > upper + reach) {
            box.y.push_back(value);
        } else {
            box.y[0] = std::min(box.y[0], value);
            box.y[4] = std::max(box.y[4], value);
        }
    }
    box.x.assign(box.y.size(), position);
    return box;
}

Trace cellsTrace(Message name, const MatrixView& values) {
    Trace cells{.name = std::move(name), .mark = Mark::Cells, .inLegend = false};
    for (Index row = 0; row < values.rows(); ++row) {
        for (Index column = 0; column < values.cols(); ++column) {
            cells.x.push_back(static_cast<double>(column));
            cells.y.push_back(static_cast<double>(row));
            cells.shades.push_back(values(row, column));
        }
    }
    return cells;
}

Guide zeroLine() {
    return {.y = 0, .stroke = Stroke::Thin};
}

std::vector<Span> periodSpans(const Periods& periods) {
    std::vector<Span> spans;
    for (const Period period : {Period::Validation, Period::Test}) {
        if (const DayRange days = periods.of(period); !days.empty()) {
            spans.push_back({days.first - 0.5, days.last + 0.5, labelOf(period),
                             Ink{period == Period::Test ? Ink::Warning : Ink::Muted}});
        }
    }
    return spans;
}

std::vector<Guide> eventGuides(const Record& record, std::string_view point) {
    std::vector<Guide> guides;
    for (const Event& event : record.events) {
        if (event.point.empty() || event.point == point) {
            guides.push_back(
                {.x = event.day, .label = Message::verbatim(event.text), .stroke = Stroke::Dotted});
        }
    }
    return guides;
}

} // namespace plumbline
