#include "core/models/trees/trees.h"

#include "core/base/packing.h"
#include "core/models/effort.h"
#include "core/models/sample_size.h"
#include "core/models/trees/forest.h"

namespace plumbline {
namespace {

class ForestModel final : public Model {
public:
    explicit ForestModel(Forest forest) : m_forest(std::move(forest)) {}

    ModelOutput predict(const FactorTable& table, std::span<const Day> days) const override {
        return {m_forest.apply(table.on(days))};
    }

    Bundle save() const override { return pack(m_forest); }

private:
    Forest m_forest;
};

class ForestRegressor : public Regressor {
public:
    Fit fit(const Sample& sample, const FitOptions& options, const Progress& progress) const override {
        requireLearnable(sample);
        ForestOptions growth = growthFor(options.parameters);
        growth.seed = options.seed;
        return {std::make_shared<ForestModel>(
            growForest(sample.inputs(), sample.targets.col(0), growth, progress))};
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        auto forest = unpack<Forest>(saved);
        requireIntact(forest.inputs.size() == factors && targets == 1, "trees' shape");
        return std::make_shared<ForestModel>(std::move(forest));
    }

private:
    virtual ForestOptions growthFor(const Parameters& parameters) const = 0;
};

class RandomForest final : public ForestRegressor {
    ForestOptions growthFor(const Parameters& /*parameters*/) const override {
        return {.treesPerRound = 30, .depth = 7, .rowShare = 0.63, .factorShare = 0.5};
    }
};

class BoostedTrees final : public ForestRegressor {
public:
    explicit BoostedTrees(Effort effort) : m_effort(effort) {}

    std::vector<Parameter> parameters() const override {
        return {{.key = "trees.count",
                 .label = Message::tr("Trees"),
                 .help = Message::tr("Each tree corrects what the earlier ones leave."),
                 .standard = 100,
                 .least = 1,
                 .most = 5000,
                 .whole = true,
                 .searchFrom = 20,
                 .searchTo = 300,
                 .spacing = Parameter::Spacing::Logarithmic},
                {.key = "trees.depth",
                 .label = Message::tr("Depth of a tree"),
                 .help = Message::tr("Deeper trees let more factors act together."),
                 .standard = 3,
                 .least = 1,
                 .most = 10,
                 .whole = true,
                 .searchFrom = 2,
                 .searchTo = 6},
                {.key = "trees.rate",
                 .label = Message::tr("Learning rate"),
                 .help = Message::tr("The share of each tree's correction that is kept."),
                 .standard = 0.08,
                 .least = 1e-4,
                 .most = 1,
                 .searchFrom = 0.01,
                 .searchTo = 0.3,
                 .spacing = Parameter::Spacing::Logarithmic}};
    }

    SearchBudget budget() const override {
        return byEffort<SearchBudget>(m_effort, {4, 12, 4}, {8, 60, 0}, {15, 300, 0});
    }

private:
    ForestOptions growthFor(const Parameters& parameters) const override {
        return {.rounds = static_cast<int>(parameters.at("trees.count")),
                .depth = static_cast<int>(parameters.at("trees.depth")),
                .rate = parameters.at("trees.rate"),
                .rowShare = 0.8,
                .factorShare = 0.8};
    }

    Effort m_effort;
};

} // namespace

std::unique_ptr<Regressor> makeXgboost(const RegressorContext& context) {
    return std::make_unique<BoostedTrees>(context.effort);
}

std::unique_ptr<Regressor> makeRandomForest() {
    return std::make_unique<RandomForest>();
}

} // namespace plumbline
