#pragma once

#include "core/figures/catalogue.h"

/// The dam in elevation, plan and cross-section, over the user's outline or drawing.
namespace plumbline {

/// The position with the plane's two coordinates changed, to the centimetre.
Position movedIn(Projection projection, Position position, double across, double up);

/// Any dam map, with its markers moved into a view. A cross-section shows every point of its section.
/// Points that lack a place stand in rows below the dam, from where they can be dragged in.
/// An elevation that the user has not drawn keeps the outline that the map has inferred.
Figure inView(Figure map, const Record& record, const DamView& view);

/// The record's view of that plane, or one with nothing drawn.
DamView viewOf(const Record& record, Projection projection, const std::string& section = {});

/// `plane` is "elevation", "plan" or the name of a section. Throws Error if it is none.
DamView viewNamed(const Record& record, const std::string& plane);

/// The points of the subject's family, coloured by their last readings in its window.
Figure readingMap(const FigureSubject& subject);
/// The same by their change over the window, or over the last year if that is the whole record.
Figure changeMap(const FigureSubject& subject);

} // namespace plumbline
