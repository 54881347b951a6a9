#include "core/watch/residuals.h"

#include <algorithm>

namespace plumbline {

Index indexOf(ResidualsView residuals, Day day) {
    return std::ranges::lower_bound(residuals, day, {}, &Residual::day) - residuals.begin();
}

ResidualsView within(ResidualsView residuals, DayRange range) {
    const Index first = indexOf(residuals, range.first);
    return residuals.subspan(first, std::max(first, indexOf(residuals, range.last + 1)) - first);
}

double medianOf(ResidualsView residuals, double Residual::* member) {
    Vector values(std::ssize(residuals));
    std::ranges::transform(residuals, values.begin(), member);
    return median(values);
}

} // namespace plumbline
