#include "core/project/kept_figure.h"

#include "core/base/bundle.h"

#include <algorithm>

namespace plumbline {

EnumNames<Marker> namesOf(Marker /*tag*/) {
    return {{Marker::Circle, "circle", Message::tr("Circle")},
            {Marker::Square, "square", Message::tr("Square")},
            {Marker::Triangle, "triangle", Message::tr("Triangle")},
            {Marker::Diamond, "diamond", Message::tr("Diamond")},
            {Marker::Wedge, "wedge", Message::tr("Wedge")},
            {Marker::Star, "star", Message::tr("Star")},
            {Marker::Cross, "cross", Message::tr("Cross")},
            {Marker::Plus, "plus", Message::tr("Plus")},
            {Marker::Left, "left", Message::tr("Arrow left")},
            {Marker::Right, "right", Message::tr("Arrow right")}};
}

EnumNames<Dash> namesOf(Dash /*tag*/) {
    return {{Dash::Solid, "solid", Message::tr("Solid")},
            {Dash::Dashed, "dashed", Message::tr("Dashed")},
            {Dash::Dotted, "dotted", Message::tr("Dotted")},
            {Dash::DashDot, "dash-dot", Message::tr("Dash and dot")},
            {Dash::LongDash, "long-dash", Message::tr("Long dashes")}};
}

EnumNames<LegendPlace> namesOf(LegendPlace /*tag*/) {
    return {{LegendPlace::Above, "above", Message::tr("Above")},
            {LegendPlace::Below, "below", Message::tr("Below")},
            {LegendPlace::None, "none", Message::tr("None")}};
}

void FigureChoices::checkIntact() const {
    requireIntact(fontSize >= smallestFont && fontSize <= largestFont, "font size");
}

void KeptFigure::checkIntact() const {
    const auto isDay = [](Day day) { return day >= earliestDay && day <= latestDay; };
    requireIntact(columns >= 1 && columns <= mostParts && std::ssize(parts) <= mostParts, "figure's parts");
    requireIntact(isDay(from.value_or(earliestDay)) && isDay(to.value_or(latestDay)) &&
                      isDay(reference.value_or(earliestDay)) && std::ranges::all_of(dates, isDay),
                  "figure's days");
}

} // namespace plumbline
