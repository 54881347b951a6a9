#include "core/watch/zero_runs.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

std::vector<Suggestion> findPlaceholderZeros(const Instrument& series) {
    constexpr std::size_t fewestSteps = 10;
    const std::vector<double>& values = *series.readings.values;
    const std::vector<Instant>& times = *series.readings.times;
    std::vector<double> steps;
    for (std::size_t i = 1; i < values.size(); ++i) {
        if (values[i] != 0 && values[i - 1] != 0) {
            steps.push_back(std::abs(values[i] - values[i - 1]));
        }
    }
    if (series.aggregate == DailyAggregate::Sum || steps.size() < fewestSteps) {
        return {};
    }
    const double repeats =
        static_cast<double>(std::ranges::count(steps, 0.0) + 1) / static_cast<double>(steps.size() + 1);
    const auto large = steps.begin() + (std::ssize(steps) * 19 / 20);
    std::ranges::nth_element(steps, large);
    const auto [least, most] = std::ranges::minmax(values);

    std::vector<Suggestion> runs;
    for (auto first = std::ranges::find(values, 0.0); first != values.end();) {
        const auto end = std::find_if(first, values.end(), [](double value) { return value != 0; });
        const double jump = std::max(first == values.begin() ? 0 : std::abs(first[-1]),
                                     end == values.end() ? 0 : std::abs(*end));
        const bool lingers =
            least < 0 && most > 0 && end - first >= 3 && std::pow(repeats, end - first - 1) < 1e-4;
        // A first reading of zero is the datum.
        const bool isDatum = end == values.begin() + 1 && jump < (most - least) / 2;
        if (const Instant from = times[first - values.begin()];
            (jump > 4 * *large || lingers) && !isDatum && !series.isMasked(from)) {
            runs.push_back({series.name, Suggestion::Kind::Zeros, dayOf(from), 0, from,
                            times[end - values.begin() - 1]});
        }
        first = std::find(end, values.end(), 0.0);
    }
    return runs;
}

} // namespace plumbline
