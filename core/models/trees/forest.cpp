#include "core/models/trees/forest.h"

#include <nlohmann/json.hpp>
#include <xgboost/c_api.h>

namespace plumbline {
namespace {

using FloatRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using XgboostHandle = std::unique_ptr<void, int (*)(void*)>;

void checkXgboost(int status) {
    if (status != 0) {
        throw Error(Message::tr("XGBoost could not grow the trees: %1").arg(std::string(XGBGetLastError())));
    }
}

XgboostHandle trainingMatrix(const FloatRows& inputs, const Eigen::VectorXf& target) {
    DMatrixHandle handle = nullptr;
    checkXgboost(XGDMatrixCreateFromMat_omp(inputs.data(), inputs.rows(), inputs.cols(),
                                            std::numeric_limits<float>::quiet_NaN(), &handle, 1));
    XgboostHandle matrix(handle, XGDMatrixFree);
    checkXgboost(XGDMatrixSetFloatInfo(handle, "label", target.data(), target.size()));
    return matrix;
}

XgboostHandle boosterFor(DMatrixHandle matrix, const ForestOptions& options) {
    BoosterHandle handle = nullptr;
    checkXgboost(XGBoosterCreate(&matrix, 1, &handle));
    XgboostHandle booster(handle, XGBoosterFree);
    const nlohmann::json settings{{"verbosity", 0},
                                  {"nthread", 1},
                                  {"tree_method", "hist"},
                                  {"max_bin", 128},
                                  {"base_score", 0},
                                  {"min_child_weight", 3},
                                  {"num_parallel_tree", options.treesPerRound},
                                  {"max_depth", options.depth},
                                  {"eta", options.rate},
                                  {"subsample", options.rowShare},
                                  {"colsample_bynode", options.factorShare},
                                  {"seed", options.seed.value % 1'000'003},
                                  {"seed_per_iteration", true}};
    for (const auto& [name, value] : settings.items()) {
        const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
        checkXgboost(XGBoosterSetParam(handle, name.c_str(), text.c_str()));
    }
    return booster;
}

void copyTrees(BoosterHandle booster, Forest& forest) {
    bst_ulong length = 0;
    const char* text = nullptr;
    checkXgboost(XGBoosterSaveModelToBuffer(booster, R"({"format": "json"})", &length, &text));
    const auto model = nlohmann::json::parse(text, text + length);
    for (const auto& tree : model.at("learner").at("gradient_booster").at("model").at("trees")) {
        const Index root = forest.roots.emplace_back(std::ssize(forest.values));
        const auto left = tree.at("left_children").get<std::vector<Index>>();
        const auto right = tree.at("right_children").get<std::vector<Index>>();
        const auto factors = tree.at("split_indices").get<std::vector<Index>>();
        const auto values = tree.at("split_conditions").get<std::vector<float>>();
        for (std::size_t node = 0; node < left.size(); ++node) {
            forest.factors.push_back(left[node] < 0 ? -1 : factors[node]);
            forest.values.push_back(values[node]);
            forest.below.push_back(root + left[node]);
            forest.above.push_back(root + right[node]);
        }
    }
}

} // namespace

Vector Forest::apply(const MatrixView& rows) const {
    const FloatRows scaled = inputs.apply(rows).cast<float>(); // As the trees saw them.
    Vector sums = Vector::Zero(rows.rows());
    for (const Index root : roots) {
        for (Index row = 0; row < scaled.rows(); ++row) {
            Index node = root;
            while (factors[node] >= 0) {
                node = scaled(row, factors[node]) < values[node] ? below[node] : above[node];
            }
            sums[row] += values[node];
        }
    }
    return outputs.undo(sums);
}

void Forest::checkIntact() const {
    const Index nodes = std::ssize(values);
    requireIntact(outputs.size() == 1 && std::ssize(factors) == nodes && std::ssize(below) == nodes &&
                      std::ssize(above) == nodes && asVector(values).allFinite(),
                  "trees");
    for (const Index root : roots) {
        requireIntact(root >= 0 && root < nodes, "tree root");
    }
    for (Index node = 0; node < nodes; ++node) {
        const auto [first, last] = std::minmax(below[node], above[node]);
        requireIntact(factors[node] < 0 || (factors[node] < inputs.size() && first > node && last < nodes),
                      "tree node");
    }
}

Forest growForest(const MatrixView& inputs, const VectorView& target, const ForestOptions& options,
                  const Progress& progress) {
    Forest forest{Scaling::standardising(inputs), Scaling::standardising(target)};
    const XgboostHandle matrix =
        trainingMatrix(forest.inputs.apply(inputs).cast<float>(), forest.outputs.apply(target).cast<float>());
    const XgboostHandle booster = boosterFor(matrix.get(), options);
    for (int round = 0; round < options.rounds; ++round) {
        checkXgboost(XGBoosterUpdateOneIter(booster.get(), round, matrix.get()));
        progress.advance(1.0 / options.rounds);
    }
    copyTrees(booster.get(), forest);
    return forest;
}

} // namespace plumbline
