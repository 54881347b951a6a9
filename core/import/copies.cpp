#include "core/import/copies.h"

namespace plumbline {
namespace {

struct Extent {
    double least = HUGE_VAL;
    double most = -HUGE_VAL;

    void add(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    double range() const { return most - least; }
};

constexpr double copyTolerance = 0.003;
constexpr int fewestShared = 8;

/// The range of the middle 90% of a sample of the values, which a spike does not widen.
double usualRange(const std::vector<double>& values) {
    std::vector<double> sample;
    for (std::size_t i = 0; i < values.size(); i += 1 + (values.size() / 500)) {
        sample.push_back(values[i]);
    }
    std::ranges::sort(sample);
    const std::size_t trimmed = sample.size() / 20;
    return sample.empty() ? 0 : sample[sample.size() - 1 - trimmed] - sample[trimmed];
}

bool repeats(const Series& one, const Series& other, double range) {
    if (one.empty() || other.empty()) {
        return false;
    }
    const Instant start = std::max(one.times->front(), other.times->front());
    auto i = std::ranges::lower_bound(*one.times, start) - one.times->begin();
    auto j = std::ranges::lower_bound(*other.times, start) - other.times->begin();
    Extent values;
    Extent differences;
    int shared = 0;
    // Series that are read at different times are given up early: there are half a million pairs at most.
    for (int unshared = 0; i < std::ssize(one) && j < std::ssize(other) && unshared < 1000 * (1 + shared);) {
        const Instant gap = (*one.times)[i] - (*other.times)[j];
        if (gap == 0) {
            values.add((*one.values)[i]);
            differences.add((*one.values)[i] - (*other.values)[j]);
            if (differences.range() > copyTolerance * range) {
                return false;
            }
        }
        ++(gap == 0 ? shared : unshared);
        i += gap <= 0 ? 1 : 0;
        j += gap >= 0 ? 1 : 0;
    }
    return shared >= fewestShared && differences.range() < copyTolerance * values.range();
}

} // namespace

std::vector<Message> flagCopies(Record& record, std::size_t firstNew) {
    std::vector<Message> notes;
    for (auto point = record.points.begin() + firstNew; point != record.points.end(); ++point) {
        const double range = usualRange(*point->readings.values);
        const auto original = std::find_if(record.points.begin(), point, [&](const Point& earlier) {
            return range > 0 && earlier.copyOf.empty() && repeats(point->readings, earlier.readings, range);
        });
        if (original != point) {
            point->copyOf = original->name;
            notes.push_back(
                Message::tr("%1 repeats %2, apart from its zero. It is flagged as a copy, and neither "
                            "will serve as the other's neighbour.")
                    .arg(point->name)
                    .arg(original->name));
        }
    }
    return notes;
}

} // namespace plumbline
