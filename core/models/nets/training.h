#pragma once

#include "core/models/nets/optimiser.h"
#include "core/models/nets/windows.h"
#include "core/models/regressor.h"

namespace plumbline::nets {

/// Windows with their standardised targets.
struct Examples {
    Windows windows;
    Vector targets;
};

struct TrainingOptions {
    Descent descent = Descent::Adam;
    double rate = 0.002;
    double halfLife = 0; ///< The epochs in which the rate falls to a half; 0 keeps it constant.
    int batch = 32;
    int epochs = 1;
    int patience = 0; ///< Epochs without a better validation loss before stopping; 0 never stops early.
    Seed seed;
};

struct Training {
    Buffer weights;
    int epochs = 0; ///< Those that led to `weights`.
    std::int64_t steps = 0;
    TrainingLog log;
};

/// Minimises the mean squared error over shuffled batches. An epoch's result is the mean of the weights over
/// its steps, which removes the noise of the last few batches. With validation examples and patience, the
/// best epoch is kept. Throws Error if the loss diverges.
Training train(Learner& network, const Examples& examples, const Examples* validation,
               const TrainingOptions& options, const Progress& progress);

} // namespace plumbline::nets
