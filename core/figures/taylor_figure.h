#pragma once

#include "core/figures/catalogue.h"

namespace plumbline {

/// A Taylor diagram: each run at the radius of its standard deviation and the angle of its correlation, so
/// that its distance from the readings is its centred RMSE.
///
/// Good models of a dam crowd within a few per cent of the readings. So beside the whole diagram stand up to
/// two enlargements, each of the box in the one before, and a run is named in the closest view that holds it.
Figure taylorFigure(const FigureSubject& subject);

/// One panel of it: the closest view that holds every run.
Figure taylorCloseUp(const FigureSubject& subject);

} // namespace plumbline
