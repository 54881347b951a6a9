#pragma once

#include "core/base/shared.h"

#include <any>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace plumbline {

/// Remembers the latest results of costly stages, so that runs which share a stage compute it once.
/// Threads may share it. A result depends on its key alone, so the cache never changes one.
class StageCache {
public:
    /// `key` is the stage's name and the fingerprint of all its inputs. A second caller waits for the first.
    template <class T>
    Shared<T> get(const std::string& key, const std::function<T()>& compute) {
        const std::shared_ptr<Entry> entry = entryFor(key);
        const std::scoped_lock lock(entry->mutex);
        if (!entry->result.has_value()) {
            entry->result = Shared<T>(compute());
        }
        return std::any_cast<Shared<T>>(entry->result);
    }

private:
    struct Entry {
        std::string key;
        std::mutex mutex;
        std::any result;
    };

    std::shared_ptr<Entry> entryFor(const std::string& key);

    std::mutex m_mutex;
    std::list<std::shared_ptr<Entry>> m_entries; ///< Most recently used first.
};

} // namespace plumbline
