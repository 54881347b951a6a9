#pragma once

#include "core/figures/catalogue.h"

namespace plumbline {

/// A point or a load, as imported and as analysis sees it.
Figure dataCareFigure(const Record& record, const Instrument& instrument,
                      const std::vector<Suggestion>& suggestions);
Figure dataCareFigureOf(const FigureSubject& subject);

} // namespace plumbline
