#include "core/models/nets/weights.h"

#include "core/base/random.h"

#include <algorithm>

namespace plumbline::nets {

std::ptrdiff_t weightCount(const Learner& learner) {
    std::ptrdiff_t count = 0;
    for (const WeightBlock& block : learner.weightBlocks()) {
        count += block.count;
    }
    return wholeRegisters(count);
}

Buffer initialWeights(const Learner& learner, Seed seed) {
    Buffer weights;
    for (int place = 0; const WeightBlock& block : learner.weightBlocks()) {
        Random random(seed.derive(place++));
        std::generate_n(std::back_inserter(weights), block.count, [&] {
            return static_cast<float>(block.centre + random.uniform(-block.bound, block.bound));
        });
    }
    weights.resize(weightCount(learner));
    return weights;
}

} // namespace plumbline::nets
