#include "core/record/load.h"

namespace plumbline {

EnumNames<LoadKind> namesOf(LoadKind /*tag*/) {
    return {{LoadKind::Level, "level", Message::tr("Reservoir level")},
            {LoadKind::Air, "air", Message::tr("Air temperature")},
            {LoadKind::Rain, "rain", Message::tr("Rainfall")},
            {LoadKind::Tailwater, "tailwater", Message::tr("Tailwater level")},
            {LoadKind::Thermometer, "thermometer", Message::tr("Thermometer")},
            {LoadKind::Other, "load", Message::tr("Other load")}};
}

EnumNames<GapFill> namesOf(GapFill /*tag*/) {
    return {{GapFill::Line, "line", Message::tr("Interpolated")},
            {GapFill::Zero, "zero", Message::tr("Zero")}};
}

bool isSingular(LoadKind kind) {
    return kind != LoadKind::Thermometer && kind != LoadKind::Other;
}

std::string usualUnitOf(LoadKind kind) {
    switch (kind) {
    case LoadKind::Level:
    case LoadKind::Tailwater:
        return "m";
    case LoadKind::Air:
    case LoadKind::Thermometer:
        return "°C";
    case LoadKind::Rain:
        return "mm";
    case LoadKind::Other:
        break;
    }
    return {};
}

Load Load::of(LoadKind kind, Instrument series) {
    const bool falls = kind == LoadKind::Rain;
    series.aggregate = falls ? DailyAggregate::Sum : DailyAggregate::Mean;
    if (series.unit.empty()) {
        series.unit = usualUnitOf(kind);
    }
    return {std::move(series), kind, falls ? GapFill::Zero : GapFill::Line};
}

Message Load::label() const {
    return isSingular(kind) ? labelOf(kind) : Message::verbatim(name);
}

} // namespace plumbline
