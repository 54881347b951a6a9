#pragma once

#include "core/record/record.h"

#include <functional>

namespace plumbline {

/// Something that the user says about a point, as the table of points and `edit describe` both know it.
struct PointField {
    struct Option {
        std::string name;
        Message label;
    };

    std::string key;
    Message heading;
    Message help;
    bool isLength = false;
    std::vector<Option> options; ///< If there are any, the text is the name of one.
    std::function<std::string(const Point&)> read;
    /// Empty text unsets it. Throws Error if the text does not suit the field.
    std::function<void(Point&, std::string_view)> write;
};

/// Directions are labelled as suits that type of dam.
std::vector<PointField> pointFields(DamType type);

/// A length as it is typed; empty if there is none.
std::string metresText(std::optional<double> metres);
/// Nothing for empty text. Throws Error if it is no length.
std::optional<double> typedMetres(std::string_view text);

} // namespace plumbline
