#include "core/study/run.h"

#include <algorithm>

namespace plumbline {

EnumNames<Period> namesOf(Period /*tag*/) {
    return {{Period::Train, "train", Message::tr("Training")},
            {Period::Validation, "validation", Message::tr("Validation")},
            {Period::Test, "test", Message::tr("Test")}};
}

Period judgedPeriod(Protocol protocol) {
    return protocol == Protocol::Causal ? Period::Validation : Period::Test;
}

DayRange Periods::of(Period period) const {
    return period == Period::Train ? train : period == Period::Validation ? validation : test;
}

Period Periods::containing(Day day) const {
    return day <= train.last ? Period::Train : day <= validation.last ? Period::Validation : Period::Test;
}

void FactorRanking::checkIntact() const {
    const auto isCount = [this](int count) { return count >= 0 && count <= std::ssize(factors); };
    requireIntact(relevance.size() == factors.size() &&
                      (redundancy.empty() || redundancy.size() == factors.size()),
                  "ranking");
    requireIntact(curve.trainingRmse.size() == curve.counts.size() &&
                      curve.validationRmse.size() == curve.counts.size() &&
                      std::ranges::all_of(curve.counts, isCount) && isCount(curve.best),
                  "count curve");
}

const PointResult* Run::resultOf(std::string_view point) const {
    const auto found = std::ranges::find(points, point, &PointResult::point);
    return found == points.end() ? nullptr : &*found;
}

const GroupFit* Run::groupOf(std::string_view point) const {
    const auto found = std::ranges::find_if(groups, [point](const GroupFit& group) {
        return std::ranges::contains(group.inputs.targets, point, &InputSeries::name);
    });
    return found == groups.end() ? nullptr : &*found;
}

const Periods& Run::periodsOf(std::string_view point) const {
    const GroupFit* group = groupOf(point);
    return group && group->periods ? *group->periods : periods;
}

bool Run::hasOneTestDate() const {
    return std::ranges::all_of(groups, [this](const GroupFit& group) {
        return group.periods.value_or(periods).test.first == periods.test.first;
    });
}

void Run::checkIntact() const {
    requireIntact(!points.empty() && std::ranges::equal(points, request.targets, {}, &PointResult::point),
                  "targets");
    for (const PointResult& result : points) {
        const GroupFit* group = groupOf(result.point);
        requireIntact(group && std::ssize(group->modes) == group->inputs.modes.modeCount, "models");
        const Index modes = std::ssize(result.packed.predictedModes);
        requireIntact(modes == 0 || modes + 1 == std::ssize(group->modes), "mode count");
    }
}

} // namespace plumbline
