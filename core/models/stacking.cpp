#include "core/models/stacking.h"

#include "core/base/packing.h"
#include "core/base/parallel.h"
#include "core/models/effort.h"
#include "core/models/kernel/svr.h"
#include "core/models/ridge.h"
#include "core/models/sample_size.h"
#include "core/models/trees/trees.h"

namespace plumbline {
namespace {

constexpr Index stackingFolds = 5;

struct SavedStack {
    std::vector<Bundle> members;
    LinearMap combiner;
    PLUMBLINE_STORED(members, combiner)
};

class StackedModel final : public Model {
public:
    StackedModel(std::vector<std::shared_ptr<const Model>> members, LinearMap combiner)
        : m_members(std::move(members)), m_combiner(std::move(combiner)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        Matrix opinions(std::ssize(days), std::ssize(m_members));
        for (Index member = 0; member < opinions.cols(); ++member) {
            opinions.col(member) = m_members[member]->predict(table, days).mean;
        }
        return {m_combiner.apply(opinions)};
    }

    Bundle save() const override {
        SavedStack saved{{}, m_combiner};
        for (const auto& member : m_members) {
            saved.members.push_back(member->save());
        }
        return pack(saved);
    }

private:
    std::vector<std::shared_ptr<const Model>> m_members;
    LinearMap m_combiner;
};

Vector outOfFold(const Regressor& member, const Sample& sample, const FitOptions& options,
                 const Progress& progress) {
    const Index rows = sample.targets.rows();
    Vector predictions(rows);
    parallelFor(stackingFolds, [&](Index fold) {
        const Index first = fold * rows / stackingFolds;
        const Index count = (fold + 1) * rows / stackingFolds - first;
        std::vector<Index> others;
        others.reserve(rows - count);
        for (Index row = 0; row < rows - count; ++row) {
            others.push_back(row < first ? row : row + count);
        }
        const Fit fit = member.fit(rowsOf(sample, others), options, progress.quietPart(1.0 / stackingFolds));
        predictions.segment(first, count) =
            fit.model->predict(*sample.table, std::span(sample.days).subspan(first, count)).mean;
    });
    return predictions;
}

class StackingRegressor final : public Regressor {
public:
    explicit StackingRegressor(const RegressorContext& context)
        : m_members{makeXgboost(context), makeRandomForest(), makeSvr(context)}, m_effort(context.effort) {}

    std::vector<Parameter> parameters() const override {
        std::vector<Parameter> all;
        for (const auto& member : m_members) {
            std::ranges::copy(member->parameters(), std::back_inserter(all));
        }
        return all;
    }

    SearchBudget budget() const override {
        return byEffort<SearchBudget>(m_effort, {2, 4, 3}, {4, 16, 6}, {10, 100, 0});
    }

    Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const override {
        requireLearnable(sample);
        Fit stack;
        std::vector<std::shared_ptr<const Model>> models;
        Matrix opinions(sample.targets.rows(), std::ssize(m_members));
        for (Index member = 0; member < opinions.cols(); ++member) {
            const Progress part = progress.part(1.0 / static_cast<double>(opinions.cols()));
            opinions.col(member) = outOfFold(*m_members[member], sample, options, part.part(0.8));
            const Fit whole = m_members[member]->fit(sample, options, part.part(0.2));
            models.push_back(whole.model);
            std::ranges::copy(whole.log.notes, std::back_inserter(stack.log.notes));
        }
        stack.model =
            std::make_shared<StackedModel>(std::move(models), validatedRidge(opinions, sample.targets));
        return stack;
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        auto stack = unpack<SavedStack>(saved);
        requireIntact(stack.members.size() == m_members.size(), "stack");
        stack.combiner.checkShape(std::ssize(m_members), targets);
        std::vector<std::shared_ptr<const Model>> models;
        models.reserve(m_members.size());
        for (std::size_t member = 0; member < m_members.size(); ++member) {
            models.push_back(m_members[member]->load(stack.members[member], factors, targets));
        }
        return std::make_shared<StackedModel>(std::move(models), std::move(stack.combiner));
    }

private:
    std::array<std::unique_ptr<Regressor>, 3> m_members;
    Effort m_effort;
};

} // namespace

std::unique_ptr<Regressor> makeStacking(const RegressorContext& context) {
    return std::make_unique<StackingRegressor>(context);
}

} // namespace plumbline
