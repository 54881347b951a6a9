#include "core/models/time_scale.h"

namespace plumbline {

Parameter timeScale() {
    return {.key = timeScaleKey,
            .label = Message::tr("Scale of time"),
            .help = Message::tr("The weight of θ and ln θ beside the other factors. At 1, as in the papers, "
                                "the model memorises dates and goes astray after them."),
            .standard = 0.1,
            .least = 1e-4,
            .most = 1,
            .spacing = Parameter::Spacing::Logarithmic};
}

Scaling withTimeScaled(Scaling scaling, const FactorTable& table, double scale) {
    scaling.unit(table.columnsOf(FactorKind::Ageing)) /= scale;
    return scaling;
}

} // namespace plumbline
