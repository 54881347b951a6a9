#include "core/project/import_memory.h"

namespace plumbline {

EnumNames<Role> namesOf(Role /*tag*/) {
    const auto load = [](Role role, LoadKind kind) {
        return EnumName<Role>{role, nameOf(kind), labelOf(kind)};
    };
    return {{Role::Point, "point", Message::tr("Point")},
            load(Role::Level, LoadKind::Level),
            load(Role::Air, LoadKind::Air),
            load(Role::Rain, LoadKind::Rain),
            load(Role::Tailwater, LoadKind::Tailwater),
            load(Role::Thermometer, LoadKind::Thermometer),
            load(Role::Load, LoadKind::Other),
            {Role::Skip, "skip", Message::tr("Set aside")}};
}

Role roleOf(LoadKind kind) {
    return parseEnum<Role>(nameOf(kind));
}

std::optional<LoadKind> loadKindOf(Role role) {
    return role == Role::Point || role == Role::Skip ? std::nullopt
                                                     : std::optional(parseEnum<LoadKind>(nameOf(role)));
}

bool OmissionMarks::contains(std::int64_t mark) const {
    return std::ranges::binary_search(*sorted, mark);
}

OmissionMarks OmissionMarks::with(std::vector<std::int64_t> more) const {
    std::ranges::sort(more);
    std::vector<std::int64_t> all;
    std::ranges::set_union(*sorted, more, std::back_inserter(all));
    return {std::move(all)};
}

} // namespace plumbline
