#include "core/study/stage_cache.h"

#include <algorithm>

namespace plumbline {

std::shared_ptr<StageCache::Entry> StageCache::entryFor(const std::string& key) {
    constexpr std::size_t capacity = 64;
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_entries, key, &Entry::key);
    if (found != m_entries.end()) {
        m_entries.splice(m_entries.begin(), m_entries, found);
    } else {
        m_entries.emplace_front(std::make_shared<Entry>())->key = key;
        m_entries.resize(std::min(m_entries.size(), capacity));
    }
    return m_entries.front();
}

} // namespace plumbline
