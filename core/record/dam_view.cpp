#include "core/record/dam_view.h"

#include "core/base/bundle.h"
#include "core/base/numbers.h"

#include <cmath>

namespace plumbline {

EnumNames<Projection> namesOf(Projection /*tag*/) {
    return {{Projection::Elevation, "elevation", Message::tr("Elevation view")},
            {Projection::Plan, "plan", Message::tr("Plan view")},
            {Projection::Section, "section", Message::tr("Cross-section")}};
}

Message DamView::label() const {
    return projection == Projection::Section ? Message::tr("Cross-section of %1").arg(section)
                                             : labelOf(projection);
}

void DamView::checkIntact() const {
    requireIntact(outlineX.size() == outlineY.size() && asVector(outlineX).allFinite() &&
                      asVector(outlineY).allFinite(),
                  "outline");
    requireIntact(!backdrop ||
                      std::isfinite(backdrop->left + backdrop->right + backdrop->bottom + backdrop->top),
                  "drawing");
}

} // namespace plumbline
