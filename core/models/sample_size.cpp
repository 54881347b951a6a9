#include "core/models/sample_size.h"

#include <set>

namespace plumbline {
namespace {

constexpr Index fewestReadings = 8;

/// The rows that hold each target's readings nearest after `count` evenly spaced marks.
std::vector<Index> rowsAtMarks(const std::vector<std::vector<Index>>& readRows, Index rows, Index count) {
    std::set<Index> kept;
    for (const std::vector<Index>& read : readRows) {
        for (Index mark = 0; mark < count; ++mark) {
            const auto next = std::ranges::lower_bound(read, mark * (rows - 1) / (count - 1));
            if (next != read.end()) {
                kept.insert(*next);
            }
        }
    }
    return {kept.begin(), kept.end()};
}

} // namespace

void requireLearnable(const Sample& sample) {
    if (sample.table->factors.empty()) {
        throw Error(Message::tr("The model has no factor to learn from. Give the recipe load factors, "
                                "neighbours or the point's own past."));
    }
    const Index count = (!sample.targets.array().isNaN()).colwise().count().minCoeff();
    if (count < fewestReadings) {
        throw Error(
            Message::tr("The model needs at least %1 readings of each point to learn from, but has %2. "
                        "Lengthen the calibration period.")
                .arg(fewestReadings)
                .arg(count));
    }
}

Index readingCount(const Sample& sample) {
    return (!sample.targets.array().isNaN()).count();
}

Sample rowsOf(const Sample& sample, std::span<const Index> rows) {
    Sample chosen{sample.table, {}, sample.targets(rows, Eigen::all)};
    for (const Index row : rows) {
        chosen.days.push_back(sample.days[row]);
    }
    return chosen;
}

Sample thinned(const Sample& sample, Index limit, std::vector<Message>& notes) {
    const Index rows = sample.targets.rows();
    if (rows <= limit) {
        return sample;
    }
    std::vector<std::vector<Index>> readRows;
    for (const auto& target : sample.targets.colwise()) {
        readRows.push_back(completeRows(target));
    }
    std::vector<Index> kept = rowsAtMarks(readRows, rows, limit);
    for (Index marks = limit; std::ssize(kept) > limit && marks > 2;) {
        marks = marks * 9 / 10;
        kept = rowsAtMarks(readRows, rows, marks);
    }
    notes.push_back(Message::tr("The kernel was fitted on %1 of the %2 days, evenly spread, because its cost "
                                "grows with the cube of their number.")
                        .arg(kept.size())
                        .arg(rows));
    return rowsOf(sample, kept);
}

} // namespace plumbline
