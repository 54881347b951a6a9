#pragma once

#include "core/record/instrument.h"

namespace plumbline {

enum class LoadKind { Level, Air, Rain, Tailwater, Thermometer, Other };
EnumNames<LoadKind> namesOf(LoadKind);

/// Whether a dam has only one load of that kind, so that the kind is enough to find it.
bool isSingular(LoadKind kind);
/// Empty for LoadKind::Other.
std::string usualUnitOf(LoadKind kind);

/// What a series was on a day without a reading.
enum class GapFill {
    Line, ///< On the line between the readings before and after.
    Zero  ///< Nothing fell: many sites note only the days with rain.
};
EnumNames<GapFill> namesOf(GapFill);

/// Something that acts on the dam, and that models may read.
struct Load : Instrument {
    LoadKind kind = LoadKind::Other;
    GapFill gapFill = GapFill::Line;
    PLUMBLINE_STORED(name, unit, readings, masks, replacements, amendments, retired, aggregate, kind, gapFill)

    /// With the aggregate and the gap rule that suit the kind, and its usual unit if the series states none.
    static Load of(LoadKind kind, Instrument series);
    /// Its kind, or its name where a dam may have several of that kind.
    Message label() const;
    bool operator==(const Load&) const = default;
};

} // namespace plumbline
