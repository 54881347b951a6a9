#pragma once

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <optional>

namespace plumbline {

/// A point, or a group of them, for which some work failed.
struct LeftOut {
    std::string name;
    Message why;

    Message sentence() const { return Message::tr("%1 is left out. %2").arg(name).arg(why); }
};

template <class Result>
struct EachPoint {
    std::vector<Result> results; ///< In the order of the names.
    std::vector<LeftOut> leftOut;

    std::vector<Message> sentences() const {
        std::vector<Message> all;
        std::ranges::transform(leftOut, std::back_inserter(all), &LeftOut::sentence);
        return all;
    }
};

enum class OnFailure { LeaveOut, Throw };

/// Calls `work` with the index of each name, in parallel. One point that cannot be served must not cost the
/// rest of the dam its results, so an Error leaves that point out.
template <class Work>
auto forEachPoint(std::span<const std::string> names, const Work& work,
                  OnFailure onFailure = OnFailure::LeaveOut) {
    using Result = std::invoke_result_t<Work, Index>;
    std::vector<std::optional<Result>> results(names.size());
    std::vector<Message> failures(names.size());
    parallelFor(std::ssize(names), [&](Index i) {
        try {
            results[i] = work(i);
        } catch (const Error& error) {
            if (onFailure == OnFailure::Throw) {
                throw;
            }
            failures[i] = error.message();
        }
    });
    EachPoint<Result> each;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (results[i]) {
            each.results.push_back(std::move(*results[i]));
        } else {
            each.leftOut.push_back({names[i], failures[i]});
        }
    }
    return each;
}

} // namespace plumbline
