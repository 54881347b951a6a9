#include "core/import/guessing/recall.h"

#include "core/base/seed.h"
#include "core/record/record.h"

namespace plumbline {
namespace {

/// How far down a remembered header is looked for.
constexpr int deepestRecall = 200;

/// How alike the columns are: those in common less the others. Nothing unless half of the points are the
/// same.
std::optional<int> likeness(const Mapping& mapping, const std::vector<ColumnHead>& heads) {
    const std::vector<const ColumnMapping*> known = counterparts(mapping, heads);
    int common = 0;
    int commonLoads = 0;
    int commonPoints = 0;
    int newPoints = 0;
    for (std::size_t i = 0; i < heads.size(); ++i) {
        const Meaning meaning = heads[i].meaning;
        if (known[i]) {
            ++common;
            (isLoad(meaning) ? commonLoads : commonPoints) +=
                holdsReadings(known[i]->use) && meaning != Meaning::Counter ? 1 : 0;
        } else if (!heads[i].path.empty() && !isLoad(meaning) && !isOfCalendar(meaning)) {
            ++newPoints;
        }
    }
    const auto series = std::ranges::count_if(mapping.columns, holdsReadings, &ColumnMapping::use);
    const auto lostPoints = series - commonLoads - commonPoints;
    if (commonLoads + commonPoints == 0 || commonPoints < std::min<std::ptrdiff_t>(newPoints, lostPoints)) {
        return std::nullopt;
    }
    return (3 * common) - static_cast<int>(heads.size() + mapping.columns.size());
}

} // namespace

std::vector<const ColumnMapping*> counterparts(const Mapping& mapping, const std::vector<ColumnHead>& heads) {
    std::map<std::string, const ColumnMapping*> byHeading;
    for (const ColumnMapping& column : mapping.columns) {
        byHeading.emplace(nameKey(column.heading), &column);
    }
    std::vector<const ColumnMapping*> known;
    for (const ColumnHead& head : heads) {
        // A column with no heading is known only by its place.
        const std::size_t place = known.size();
        const bool inPlace = place < mapping.columns.size() && mapping.columns[place].heading.empty() &&
                             mapping.columns[place].use != ColumnUse::Ignored;
        known.push_back(!head.path.empty() ? byHeading[nameKey(head.path)]
                        : inPlace          ? &mapping.columns[place]
                                           : nullptr);
    }
    return known;
}

Recalled recall(const Worksheet& sheet, const Layout& layout, const std::vector<RowMapping>& guessed,
                std::string_view source, const ImportMemory& memory) {
    Recalled best;
    std::tuple<int, bool, bool> bestClaim;
    std::map<std::vector<std::pair<int, RowUse>>, std::vector<ColumnHead>> headsByRows;
    const auto consider = [&](const Mapping& mapping, const std::vector<RowMapping>& rows) {
        std::vector<std::pair<int, RowUse>> key;
        std::ranges::transform(rows, std::back_inserter(key),
                               [](const RowMapping& row) { return std::pair(row.row, row.use); });
        const auto [heads, isNew] = headsByRows.try_emplace(key);
        if (isNew) {
            heads->second = readHeader(sheet, rows);
        }
        const auto alike = likeness(mapping, heads->second);
        if (const std::tuple claim(alike.value_or(0), mapping.source == source, mapping.namesBySource());
            alike && (!best.mapping || claim > bestClaim)) {
            best = {&mapping, rows};
            bestClaim = claim;
        }
    };
    std::multimap<std::string, int> undatedRows; // By their titles.
    for (int row = 0; row < std::min(sheet.rowCount(), deepestRecall) && !memory.mappings.empty(); ++row) {
        if (!layout.isDated(row) && sheet.width(row) > 1) {
            undatedRows.emplace(layout.titleOf(row), row);
        }
    }
    for (const auto& [digest, mapping] : memory.mappings) {
        if (mapping.across != sheet.isTransposed() || mapping.rows.empty()) {
            continue;
        }
        // Of equals the first stays. Only the guess sees a new row of headings, but the user may overrule it.
        if (!mapping.told) {
            consider(mapping, guessed);
        }
        for (auto [top, end] = undatedRows.equal_range(mapping.rows.front().title); top != end; ++top) {
            std::vector<RowMapping> rows = mapping.rows;
            std::ranges::for_each(
                rows, [&](RowMapping& row) { row.row += top->second - mapping.rows.front().row; });
            const auto isThere = [&](const RowMapping& row) {
                return layout.titleOf(row.row) == row.title && !layout.isDated(row.row);
            };
            const bool hasGrown =
                !mapping.told && std::ranges::includes(guessed, rows, {}, &RowMapping::row, &RowMapping::row);
            if (!hasGrown && std::ranges::all_of(rows, isThere)) {
                consider(mapping, rows);
            }
        }
        if (mapping.told) {
            consider(mapping, guessed);
        }
    }
    return best;
}

void remember(Mapping mapping, ImportMemory& memory) {
    std::erase_if(mapping.rows, [](const RowMapping& row) {
        return row.table > 0 || row.use == RowUse::Ignored || row.use == RowUse::Title;
    });
    Seed digest = Seed().derive((mapping.across ? 2 : 0) + (mapping.namesBySource() ? 1 : 0));
    for (const ColumnMapping& column : mapping.columns) {
        digest = digest.derive(nameKey(column.heading));
    }
    Mapping& kept = memory.mappings[std::to_string(digest.value)];
    mapping.notes.merge(kept.notes); // Those of other sheets of this kind.
    kept = std::move(mapping);
}

} // namespace plumbline
