#pragma once

#include "core/figures/catalogue.h"

namespace plumbline {

/// When each load and point has readings: a row each, broken at its gaps.
Figure availabilityFigure(const FigureSubject& subject);

} // namespace plumbline
