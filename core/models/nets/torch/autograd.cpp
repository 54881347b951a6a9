#include "core/models/nets/gradient.h"

#include <ATen/Parallel.h>
#include <boost/config.hpp>
#include <torch/csrc/autograd/custom_function.h>

#include <mutex>

namespace plumbline::nets {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// What a layer's backward pass needs. The gradient of its weights goes straight to the optimiser's array.
struct LayerCall : torch::CustomClassHolder {
    Layer* layer = nullptr;
    const float* weights = nullptr;
    float* weightGradient = nullptr;
    bool isFirst = false;
};

/// Any fused layer as one operation in autograd's graph.
struct FusedLayer : torch::autograd::Function<FusedLayer> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& input,
                              const c10::intrusive_ptr<LayerCall>& call) {
        const at::Tensor output = at::empty({call->layer->output().size()}, at::kFloat);
        call->layer->forward({call->weights, input.data_ptr<float>(), output.data_ptr<float>()});
        context->save_for_backward({input, output});
        context->saved_data["call"] = c10::IValue::make_capsule(call);
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& outputGradients) {
        const auto call =
            c10::static_intrusive_pointer_cast<LayerCall>(context->saved_data["call"].toCapsule());
        const variable_list saved = context->get_saved_variables();
        const at::Tensor outputGradient = outputGradients[0].contiguous();
        const at::Tensor inputGradient = call->isFirst ? at::Tensor() : at::zeros_like(saved[0]);
        call->layer->backward({call->weights, saved[0].data_ptr<float>(), saved[1].data_ptr<float>()},
                              {outputGradient.data_ptr<float>(), call->weightGradient,
                               call->isFirst ? nullptr : inputGradient.data_ptr<float>()});
        return {inputGradient, at::Tensor()};
    }
};

template <class Floats>
at::Tensor viewOf(const Floats& values) {
    return at::from_blob(const_cast<float*>(values.data()), {static_cast<std::int64_t>(values.size())});
}

} // namespace

extern "C" BOOST_SYMBOL_EXPORT float plumblineLossGradient(const Network& network, const Buffer& weights,
                                                           const Batch& batch, Buffer& gradient) {
    static std::once_flag serial;
    std::call_once(serial, [] { at::set_num_threads(1); });

    gradient.assign(weights.size(), 0);
    at::Tensor activations = viewOf(batch.inputs).requires_grad_();
    std::ptrdiff_t offset = 0;
    for (const auto& layer : network.layers()) {
        auto call = c10::make_intrusive<LayerCall>();
        call->layer = layer.get();
        call->weights = weights.data() + offset;
        call->weightGradient = gradient.data() + offset;
        call->isFirst = offset == 0;
        activations = FusedLayer::apply(activations, call);
        offset += layer->weightCount();
    }
    const at::Tensor targets = viewOf(batch.targets);
    const at::Tensor loss = at::mse_loss(activations.narrow(0, 0, targets.numel()), targets);
    loss.backward();
    return loss.item<float>();
}

static_assert(std::is_same_v<decltype(plumblineLossGradient), LossGradient>);

} // namespace plumbline::nets
