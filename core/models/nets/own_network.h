#pragma once

#include "core/models/nets/layer_list.h"
#include "core/models/nets/learner.h"

#include <cstdint>
#include <memory>

namespace plumbline::nets {

/// What the libtorch module exports. The caller owns the result. The seed is dropout's.
using MakeLayeredNetwork = Learner*(const std::vector<LayerSpec>& layers, Extent input, std::uint64_t seed);

/// A network of any layers, which libtorch computes and differentiates.
///
/// Linking libtorch would add half a second to every start, so it lives in a module that is loaded on first
/// use, from beside the program or from the installed library folder. Throws Error if there is none.
std::unique_ptr<Learner> layeredNetwork(const std::vector<LayerSpec>& layers, Extent input,
                                        std::uint64_t seed);

} // namespace plumbline::nets
