#pragma once

#include "core/figures/figure.h"

/// The user's choices about a figure, applied to its value.
namespace plumbline {

/// What there is to choose about, each once and in order of appearance.
struct FigureOutline {
    std::vector<Message> series;   ///< The names of traces and of categories.
    std::vector<Message> headings; ///< The titles of parts, panels, axes and the colour scale.
};

FigureOutline outlineOf(const Figure& figure);

/// "a" for the first panel.
std::string panelLetter(std::size_t panel);

/// Choices about words or series that the figure lacks have no effect. The caveat of the published protocol
/// stays, whatever the notes.
Figure styled(Figure figure, const FigureChoices& choices);

/// What journals ask for: the title and the notes go in the caption, and several panels are lettered.
void suitToJournal(FigureChoices& choices, const Figure& figure);

/// Changes one choice from its text, as `figure --set KEY=VALUE` does. Throws an Error that lists what the
/// figure offers.
void setFigureChoice(FigureChoices& choices, const Figure& figure, std::string_view key,
                     std::string_view value);

/// An end of an axis as a person types it: a date on a calendar, else a number; nothing if the text is empty.
std::optional<double> typedLimit(const Axis& axis, std::string_view text);
/// Throws Error unless the axis can show that range.
void requireDrawable(const Axis& axis, const AxisLimits& limits);

} // namespace plumbline
