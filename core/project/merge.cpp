#include "core/project/merge.h"

#include "core/base/packing.h"
#include "core/project/derivation.h"
#include "core/project/project_file.h"

#include <map>

namespace plumbline {
namespace {

template <class T, class... Candidates>
concept AnyOf = (std::same_as<T, Candidates> || ...);

/// The structs whose members two people may change independently. Any other is taken whole from one side.
template <class T>
concept Divisible = AnyOf<T, Project, Record, Load, Point, PointKind, Position, StoredRun, Surveillance,
                          ReportChoices, SignOff, ImportMemory, Dialect>;

/// What tells an item of a list from the others.
template <class T>
std::string identityOf(const T& item) {
    if constexpr (std::same_as<T, StoredRun>) {
        return nameKey(item.id);
    } else if constexpr (std::same_as<T, Zones>) {
        return item.family().label({}).english();
    } else if constexpr (std::same_as<T, OwnText>) {
        return std::to_string(item.year) + '/' + item.section;
    } else if constexpr (std::same_as<T, DamView>) {
        return item.label().english();
    } else if constexpr (std::same_as<T, Load>) {
        return isSingular(item.kind) ? nameOf(item.kind) : nameKey(item.name);
    } else if constexpr (requires { item.name; }) {
        return nameKey(item.name);
    } else {
        return fingerprintOf(item);
    }
}

template <class T>
bool areSame(const T& one, const T& other) {
    if constexpr (std::is_arithmetic_v<T> || AnyOf<T, std::string, std::optional<double>, Series>) {
        return one == other;
    } else {
        return fingerprintOf(one) == fingerprintOf(other);
    }
}

/// Merges three versions of a value, member by member of PLUMBLINE_STORED, so that no field can be forgotten.
class Merger {
public:
    explicit Merger(Side winner) : m_winner(winner) {}

    const std::vector<std::string>& collisions() const { return m_collisions; }

    template <class T>
    T merge(const T& base, const T& mine, const T& theirs, const std::string& path) {
        return choose(base, mine, theirs, path);
    }

    template <Divisible T>
    T merge(const T& base, const T& mine, const T& theirs, const std::string& path) {
        T merged = mine;
        std::string_view names = T::storedNames;
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            ((std::get<I>(merged.storedMembers()) =
                  merge(std::get<I>(base.storedMembers()), std::get<I>(mine.storedMembers()),
                        std::get<I>(theirs.storedMembers()), below(path, takeStoredName(names)))),
             ...);
        }(std::make_index_sequence<std::tuple_size_v<decltype(base.storedMembers())>>());
        return merged;
    }

    template <class T, class Less, class Map = std::map<std::string, T, Less>>
    Map merge(const std::map<std::string, T, Less>& base, const std::map<std::string, T, Less>& mine,
              const std::map<std::string, T, Less>& theirs, const std::string& path) {
        Map merged = mine;
        merged.insert(theirs.begin(), theirs.end());
        for (auto entry = merged.begin(); entry != merged.end();) {
            const std::string& key = entry->first;
            const auto in = [&](const Map& map) {
                return map.contains(key) ? std::optional<T>(map.at(key)) : std::optional<T>();
            };
            const std::optional<T> item =
                base.contains(key) && mine.contains(key) && theirs.contains(key)
                    ? std::optional<T>(merge(base.at(key), mine.at(key), theirs.at(key), below(path, key)))
                    : choose(in(base), in(mine), in(theirs), below(path, key));
            if (item) {
                (entry++)->second = *item;
            } else {
                entry = merged.erase(entry);
            }
        }
        return merged;
    }

    /// A list of structs. Theirs keep their order, and what only I have added follows.
    template <class T>
        requires requires { T::storedNames; }
    std::vector<T> merge(const std::vector<T>& base, const std::vector<T>& mine, const std::vector<T>& theirs,
                         const std::string& path) {
        std::vector<std::string> order;
        const auto byIdentity = [&](const std::vector<T>& list) {
            std::map<std::string, T> items;
            for (const T& item : list) {
                items.emplace(order.emplace_back(identityOf(item)), item);
            }
            return items;
        };
        const std::map<std::string, T> theirItems = byIdentity(theirs);
        const std::map<std::string, T> myItems = byIdentity(mine);
        std::map<std::string, T> merged = merge(byIdentity(base), myItems, theirItems, path);
        std::vector<T> items;
        for (const std::string& identity : order) {
            if (auto item = merged.extract(identity)) {
                items.push_back(std::move(item.mapped()));
            }
        }
        return items;
    }

    Series merge(const Series& base, const Series& mine, const Series& theirs, const std::string& path) {
        if (mine == base || theirs == base || mine == theirs) {
            return choose(base, mine, theirs, path);
        }
        std::vector<Instant> candidates;
        std::ranges::set_union(*mine.times, *theirs.times, std::back_inserter(candidates));
        std::vector<Instant> times;
        std::vector<double> values;
        for (const Instant time : candidates) {
            if (const std::optional<double> value =
                    choose(base.at(time), mine.at(time), theirs.at(time), path)) {
                times.push_back(time);
                values.push_back(*value);
            }
        }
        return {std::move(times), std::move(values)};
    }

    static OmissionMarks merge(const OmissionMarks& /*base*/, const OmissionMarks& mine,
                               const OmissionMarks& theirs, const std::string& /*path*/) {
        return mine.with(*theirs.sorted);
    }

    /// Both have read a file of that kind, so either mapping will do.
    static Mapping merge(const Mapping& base, const Mapping& mine, const Mapping& theirs,
                         const std::string& /*path*/) {
        return mine == base ? theirs : mine;
    }

private:
    static std::string below(const std::string& path, std::string_view name) {
        return (path.empty() ? path : path + '/') + std::string(name);
    }

    /// Takes a side where at most one has changed, and otherwise notes the collision.
    template <class T>
    T choose(const T& base, const T& mine, const T& theirs, const std::string& path) {
        if (areSame(theirs, base) || areSame(theirs, mine)) {
            return mine;
        }
        if (areSame(mine, base)) {
            return theirs;
        }
        if (m_collisions.empty() || m_collisions.back() != path) {
            m_collisions.push_back(path);
        }
        return m_winner == Side::Mine ? mine : theirs;
    }

    Side m_winner;
    std::vector<std::string> m_collisions;
};

/// Their ids stay, since a script may have noted them.
void renumberMyRuns(const Project& base, Project& mine, const Project& theirs) {
    mine.runsMade = std::max(mine.runsMade, theirs.runsMade);
    for (StoredRun& stored : mine.runs) {
        const auto rival = std::ranges::find(theirs.runs, stored.id, &StoredRun::id);
        if (!std::ranges::contains(base.runs, stored.id, &StoredRun::id) && rival != theirs.runs.end() &&
            fingerprintOf(rival->run) != fingerprintOf(stored.run)) {
            const std::string oldId = std::exchange(stored.id, "R" + std::to_string(++mine.runsMade));
            for (KeptFigure& figure : mine.figures) {
                std::ranges::replace(figure.runs, oldId, stored.id);
            }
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
    projects[0].runsMade = projects[2].runsMade = projects[1].runsMade;
    Merger merger(winner);
    Project merged = merger.merge(projects[0], projects[1], projects[2], {});
    followSources(merged.record, mine.record);
    return {std::move(merged), merger.collisions()};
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
