#include "core/project/merge.h"

#include "core/base/packing.h"
#include "core/project/project_file.h"

#include <map>
#include <set>

namespace plumbline {
namespace {

/// One thing in the base, in my project and in theirs; null where it is absent.
template <class T>
struct Versions {
    const T* base = nullptr;
    const T* mine = nullptr;
    const T* theirs = nullptr;
};

/// Merges the stored form, so that no field of a project can be forgotten. Whatever is not known to be
/// divisible is taken whole from one side.
class BundleMerger {
public:
    explicit BundleMerger(Side winner) : m_winner(winner) {}

    const std::vector<std::string>& collisions() const { return m_collisions; }

    Bundle::Map mergeMembers(const Versions<Bundle::Map>& maps, const std::string& path, bool allDivisible) {
        static const std::set<std::string_view> divisible{"record",
                                                          "level",
                                                          "air",
                                                          "points",
                                                          "masks",
                                                          "replacements",
                                                          "events",
                                                          "zoning",
                                                          "groups",
                                                          "runs",
                                                          "imports",
                                                          "dialect",
                                                          "roles",
                                                          "surveillance",
                                                          "models",
                                                          "limits",
                                                          "acknowledgements",
                                                          "rejected",
                                                          "readings",
                                                          "position",
                                                          "kind"};
        std::map<std::string, Versions<Bundle>> members;
        for (const auto& [map, side] :
             {std::pair(maps.base, &Versions<Bundle>::base), std::pair(maps.mine, &Versions<Bundle>::mine),
              std::pair(maps.theirs, &Versions<Bundle>::theirs)}) {
            for (const auto& [key, member] : *map) {
                members[key].*side = &member;
            }
        }
        Bundle::Map merged;
        for (const auto& [key, versions] : members) {
            if (const auto member = merge(versions, path + key, allDivisible || divisible.contains(key))) {
                merged.emplace(key, *member);
            }
        }
        return merged;
    }

private:
    static std::string printOf(const Bundle* bundle) {
        return bundle ? bundle->fingerprint() : std::string();
    }

    template <class T>
    static bool holds(const Bundle* bundle) {
        return bundle && std::holds_alternative<Shared<T>>(bundle->content());
    }

    /// Takes a side where at most one has changed, and otherwise notes the collision.
    template <class T, class Key>
    const T* choose(const Versions<T>& versions, const Versions<Key>& keys, const std::string& path) {
        if (*keys.theirs == *keys.base || *keys.theirs == *keys.mine) {
            return versions.mine;
        }
        if (*keys.mine == *keys.base) {
            return versions.theirs;
        }
        if (m_collisions.empty() || m_collisions.back() != path) {
            m_collisions.push_back(path);
        }
        return m_winner == Side::Mine ? versions.mine : versions.theirs;
    }

    std::optional<Bundle> merge(const Versions<Bundle>& versions, const std::string& path, bool divisible) {
        const auto& [base, mine, theirs] = versions;
        const std::array prints{printOf(base), printOf(mine), printOf(theirs)};
        if (divisible && std::set(prints.begin(), prints.end()).size() == 3) {
            if (holds<Bundle::List>(base) && holds<Bundle::List>(mine) && holds<Bundle::List>(theirs)) {
                return mergeItems(versions, path);
            }
            if (holds<Bundle::Map>(base) && holds<Bundle::Map>(mine) && holds<Bundle::Map>(theirs)) {
                const auto mapOf = [](const Bundle* bundle) { return &*bundle->as<Shared<Bundle::Map>>(); };
                return path.ends_with("/readings")
                           ? mergeReadings(versions, path)
                           : Bundle(Shared(
                                 mergeMembers({mapOf(base), mapOf(mine), mapOf(theirs)}, path + '/', false)));
            }
        }
        const auto* chosen =
            choose<Bundle, std::string>(versions, {prints.data(), &prints[1], &prints[2]}, path);
        return chosen ? std::optional(*chosen) : std::nullopt;
    }

    /// What tells a list's item from the others: its id, its name, the kind of its zones, or else all of it.
    static std::string identityOf(const Bundle& item) {
        if (holds<Bundle::Map>(&item)) {
            const Bundle::Map& members = *item.as<Shared<Bundle::Map>>();
            for (const char* key : {"id", "name"}) {
                if (members.contains(key)) {
                    return nameKey(item.at(key).as<std::string>());
                }
            }
            if (members.contains("zoneOf")) {
                return unpack<PointKind>(item.at("kind")).label().english();
            }
        }
        return item.fingerprint();
    }

    Bundle mergeItems(const Versions<Bundle>& lists, const std::string& path) {
        std::vector<std::string> order;
        const auto byIdentity = [&](const Bundle* list) {
            Bundle::Map items;
            for (const Bundle& item : *list->as<Shared<Bundle::List>>()) {
                order.push_back(identityOf(item));
                items.emplace(order.back(), item);
            }
            return items;
        };
        const Bundle::Map theirs = byIdentity(lists.theirs);
        const Bundle::Map mine = byIdentity(lists.mine);
        const Bundle::Map base = byIdentity(lists.base);
        Bundle::Map merged = mergeMembers({&base, &mine, &theirs}, path + '/', path != "zoning");
        Bundle::List items;
        for (const std::string& identity : order) {
            if (const auto item = merged.extract(identity)) {
                items.push_back(item.mapped());
            }
        }
        return Bundle(Shared(std::move(items)));
    }

    Bundle mergeReadings(const Versions<Bundle>& versions, const std::string& path) {
        const std::array series{unpack<Series>(*versions.base), unpack<Series>(*versions.mine),
                                unpack<Series>(*versions.theirs)};
        std::vector<Instant> candidates;
        std::ranges::set_union(*series[1].times, *series[2].times, std::back_inserter(candidates));
        std::vector<Instant> times;
        std::vector<double> values;
        for (const Instant time : candidates) {
            std::array<std::optional<double>, 3> read;
            std::ranges::transform(series, read.begin(), [time](const Series& one) {
                const auto at = std::ranges::lower_bound(*one.times, time);
                const bool has = at != one.times->end() && *at == time;
                return has ? std::optional((*one.values)[at - one.times->begin()]) : std::nullopt;
            });
            const Versions<std::optional<double>> readings{read.data(), &read[1], &read[2]};
            if (const std::optional<double> value = *choose(readings, readings, path)) {
                times.push_back(time);
                values.push_back(*value);
            }
        }
        return pack(Series{std::move(times), std::move(values)});
    }

    Side m_winner;
    std::vector<std::string> m_collisions;
};

/// Their ids stay, since a script may have noted them.
void renumberMyRuns(const Project& base, Project& mine, const Project& theirs) {
    mine.runsMade = std::max(mine.runsMade, theirs.runsMade);
    for (StoredRun& stored : mine.runs) {
        const auto rival = std::ranges::find(theirs.runs, stored.id, &StoredRun::id);
        if (std::ranges::count(base.runs, stored.id, &StoredRun::id) == 0 && rival != theirs.runs.end() &&
            fingerprintOf(rival->run) != fingerprintOf(stored.run)) {
            const std::string oldId = std::exchange(stored.id, "R" + std::to_string(++mine.runsMade));
            if (mine.report.runs) {
                std::ranges::replace(*mine.report.runs, oldId, stored.id);
            }
        }
    }
}

} // namespace

Merged mergeProjects(const Project& base, const Project& mine, const Project& theirs, Side winner) {
    std::array projects{base, mine, theirs};
    renumberMyRuns(base, projects[1], theirs);
    std::array<Shared<Bundle::Map>, 3> packed;
    std::ranges::transform(projects, packed.begin(), [runsMade = projects[1].runsMade](Project project) {
        project.runsMade = runsMade;
        return pack(project).as<Shared<Bundle::Map>>();
    });
    BundleMerger merger(winner);
    const Bundle merged(Shared(merger.mergeMembers({&*packed[0], &*packed[1], &*packed[2]}, {}, false)));
    return {unpack<Project>(merged), merger.collisions()};
}

Baseline loadBaseline(const std::filesystem::path& path) {
    // The revision comes first: if somebody saves in between, the next save merges rather than overwrites.
    std::string revision = projectRevision(path);
    return {loadProject(path), std::move(revision)};
}

SaveOutcome saveMerging(const Shared<Project>& project, const Baseline& baseline,
                        const std::filesystem::path& path, std::optional<Side> winner) {
    const ProjectWriter writer(path);
    Shared<Project> toSave = project;
    if (const std::string revision = projectRevision(path);
        !revision.empty() && revision != baseline.revision) {
        Merged merged =
            mergeProjects(*baseline.project, *project, loadProject(path), winner.value_or(Side::Mine));
        if (!winner && !merged.collisions.empty()) {
            return {.collisions = std::move(merged.collisions)};
        }
        toSave = std::move(merged.project);
    }
    writer.save(*toSave);
    return {Baseline{toSave, projectRevision(path)}};
}

} // namespace plumbline
