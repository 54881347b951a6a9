#include "core/models/kernel/svr.h"

#include "core/models/effort.h"
#include "core/models/kernel/expansion.h"
#include "core/models/sample_size.h"
#include "core/models/time_scale.h"

#include <libsvm/svm.h>

#include <mutex>

namespace plumbline {
namespace {

constexpr Index mostSvrDays = 2000;

/// Fills in the expansion's centres, multipliers and bias.
void trainSvr(const Matrix& inputs, Vector target, double penalty, KernelExpansion& expansion) {
    static std::once_flag silenced;
    std::call_once(silenced, [] { svm_set_print_string_function([](const char* /*text*/) {}); });

    std::vector<std::vector<svm_node>> nodes(inputs.rows());
    std::vector<svm_node*> rows;
    for (Index row = 0; row < inputs.rows(); ++row) {
        for (int factor = 0; factor < inputs.cols(); ++factor) {
            nodes[row].push_back({factor + 1, inputs(row, factor)});
        }
        nodes[row].push_back({-1, 0});
        rows.push_back(nodes[row].data());
    }
    const svm_problem problem{static_cast<int>(rows.size()), target.data(), rows.data()};
    const svm_parameter settings{.svm_type = EPSILON_SVR,
                                 .kernel_type = RBF,
                                 .gamma = expansion.width,
                                 .cache_size = 40,
                                 .eps = 1e-3,
                                 .C = penalty,
                                 .p = 0.01,
                                 .shrinking = 1};
    const auto destroy = [](svm_model* trained) { svm_free_and_destroy_model(&trained); };
    const std::unique_ptr<svm_model, decltype(destroy)> model(svm_train(&problem, &settings));

    const Eigen::ArrayXi supportRows = Eigen::Map<const Eigen::ArrayXi>(model->sv_indices, model->l) - 1;
    expansion.centres = inputs(supportRows, Eigen::all);
    expansion.multipliers = Eigen::Map<const Vector>(model->sv_coef[0], model->l);
    expansion.biases = Vector::Constant(1, -model->rho[0]);
}

class SvrRegressor final : public Regressor {
public:
    SvrRegressor(Parameter penalty, Parameter width, Effort effort)
        : m_penalty(std::move(penalty)), m_width(std::move(width)), m_effort(effort) {
        m_penalty.most = 100; // libsvm cannot be interrupted, and its time grows with the penalty.
    }

    std::vector<Parameter> parameters() const override { return {m_penalty, m_width, timeScale()}; }

    SearchBudget budget() const override {
        return byEffort<SearchBudget>(m_effort, {4, 12, 4}, {8, 60, 0}, {15, 300, 0});
    }

    Fit fit(const Sample& whole, const FitOptions& options, const Progress& progress) const override {
        progress.throwIfCancelled();
        requireLearnable(whole);
        Fit fit;
        const Sample sample = thinned(whole, mostSvrDays, fit.log.notes);
        const Matrix inputs = sample.inputs();
        KernelExpansion expansion{
            withTimeScaled(Scaling::toUnitRange(inputs), *sample.table, options.parameters.at(timeScaleKey)),
            Scaling::toUnitRange(sample.targets), options.parameters.at(m_width.key)};
        trainSvr(expansion.inputs.apply(inputs), expansion.outputs.apply(sample.targets),
                 options.parameters.at(m_penalty.key), expansion);
        fit.model = kernelModel(std::move(expansion));
        return fit;
    }

    std::shared_ptr<const Model> load(const Bundle& saved, Index factors, Index targets) const override {
        return loadKernelModel(saved, factors, targets);
    }

private:
    Parameter m_penalty;
    Parameter m_width;
    Effort m_effort;
};

} // namespace

std::unique_ptr<Regressor> makeSvr(const RegressorContext& context) {
    return std::make_unique<SvrRegressor>(errorPenalty("svr.penalty", 1, 0.01, 30),
                                          kernelWidth("svr.width", 0.1, 1e-3, 3), context.effort);
}

std::unique_ptr<Regressor> makeSvm(const RegressorContext& context) {
    return std::make_unique<SvrRegressor>(errorPenalty("svr.penalty", 4, 0, 0),
                                          kernelWidth("svr.width", 0.8, 0, 0), context.effort);
}

} // namespace plumbline
