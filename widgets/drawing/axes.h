#pragma once

#include "widgets/drawing/style.h"

#include <qcustomplot.h>

namespace plumbline {

/// The share of a panel's height that its inset takes.
inline constexpr double insetShare = 0.48;

/// The range of x that shows all of a panel.
QCPRange fittedX(const Panel& panel);
/// The range of y that shows the samples whose x is in `shown`.
QCPRange fittedY(const Panel& panel, const QCPRange& shown);

/// Gives an axis its scale and its look.
void dressAxis(QCPAxis& drawn, const Axis& axis, const Style& style);
/// Suits the title's lines and the ticks to the length that the layout has given the axis.
/// An axis that is not `lettered` shares its labels with the one below.
void fitAxisText(QCPAxis& drawn, const Axis& axis, bool lettered);

int tickLabelWidth(const QCPAxis& drawn);

/// A value as the axis would write it: a date, a category or a number.
QString valueText(const Axis& axis, double value);

} // namespace plumbline
