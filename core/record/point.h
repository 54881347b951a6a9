#pragma once

#include "core/base/enum_names.h"
#include "core/record/instrument.h"

#include <optional>
#include <string>

namespace plumbline {

enum class DamType { Arch, Gravity, Embankment, Unstated };
EnumNames<DamType> namesOf(DamType);

enum class Quantity {
    Unstated,
    Displacement,
    CrackOpening,
    PiezometricLevel,
    Seepage,
    Strain,
    Temperature,
    Other
};
EnumNames<Quantity> namesOf(Quantity);

/// Radial is along the river, and tangential across it.
enum class Direction { Unstated, Radial, Tangential, Vertical };
EnumNames<Direction> namesOf(Direction);
/// Only an arch has a radius.
Message directionLabel(Direction direction, DamType type);

/// The way in which a point has moved when its reading rises.
enum class Sense { Unstated, Downstream, Upstream, Left, Right, Up, Down, Opening, Closing };
EnumNames<Sense> namesOf(Sense);

/// What a point measures.
struct PointKind {
    Quantity quantity = Quantity::Unstated;
    Direction direction = Direction::Unstated;
    PLUMBLINE_STORED(quantity, direction)

    /// Such as "Displacement, radial".
    Message label(DamType type) const;
    /// Whether points that measure unlike things could both be described so, as a settlement and a
    /// deflection are both displacements.
    bool isVague() const;
    /// Whether one instrument could give several unlike series of this kind, as a joint meter has three axes.
    bool mayHaveChannels() const;
    auto operator<=>(const PointKind&) const = default;
};

/// Points that are known to measure alike: those of one kind and, if that is vague, of one instrument system
/// and channel. Only they share a zone, a map or a model, or serve as each other's neighbours.
struct PointFamily {
    PointKind kind;
    std::string system;  ///< Empty unless the kind is vague.
    std::string channel; ///< Empty unless the kind may have channels.

    /// Such as "Displacement (Crest, X)".
    Message label(DamType type) const;
    auto operator<=>(const PointFamily&) const = default;
};

struct Position {
    std::string section;            ///< The dam section or block; empty if unknown.
    std::optional<double> chainage; ///< Metres along the crest, growing towards the right bank.
    std::optional<double> elevation;
    std::optional<double> offset; ///< Metres downstream of the dam's axis.
    PLUMBLINE_STORED(section, chainage, elevation, offset)
    bool operator==(const Position&) const = default;
};

/// A measuring point in the dam.
struct Point : Instrument {
    PointKind kind;
    Sense positiveSense = Sense::Unstated;
    Position position;
    /// The point that this one repeats with another zero, if any. The two are never neighbours.
    std::string copyOf;
    std::string system; ///< The instrument system, such as "Tension wires"; empty if unknown.
    /// Which of its instrument's unlike series it is, such as "X" or "frequency"; empty if there is one.
    std::string channel;
    /// The names of the loads that the recommended model may read, if the user has chosen them.
    std::optional<std::vector<std::string>> loads;
    std::string formula; ///< By which the readings follow from other series; empty if they are measured.
    PLUMBLINE_STORED(name, unit, readings, masks, replacements, amendments, retired, kind, positiveSense,
                     position, copyOf, system, channel, loads, formula)

    PointFamily family() const {
        return {kind, kind.isVague() ? system : "", kind.mayHaveChannels() ? channel : ""};
    }
    bool isDerived() const { return !formula.empty(); }
    bool operator==(const Point&) const = default;
};

} // namespace plumbline
