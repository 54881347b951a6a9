#pragma once

#include "core/base/enum_names.h"
#include "core/base/shared.h"

#include <optional>

namespace plumbline {

/// The plane of a drawing. All lengths are in metres.
enum class Projection {
    Elevation, ///< Chainage across, elevation up.
    Plan,      ///< Chainage across, the offset downstream down.
    Section    ///< The offset downstream across, elevation up.
};
EnumNames<Projection> namesOf(Projection);

/// The user's own drawing, and where its edges lie in the plane.
struct Backdrop {
    Shared<std::string> picture; ///< A PNG file, in Base64.
    double left = 0;
    double right = 1;
    double bottom = 0;
    double top = 1;
    PLUMBLINE_STORED(picture, left, right, bottom, top)
    bool operator==(const Backdrop&) const = default;
};

/// A drawing of the dam on which its points are shown.
struct DamView {
    Projection projection = Projection::Elevation;
    std::string section;          ///< The dam section that a cross-section cuts.
    std::vector<double> outlineX; ///< The corners of the dam's body, in order; none if it is not drawn.
    std::vector<double> outlineY;
    std::optional<Backdrop> backdrop;
    PLUMBLINE_STORED(projection, section, outlineX, outlineY, backdrop)

    /// Such as "Plan" or "Cross-section of 5".
    Message label() const;
    void checkIntact() const;
    bool operator==(const DamView&) const = default;
};

} // namespace plumbline
