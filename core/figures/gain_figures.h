#pragma once

#include "core/figures/catalogue.h"

/// The subject's runs pooled into models, and measured against the model of its first run.
namespace plumbline {

/// Each model's error over the reference's, with its interval and its single cases.
Figure ablationFigure(const FigureSubject& subject);

/// At each point, by how much the reference's error lies below each other model's.
Figure gainsFigure(const FigureSubject& subject);

} // namespace plumbline
