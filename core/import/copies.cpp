#include "core/import/copies.h"

#include "core/base/numbers.h"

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
constexpr std::size_t fewestShared = 8;
constexpr std::size_t readingsPerSlip = 100;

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

/// Whether the differences at the shared times, but for a few slips, vary by so little of the values' range.
bool areSteady(const std::vector<double>& values, const std::vector<double>& differences, double range) {
    const double offset = median(asVector(differences));
    Extent kept;
    Extent spread;
    std::size_t slips = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (std::abs(differences[i] - offset) > copyTolerance * range) {
            ++slips;
        } else {
            kept.add(values[i]);
            spread.add(differences[i]);
        }
    }
    return slips <= 1 + (values.size() / readingsPerSlip) && values.size() - slips >= fewestShared &&
           spread.range() < copyTolerance * kept.range();
}

bool repeats(const Series& one, const Series& other, double range) {
    if (one.empty() || other.empty()) {
        return false;
    }
    const Instant start = std::max(one.times->front(), other.times->front());
    auto i = std::ranges::lower_bound(*one.times, start) - one.times->begin();
    auto j = std::ranges::lower_bound(*other.times, start) - other.times->begin();
    std::vector<double> values;
    std::vector<double> differences;
    values.reserve(fewestShared);
    differences.reserve(fewestShared);
    std::size_t jumps = 0;
    // There are half a million pairs at most, so those that drift apart or are read at other times end early.
    for (std::size_t unshared = 0;
         i < std::ssize(one) && j < std::ssize(other) && unshared < 1000 * (1 + values.size());) {
        const Instant gap = (*one.times)[i] - (*other.times)[j];
        if (gap == 0) {
            values.push_back((*one.values)[i]);
            differences.push_back(values.back() - (*other.values)[j]);
            const auto strays = [&](std::size_t from) {
                return std::abs(differences.back() - differences[from]) > copyTolerance * range;
            };
            jumps += strays(0) && strays(std::min<std::size_t>(1, values.size() - 1)) ? 1 : 0;
            if (jumps > 2 + (values.size() / readingsPerSlip)) {
                return false;
            }
        }
        unshared += gap == 0 ? 0 : 1;
        i += gap <= 0 ? 1 : 0;
        j += gap >= 0 ? 1 : 0;
    }
    return values.size() >= fewestShared && areSteady(values, differences, range);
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
