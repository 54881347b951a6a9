#pragma once

#include "core/models/regressor.h"

namespace plumbline {

template <class T>
T byEffort(Effort effort, T quick, T standard, T thorough) {
    return effort == Effort::Quick ? quick : effort == Effort::Standard ? standard : thorough;
}

} // namespace plumbline
