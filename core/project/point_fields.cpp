#include "core/project/point_fields.h"

#include "core/base/number_text.h"
#include "core/base/plain_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace plumbline {
namespace {

/// `member` gives a point's member, whether or not the point is const.
template <NamedEnum Enum>
PointField choiceField(PointField field, auto member,
                       const std::function<Message(Enum)>& label = labelOf<Enum>) {
    for (const auto& entry : enumNames<Enum>()) {
        field.options.push_back({entry.name, label(entry.value)});
    }
    field.read = [member](const Point& point) { return nameOf(member(point)); };
    field.write = [member](Point& point, std::string_view text) {
        member(point) = trimmed(text).empty() ? Enum::Unstated : parseEnum<Enum>(nameKey(text));
    };
    return field;
}

PointField textField(PointField field, auto member) {
    field.read = [member](const Point& point) { return member(point); };
    field.write = [member](Point& point, std::string_view text) { member(point) = trimmed(text); };
    return field;
}

PointField lengthField(PointField field, std::optional<double> Position::* member) {
    field.isLength = true;
    field.read = [member](const Point& point) { return metresText(point.position.*member); };
    field.write = [member](Point& point, std::string_view text) {
        point.position.*member = typedMetres(text);
    };
    return field;
}

PointField loadsField() {
    return {.key = "loads",
            .heading = Message::tr("Loads"),
            .help = Message::tr(
                "The loads that the recommended model may read, separated by semicolons. Leave it "
                "empty for those that suit the quantity."),
            .read =
                [](const Point& point) {
                    return point.loads ? fmt::format("{}", fmt::join(*point.loads, "; ")) : "";
                },
            .write =
                [](Point& point, std::string_view text) {
                    const std::vector<std::string> names = listedNames(text);
                    point.loads = names.empty() ? std::nullopt : std::optional(names);
                }};
}

} // namespace

std::vector<PointField> pointFields(DamType type) {
    return {
        textField({"system", Message::tr("System"),
                   Message::tr("The instrument system. Each has a chapter in the annual report.")},
                  [](auto& point) -> auto& { return point.system; }),
        choiceField<Quantity>({"quantity", Message::tr("Quantity"),
                               Message::tr("Only points of one quantity and direction share a zone or a map. "
                                           "Where those are not stated, they must be of one system.")},
                              [](auto& point) -> auto& { return point.kind.quantity; }),
        choiceField<Direction>(
            {"direction", Message::tr("Direction"),
             Message::tr("Radial is along the river, and tangential across it.")},
            [](auto& point) -> auto& { return point.kind.direction; },
            [type](Direction direction) { return directionLabel(direction, type); }),
        textField({"channel", Message::tr("Channel"),
                   Message::tr("Which of an instrument's series it is, such as X or Y. Where no direction is "
                               "stated, only points of one channel are compared.")},
                  [](auto& point) -> auto& { return point.channel; }),
        choiceField<Sense>({"sense", Message::tr("Positive sense"),
                            Message::tr("The way the point has moved when its reading rises.")},
                           [](auto& point) -> auto& { return point.positiveSense; }),
        textField({"unit", Message::tr("Unit"),
                   Message::tr("The unit of the readings. Changing it converts nothing.")},
                  [](auto& point) -> auto& { return point.unit; }),
        textField({"section", Message::tr("Section"),
                   Message::tr("The dam section or block. The points of one section form a plumb line.")},
                  [](auto& point) -> auto& { return point.position.section; }),
        lengthField({"chainage", Message::tr("Chainage (m)"),
                     Message::tr("The distance along the crest, growing towards the right bank.")},
                    &Position::chainage),
        lengthField({"elevation", Message::tr("Elevation (m)"),
                     Message::tr("The height above the datum of the reservoir level.")},
                    &Position::elevation),
        lengthField(
            {"offset", Message::tr("Offset (m)"), Message::tr("The distance downstream of the dam's axis.")},
            &Position::offset),
        loadsField()};
}

std::string metresText(std::optional<double> metres) {
    return metres ? fmt::format("{:.12g}", *metres) : "";
}

std::optional<double> typedMetres(std::string_view text) {
    constexpr double longest = 1e8;
    if (trimmed(text).empty()) {
        return {};
    }
    const double metres = typedNumber(text);
    if (std::abs(metres) >= longest) {
        throw Error(Message::tr("\"%1\" is not a length in metres. Type a number such as 1885.5.")
                        .arg(std::string(text)));
    }
    return metres;
}

} // namespace plumbline
