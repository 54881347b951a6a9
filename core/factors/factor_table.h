#pragma once

#include "core/base/calendar.h"
#include "core/base/enum_names.h"
#include "core/base/numbers.h"

#include <span>
#include <string>
#include <vector>

namespace plumbline {

/// The cause that a factor stands for.
enum class FactorKind { Hydrostatic, Thermal, Tailwater, Rain, OtherLoad, Ageing, Spatial, OwnPast };
EnumNames<FactorKind> namesOf(FactorKind);

/// What a factor is, for the regressors that treat factors differently.
enum class FactorRole {
    Depth,        ///< H, the depth of water in metres.
    DepthPower,   ///< H², H³ or H⁴.
    DelayedDepth, ///< H through a first-order filter, minus H.
    Temperature,  ///< Air temperature, averaged over a band of days or filtered.
    Wetting,      ///< The depth times the air temperature or season, filtered: water shields the face.
    Harmonic,     ///< A sine or cosine of the season.
    Thermometer,  ///< A temperature in the concrete or the water.
    Tailwater,    ///< The level downstream.
    Rain,         ///< Rainfall, averaged or filtered.
    OtherLoad,
    Time,      ///< θ, in hundreds of days.
    LogTime,   ///< ln θ.
    Neighbour, ///< Another point's reading, or one mode of it.
    OwnPast    ///< A target's own previous reading, or one mode of it.
};
EnumNames<FactorRole> namesOf(FactorRole);

struct Factor {
    std::string name; ///< A symbol such as "H²" or "T(3–6)", or a point's name. The same in every language.
    FactorRole role = FactorRole::Depth;
    PLUMBLINE_STORED(name, role)

    FactorKind kind() const;
    bool operator==(const Factor&) const = default;
};

/// A point's previous reading.
Factor ownPastOf(const std::string& point);

/// Dated factors: one row for each consecutive day and one column for each factor, `missing` where unknown.
struct FactorTable {
    Day firstDay = 0;
    std::vector<Factor> factors;
    Matrix values;

    DayRange span() const { return {firstDay, static_cast<Day>(firstDay + values.rows() - 1)}; }
    /// Whether the table holds every factor on that day.
    bool isComplete(Day day) const;
    /// The rows of days that the table spans.
    Matrix on(std::span<const Day> days) const;
    /// The `length` rows that end on a complete day, oldest first. Where an earlier value is missing or
    /// precedes the table, the next day's stands in, so a window never costs a reading.
    Matrix window(Day last, int length) const;

    std::vector<Index> columnsOf(FactorRole role) const;
    std::vector<Index> columnsOf(FactorKind kind) const;
    FactorTable withColumns(std::span<const Index> columns) const;
    /// Adds a column as long as the others.
    void append(Factor factor, const VectorView& column);
};

} // namespace plumbline
