#include "core/base/packing.h"

namespace plumbline {
namespace {

const Bundle::Reals& checkedReals(const Bundle& bundle) {
    const auto& reals = bundle.as<Bundle::Reals>();
    const bool plausible = std::in_range<std::int32_t>(reals.rows) &&
                           std::in_range<std::int32_t>(reals.columns) && reals.rows >= 0 &&
                           reals.columns >= 0;
    requireIntact(plausible && reals.rows * reals.columns == std::ssize(*reals.values), "array shape");
    return reals;
}

} // namespace

Bundle Packer<Matrix>::pack(const Matrix& value) {
    return Bundle(
        Bundle::Reals{std::vector(value.data(), value.data() + value.size()), value.rows(), value.cols()});
}

Matrix Packer<Matrix>::unpack(const Bundle& bundle) {
    const auto& reals = checkedReals(bundle);
    return Eigen::Map<const Matrix>(reals.values->data(), reals.rows, reals.columns);
}

Bundle Packer<Vector>::pack(const Vector& value) {
    return plumbline::pack(toStdVector(value));
}

Vector Packer<Vector>::unpack(const Bundle& bundle) {
    return asVector(*plumbline::unpack<Shared<std::vector<double>>>(bundle));
}

Bundle Packer<Shared<std::vector<double>>>::pack(const Shared<std::vector<double>>& value) {
    return Bundle(Bundle::Reals{value, std::ssize(*value), 1});
}

Shared<std::vector<double>> Packer<Shared<std::vector<double>>>::unpack(const Bundle& bundle) {
    const auto& reals = checkedReals(bundle);
    requireIntact(reals.columns == 1, "vector shape");
    return reals.values;
}

std::string_view takeStoredName(std::string_view& names) {
    const std::string_view name = names.substr(0, names.find_first_of(", "));
    names.remove_prefix(std::min(names.size(), names.find_first_not_of(", ", name.size())));
    return name;
}

std::vector<const Bundle*> storedMembersIn(const Bundle& bundle, std::string_view names) {
    const Bundle::Map& map = *bundle.as<Shared<Bundle::Map>>();
    std::vector<const Bundle*> members;
    while (!names.empty()) {
        const auto found = map.find(takeStoredName(names));
        members.push_back(found == map.end() ? nullptr : &found->second);
    }
    for (const auto& [key, member] : map) {
        if (std::ranges::find(members, &member) == members.end()) {
            throw Error(Message::tr("The project holds \"%1\", which only a newer Plumbline knows. Update "
                                    "Plumbline to open it.")
                            .arg(key));
        }
    }
    return members;
}

} // namespace plumbline
