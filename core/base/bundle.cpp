#include "core/base/bundle.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <memory>

namespace plumbline {
namespace {

class Hasher {
public:
    Hasher() { XXH3_128bits_reset(m_state.get()); }

    void operator()(const Bundle& bundle) {
        (*this)(static_cast<std::int64_t>(bundle.content().index()));
        std::visit(*this, bundle.content());
    }
    void operator()(std::monostate /*nothing*/) {}
    template <class Number>
        requires std::is_arithmetic_v<Number>
    void operator()(Number number) {
        XXH3_128bits_update(m_state.get(), &number, sizeof number);
    }
    void operator()(const std::string& text) { addBlock(text); }
    void operator()(const Bundle::Reals& reals) {
        (*this)(reals.columns);
        addBlock(*reals.values);
    }
    void operator()(const Bundle::Integers& integers) { addBlock(*integers); }
    void operator()(const Shared<Bundle::List>& list) {
        (*this)(std::uint64_t{list->size()});
        for (const Bundle& item : *list) {
            (*this)(item);
        }
    }
    void operator()(const Shared<Bundle::Map>& map) {
        (*this)(std::uint64_t{map->size()});
        for (const auto& [key, item] : *map) {
            (*this)(key);
            (*this)(item);
        }
    }

    std::string digest() const {
        const XXH128_hash_t hash = XXH3_128bits_digest(m_state.get());
        return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
    }

private:
    template <class Block>
    void addBlock(const Block& block) {
        (*this)(std::uint64_t{block.size()});
        XXH3_128bits_update(m_state.get(), block.data(), block.size() * sizeof(typename Block::value_type));
    }

    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> m_state{XXH3_createState(), XXH3_freeState};
};

} // namespace

Error damagedData(std::string_view what) {
    return Error(Message::tr("The stored data are damaged (%1). Open a backup of the project.")
                     .arg(std::string(what)));
}

void requireIntact(bool holds, std::string_view what) {
    if (!holds) {
        throw damagedData(what);
    }
}

Bundle::Bundle() = default;
Bundle::Bundle(Content content) : m_content(std::move(content)) {}
Bundle::Bundle(const Bundle& other) = default;
Bundle& Bundle::operator=(const Bundle& other) = default;
Bundle::~Bundle() = default;

const Bundle& Bundle::at(std::string_view key) const {
    const Map& map = *as<Shared<Map>>();
    const auto found = map.find(key);
    requireIntact(found != map.end(), key);
    return found->second;
}

std::string Bundle::fingerprint() const {
    Hasher hasher;
    hasher(*this);
    return hasher.digest();
}

} // namespace plumbline
