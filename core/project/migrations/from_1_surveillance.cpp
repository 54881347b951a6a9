#include "core/project/migrations/from_1.h"
#include "core/record/series.h"

#include <algorithm>

namespace plumbline::from_1 {
namespace {

bool mentionsLimit(const Message& text) {
    return text.source.contains("fixed limit") || std::ranges::any_of(text.arguments, mentionsLimit);
}

std::string causeOf(const std::string& status, const Message& finding) {
    static const std::map<std::string, std::string> causes{{"stale", "silent"},
                                                           {"unmodelled", "missing-load"},
                                                           {"extrapolation", "new-loads"},
                                                           {"suspect", "outside-band"}};
    if (const auto cause = causes.find(status); cause != causes.end()) {
        return cause->second;
    }
    return mentionsLimit(finding) ? "limit" : "step";
}

/// Format 1 judged the latest reading alone, so no earlier crossing is waiting to be seen.
std::map<std::string, Day> lastDaysOf(Fields record) {
    std::map<std::string, Day> days;
    record.changeEach("points", [&](Fields& point) {
        const auto readings = point.get<Series>("readings");
        days[point.get<std::string>("name")] =
            readings.empty() ? earliestDay : dayOf(std::min(now(), readings.times->back()));
    });
    return days;
}

} // namespace

void upgradeSurveillance(Fields& surveillance, Fields record) {
    surveillance.changeEach("models", [](Fields& model) {
        model.change("frozen", [](Fields& frozen) {
            frozen.take("temperament");
            frozen.take("experience");
        });
    });
    std::map<std::string, Day> lastDays = lastDaysOf(std::move(record));
    auto limits = surveillance.get<Bundle::Map>("limits");
    for (auto& [point, bounds] : limits) {
        const Bundle none = Fields().bundle();
        bounds =
            Fields().set("grades", Bundle::List{bounds, none, none}).set("from", lastDays[point]).bundle();
    }
    surveillance.set("limits", limits);
    surveillance.changeEach("acknowledgements", [](Fields& given) {
        const auto status = unpack<std::string>(given.take("status"));
        given.set("cause", causeOf(status, given.get<Message>("finding")));
        given.set("through", startOf(given.get<Day>("day")) + secondsPerDay - 1);
    });
}

} // namespace plumbline::from_1
