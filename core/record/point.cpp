#include "core/record/point.h"

namespace plumbline {

EnumNames<DamType> namesOf(DamType /*tag*/) {
    return {{DamType::Arch, "arch", Message::tr("Arch dam")},
            {DamType::Gravity, "gravity", Message::tr("Gravity dam")},
            {DamType::Embankment, "embankment", Message::tr("Embankment dam")},
            {DamType::Unstated, "unstated", Message::tr("Dam of unstated type")}};
}

EnumNames<Quantity> namesOf(Quantity /*tag*/) {
    return {{Quantity::Unstated, "unstated", Message::tr("Reading")},
            {Quantity::Displacement, "displacement", Message::tr("Displacement")},
            {Quantity::CrackOpening, "crack-opening", Message::tr("Crack opening")},
            {Quantity::PiezometricLevel, "piezometric-level", Message::tr("Piezometric level")},
            {Quantity::Seepage, "seepage", Message::tr("Seepage")},
            {Quantity::Strain, "strain", Message::tr("Strain")},
            {Quantity::Temperature, "temperature", Message::tr("Temperature")},
            {Quantity::Other, "other", Message::tr("Other quantity")}};
}

EnumNames<Direction> namesOf(Direction /*tag*/) {
    return {{Direction::Unstated, "unstated", Message::tr("not stated")},
            {Direction::Radial, "radial", Message::tr("radial")},
            {Direction::Tangential, "tangential", Message::tr("tangential")},
            {Direction::Vertical, "vertical", Message::tr("vertical")}};
}

EnumNames<Sense> namesOf(Sense /*tag*/) {
    return {{Sense::Unstated, "unstated", Message::tr("not stated")},
            {Sense::Downstream, "downstream", Message::tr("downstream")},
            {Sense::Upstream, "upstream", Message::tr("upstream")},
            {Sense::Left, "left", Message::tr("towards the left bank")},
            {Sense::Right, "right", Message::tr("towards the right bank")},
            {Sense::Up, "up", Message::tr("upwards")},
            {Sense::Down, "down", Message::tr("downwards")},
            {Sense::Opening, "opening", Message::tr("opening")},
            {Sense::Closing, "closing", Message::tr("closing")}};
}

Message directionLabel(Direction direction, DamType type) {
    if (type == DamType::Arch || (direction != Direction::Radial && direction != Direction::Tangential)) {
        return labelOf(direction);
    }
    return direction == Direction::Radial ? Message::tr("along the river") : Message::tr("across the river");
}

Message PointKind::label(DamType type) const {
    if (direction == Direction::Unstated) {
        return labelOf(quantity);
    }
    return Message::tr("%1, %2").arg(labelOf(quantity)).arg(directionLabel(direction, type));
}

bool PointKind::isVague() const {
    using enum Quantity;
    return direction == Direction::Unstated &&
           (quantity == Unstated || quantity == Displacement || quantity == Strain || quantity == Other);
}

bool PointKind::mayHaveChannels() const {
    return isVague() || *this == PointKind{Quantity::CrackOpening};
}

Message PointFamily::label(DamType type) const {
    const std::string detail = system + (system.empty() || channel.empty() ? "" : ", ") + channel;
    return detail.empty() ? kind.label(type) : Message::tr("%1 (%2)").arg(kind.label(type)).arg(detail);
}

} // namespace plumbline
