#include "core/import/joining.h"

#include "core/import/evidence.h"
#include "core/import/notation/dates.h"
#include "core/import/systems.h"

#include <set>

namespace plumbline {
namespace {

/// How far a load may be off when it is only noted beside a round of readings, in metres or degrees.
constexpr double roughLoad = 0.3;
constexpr std::size_t leastRoomForCodes = 100;

std::string nameWithTable(const FoundSeries& part) {
    return part.meaning == Meaning::Value ? part.table : part.table + ' ' + part.point.name;
}

class Joiner {
public:
    Joiner(std::vector<FoundSeries> parts, const Project& project, std::optional<Namesakes> told)
        : m_parts(std::move(parts)), m_project(project), m_told(told) {
        for (const Instrument* instrument : project.record.instruments()) {
            m_stored[nameKey(instrument->name)] = instrument;
        }
        for (FoundSeries& part : m_parts) {
            m_namesakes[nameKey(part.point.name)].push_back(&part);
            if (!isLoad(part.meaning) && part.doubt.empty() && !part.point.readings.empty()) {
                m_sheetsWithPoints.insert(sheetOf(part));
            }
        }
    }

    std::vector<FoundSeries> run() {
        for (const auto& [key, namesakes] : m_namesakes) {
            screen(namesakes);
        }
        for (const Meaning load : {Meaning::Level, Meaning::Tailwater, Meaning::Air, Meaning::Rain}) {
            setAsideRoughCopies(load);
        }
        for (auto& [key, namesakes] : m_namesakes) {
            std::erase_if(namesakes, [](const FoundSeries* part) { return part->namedBySource; });
            if (!namesakes.empty() && needTableNames(namesakes)) {
                std::ranges::for_each(namesakes, [](FoundSeries* part) { part->namedBySource = true; });
            }
        }
        std::ranges::for_each(m_parts, [&](FoundSeries& part) { rename(part); });
        settleSystems(m_parts, m_project.record);
        std::vector<FoundSeries> joined;
        std::map<std::string, std::size_t> indexOf;
        for (FoundSeries& part : m_parts) {
            const std::size_t index = indexOf.emplace(nameKey(part.point.name), joined.size()).first->second;
            joined.resize(std::max(joined.size(), index + 1));
            absorb(joined[index], std::move(part));
        }
        return joined;
    }

private:
    static std::size_t sheetOf(const FoundSeries& part) { return part.origins.front().place->index; }
    bool isBesidePoints(const FoundSeries& part) const {
        return isLoad(part.meaning) && m_sheetsWithPoints.contains(sheetOf(part));
    }

    /// The project's series that has that name, or had it.
    const Instrument* stored(const std::string& name) const {
        const auto former = m_project.formerNames.find(nameKey(name));
        const auto found = m_stored.find(
            nameKey(former != m_project.formerNames.end() ? former->second.value_or(name) : name));
        return found == m_stored.end() ? nullptr : found->second;
    }

    void screen(const std::vector<FoundSeries*>& namesakes) const {
        std::vector<const Series*> all;
        std::ranges::transform(namesakes, std::back_inserter(all),
                               [](const FoundSeries* part) { return &part->point.readings; });
        for (FoundSeries* part : namesakes) {
            const bool apart = part->namedBySource || isGeneric(part->meaning);
            std::vector<const Series*> kin = apart ? std::vector<const Series*>{&part->point.readings} : all;
            if (const Instrument* known =
                    stored(part->namedBySource ? nameWithTable(*part) : part->point.name)) {
                kin.push_back(&known->readings);
            }
            leaveOutGapCodes(*part, kin, (Listing<Omission>::longest / m_parts.size()) + leastRoomForCodes);
        }
    }

    void setAsideRoughCopies(Meaning load) {
        const auto claim = [&](const FoundSeries& part) {
            return std::tuple(part.meaning == load, !isBesidePoints(part), part.point.readings.size());
        };
        const FoundSeries& main = *std::ranges::max_element(m_parts, {}, claim);
        for (FoundSeries& part : m_parts) {
            const Series& readings = part.point.readings;
            if (part.meaning != load || !isBesidePoints(part) || sheetOf(part) == sheetOf(main) ||
                (isBesidePoints(main) && main.point.readings.size() < 2 * readings.size())) {
                continue;
            }
            const Overlap overlap(main.point.readings, readings, roughLoad);
            const bool isNamesake = nameKey(part.point.name) == nameKey(main.point.name);
            if (overlap.overlaps && overlap.close && !(isNamesake && overlap.agrees())) {
                part.doubt = Message::tr("It is a rough copy of \"%1\"").arg(main.point.name);
                part.namedBySource = part.namedBySource || isNamesake;
            }
        }
    }

    /// Where one table's readings follow another's, but are unlike them.
    static std::optional<Namesakes> relationAfterJump(const FoundSeries& part, bool oneFile) {
        if (oneFile) {
            return Namesakes::Split;
        }
        return isGeneric(part.meaning) ? std::nullopt : std::optional(Namesakes::Join);
    }

    /// Nothing if the readings leave it open.
    std::optional<Namesakes> relation(const Series& earlier, const FoundSeries& last,
                                      const FoundSeries& part) const {
        const bool noted = isBesidePoints(last) && isBesidePoints(part);
        const Overlap overlap(earlier, part.point.readings, noted ? roughLoad : 0);
        const bool oneFile = part.source().starts_with(last.source().substr(0, last.source().rfind(" [")));
        const bool coded =
            looksLikeCode(part.point.name) && !isLoad(part.meaning) && !isGeneric(part.meaning);
        const bool periods = namesPeriod(last.table) && namesPeriod(part.table);
        const bool namedApart = subjectsDiffer(last.subject, part.subject) && !noted;
        // Two instruments may well agree, as dry wells do.
        const bool repeats = overlap.agrees() && !(namedApart && oneFile) &&
                             (overlap.agreeing > 1 || !isGeneric(part.meaning) || periods);
        if (earlier.empty() || part.point.readings.empty() || last.table == part.table ||
            !part.doubt.empty() || repeats) {
            return Namesakes::Join;
        }
        if (namedApart) {
            return oneFile ? std::optional(Namesakes::Split) : std::nullopt;
        }
        if (!overlap.overlaps) {
            return overlap.close || coded || noted || periods ? Namesakes::Join
                                                              : relationAfterJump(part, oneFile);
        }
        if (overlap.close && (noted || (coded && (!oneFile || stored(part.point.name))))) {
            return Namesakes::Join;
        }
        const bool distinct = oneFile || isGeneric(part.meaning) || (!coded && !overlap.close);
        return distinct && !stored(part.point.name) ? std::optional(Namesakes::Split) : std::nullopt;
    }

    bool needTableNames(const std::vector<FoundSeries*>& namesakes) const {
        const FoundSeries& first = *namesakes.front();
        if (const Instrument* known = stored(first.point.name)) {
            if (m_told == Namesakes::Split && isOtherInstrument(*known, first)) {
                return true;
            }
        } else if (std::ranges::any_of(
                       namesakes, [&](const FoundSeries* part) { return stored(nameWithTable(*part)); })) {
            return true;
        }
        Instrument whole{.readings = first.point.readings};
        for (std::size_t i = 1; i < namesakes.size(); ++i) {
            const FoundSeries& part = *namesakes[i];
            const auto shown = relation(whole.readings, *namesakes[i - 1], part);
            if (!shown && !m_told) {
                throw Question(Question::Topic::Namesakes,
                               Message::tr("%1 and %2 both give \"%3\", but their readings do not show "
                                           "whether that is one instrument or two.")
                                   .arg(namesakes[i - 1]->source())
                                   .arg(part.address())
                                   .arg(part.point.name));
            }
            if (shown != Namesakes::Join && m_told != Namesakes::Join) {
                return true;
            }
            Listing<Conflict> conflicts;
            whole.readings = mergeSeries(whole, part, false, conflicts);
        }
        return false;
    }

    void rename(FoundSeries& part) const {
        std::string& name = part.point.name;
        if (part.namedBySource) {
            name = part.heading = nameWithTable(part);
            if (isGeneric(part.meaning)) {
                part.point.system.clear(); // The sheet stands for one instrument.
            }
            part.meaning = part.meaning == Meaning::Value ? meaningOf(part.table) : part.meaning;
        }
        // Alone, "J1 (M)" looks as if it had a unit.
        const Instrument* known = stored(name);
        if (!known && part.heading.starts_with(name) && stored(part.heading)) {
            known = stored(part.heading);
            part.point.unit.clear();
        }
        name = known && nameKey(known->name) != nameKey(name) ? known->name : name;
    }

    std::vector<FoundSeries> m_parts;
    const Project& m_project;
    std::optional<Namesakes> m_told;
    std::map<std::string, const Instrument*> m_stored;
    std::map<std::string, std::vector<FoundSeries*>> m_namesakes;
    std::set<std::size_t> m_sheetsWithPoints;
};

} // namespace

EnumNames<Namesakes> namesOf(Namesakes /*tag*/) {
    return {{Namesakes::Join, "join", Message::tr("One series")},
            {Namesakes::Split, "split", Message::tr("Named after their sheets or files")}};
}

std::vector<FoundSeries> joinSeries(std::vector<FoundSeries> parts, const Project& project,
                                    std::optional<Namesakes> told) {
    return parts.empty() ? parts : Joiner(std::move(parts), project, told).run();
}

} // namespace plumbline
