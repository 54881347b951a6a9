#pragma once

#include "core/figures/catalogue.h"
#include "core/study/survey/mode_survey.h"

namespace plumbline {

/// The target's readings, with each mode and the remainder below.
Figure modesFigure(const ModeSurvey& survey);
/// One mode, or the remainder, of the target and of its closest neighbours, stacked.
Figure oneModeFigure(const ModeSurvey& survey, int part);
/// A panel for each mode, with the target over all its neighbours.
Figure zoneModesFigure(const ModeSurvey& survey);

/// The amplitude of the target's readings and of each mode, against the period.
Figure spectrumFigure(const ModeSurvey& survey);
/// The same for one part alone.
Figure oneSpectrumFigure(const ModeSurvey& survey, int part);

/// For the catalogue: the subject's point and its zone, decomposed as by its chosen run or else by SMVMD.
decltype(FigureKind::make) modeFigureOf(Figure (*make)(const ModeSurvey&));

} // namespace plumbline
