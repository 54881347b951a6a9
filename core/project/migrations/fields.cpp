#include "core/project/migrations/fields.h"

namespace plumbline {
namespace {

void changeInPlace(Bundle& bundle, const Fields::Change& change) {
    Fields fields(bundle);
    change(fields);
    bundle = fields.bundle();
}

} // namespace

const Bundle& Fields::at(std::string_view key) const {
    const auto found = m_members.find(key);
    requireIntact(found != m_members.end(), key);
    return found->second;
}

Bundle Fields::take(std::string_view key) {
    const Bundle member = at(key);
    m_members.erase(m_members.find(key));
    return member;
}

void Fields::change(const std::string& key, const Change& changeOne) {
    Bundle member = at(key);
    changeInPlace(member, changeOne);
    set(key, member);
}

void Fields::changeEach(const std::string& key, const Change& changeOne) {
    if (std::holds_alternative<Shared<Bundle::List>>(at(key).content())) {
        auto items = get<Bundle::List>(key);
        for (Bundle& item : items) {
            changeInPlace(item, changeOne);
        }
        set(key, items);
    } else {
        auto items = get<Bundle::Map>(key);
        for (auto& [name, item] : items) {
            changeInPlace(item, changeOne);
        }
        set(key, items);
    }
}

} // namespace plumbline
