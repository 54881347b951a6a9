#pragma once

#include "core/figures/catalogue.h"
#include "core/study/survey/importance.h"
#include "core/study/survey/lags.h"

/// How the loads act on the points: how late, and how strongly.
namespace plumbline {

/// The cosine against the lag, with and without the reservoir's effect.
Figure lagFigure(const PointLag& lag);
/// Coloured by the adjusted lag.
Figure lagMap(const Record& record, const PointFamily& family, const Lags& lags);

/// Each point's hydrostatic, thermal and ageing shares, side by side.
Figure importanceFigure(std::span<const Importance> points);
Figure importanceMap(const Record& record, const PointFamily& family, std::span<const Importance> points,
                     FactorKind load);

/// A kind of factor has the same colour everywhere.
Ink factorInk(FactorKind kind);
Ink loadInk(LoadKind kind);

/// For the catalogue. Calibration is the first 80% of the readings in the subject's window.
Figure lagFigureOf(const FigureSubject& subject, const Progress& progress);
Figure lagMapOf(const FigureSubject& subject, const Progress& progress);
Figure importanceFigureOf(const FigureSubject& subject, const Progress& progress);
decltype(FigureKind::make) importanceMapOf(FactorKind load);

} // namespace plumbline
