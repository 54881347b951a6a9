#include "core/import/guessing/naming.h"

#include "core/base/numbers.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"
#include "core/import/reading/row_groups.h"

#include <numeric>
#include <set>

namespace plumbline {
namespace {

using Texts = std::vector<std::string>;

/// A column tells rows apart if it multiplies the number of different ones by this.
constexpr double leastSeparation = 1.25;
/// Readings belong to several instruments if they move this much less within each name than from row to row.
constexpr double mostRoughness = 0.25;
constexpr double leastShareOfWords = 0.9;
constexpr std::size_t fewestRowsToJudge = 3;
constexpr std::size_t daysOfOneRound = 2;
constexpr int largestId = 1'000'000'000;

std::size_t distinctIn(const Texts& texts) {
    return std::set<std::string_view>(texts.begin(), texts.end()).size();
}

Texts extended(Texts identities, const Texts& by) {
    for (std::size_t i = 0; i < identities.size(); ++i) {
        identities[i] += '\n' + by[i];
    }
    return identities;
}

bool separates(const Texts& identities, const Texts& by) {
    return static_cast<double>(distinctIn(extended(identities, by))) >
           leastSeparation * static_cast<double>(distinctIn(identities));
}

class NamingGuesser {
public:
    explicit NamingGuesser(Census& census)
        : m_census(census), m_columns(census.columns), m_instants(census.rows.size()), m_days(m_instants) {
        for (int column = 0; column < std::ssize(m_columns); ++column) {
            const auto use = m_columns[column].use;
            const ColumnHead& head = m_columns[column].head;
            if (use && isDating(*use)) {
                addDating(column, *use);
            } else if (use == ColumnUse::Name) {
                take(column);
            } else if (!m_columns[column].numbers.empty() &&
                       (use ? holdsReadings(*use)
                            : head.meaning == Meaning::None || isGeneric(head.meaning) ||
                                  isLoad(head.meaning))) {
                m_values.push_back(column);
                m_generic = m_generic || isGeneric(head.meaning) || (use && use != ColumnUse::Values);
                m_coded = m_coded || looksLikeCode(head.name);
            }
        }
    }

    void run(bool closed) {
        const bool given = m_hasNames;
        if (!closed) {
            findHeadedNames();
            findOtherNames();
        }
        for (const int column : m_census.columnsOf(std::nullopt)) {
            m_columns[column].use = useOf(column);
        }
        const std::vector<int> dates = m_census.columnsOf(ColumnUse::Date);
        if (m_hasNames && !given && !m_generic && !dates.empty() && isRegister(dates.front())) {
            m_census.ask(Question::Topic::Dates,
                         Message::tr("Each point has one row, so \"%1\" in %2 may be the day of its "
                                     "installation and not of a reading."),
                         dates.front());
        }
    }

private:
    void addDating(int column, ColumnUse use) {
        Texts texts = m_census.textsOf(column);
        for (std::size_t i = 1; i < texts.size() && use == ColumnUse::Date; ++i) {
            texts[i] = texts[i].empty() ? texts[i - 1] : texts[i];
        }
        m_instants = extended(m_instants, texts);
        m_firstDating = std::min(m_firstDating, column);
        for (std::string& text : texts) {
            if (const auto date = parseDate(text)) {
                text = std::to_string((((date->parts[0] * 10'000LL) + date->parts[1]) * 10'000) +
                                      date->parts[2]);
            }
        }
        m_days = use < ColumnUse::Time ? extended(m_days, texts) : m_days;
    }

    void take(int column) {
        m_columns[column].use = ColumnUse::Name;
        Texts texts = m_census.textsOf(column);
        const bool writtenOnce = areWrittenOnce(std::ranges::count(texts, ""), texts.size());
        for (std::size_t i = 1; i < texts.size() && !m_hasNames; ++i) {
            if (texts[i].empty() ? writtenOnce : isDittoMark(texts[i])) {
                texts[i] = texts[i - 1];
            }
        }
        m_instants = extended(m_instants, texts);
        m_names = extended(m_hasNames ? m_names : Texts(m_days.size()), texts);
        m_hasNames = true;
    }

    bool precedesValues(int column) const { return !m_values.empty() && column < m_values.back(); }
    static bool holdsCodes(const Texts& texts) { return std::ranges::all_of(texts, looksLikeCode); }
    static bool repeats(const Texts& texts) { return 2 * distinctIn(texts) <= texts.size(); }

    /// The mean change of a column's readings from each row to the last one of the same name.
    double roughness(int column, const Texts& names, const std::vector<std::size_t>& order) const {
        const Texts texts = m_census.textsOf(column);
        std::map<std::string_view, double> last;
        std::vector<double> steps;
        for (const std::size_t i : order) {
            if (const auto value = looseNumber(texts[i])) {
                if (const auto [before, isNew] = last.emplace(names[i], *value); !isNew) {
                    steps.push_back(std::abs(*value - std::exchange(before->second, *value)));
                }
            }
        }
        return steps.size() < 2 ? missing : asVector(steps).mean();
    }

    /// Whether the readings look like those of several instruments, one for each of these names.
    bool sortsReadings(int column, const Texts& names) const {
        std::vector<std::size_t> order(names.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t i) -> const std::string& { return m_days[i]; });
        const int values =
            m_values.empty() ? column : m_values[m_values.front() == column ? m_values.size() - 1 : 0];
        return values != column && distinctIn(names) > 1 && repeats(names) &&
               roughness(values, names, order) <
                   mostRoughness * roughness(values, Texts(names.size()), order);
    }

    void findHeadedNames() {
        for (const Meaning meaning : {Meaning::PointName, Meaning::Direction, Meaning::Quantity}) {
            // Words come before numbers, and the most varied first.
            std::multimap<std::tuple<bool, bool, std::size_t>, int, std::greater<>> ranked;
            for (const int column : m_census.columnsOf(std::nullopt)) {
                if (m_columns[column].head.meaning == meaning) {
                    const std::size_t distinct = distinctIn(m_census.textsOf(column));
                    const ColumnCensus& census = m_columns[column];
                    ranked.emplace(
                        std::tuple(distinct > 1, census.labels + census.times + census.dates > 0, distinct),
                        column);
                }
            }
            for (const auto& [rank, column] : ranked) {
                const auto [varies, words, distinct] = rank;
                const Texts texts = m_census.textsOf(column);
                const bool tellsApart = distinctIn(extended(m_instants, texts)) > distinctIn(m_instants);
                const bool countsRows =
                    !words && (distinct == texts.size() || m_columns[column].numbers.empty());
                const bool needed = varies ? tellsApart || !m_coded || !words || holdsCodes(texts) ||
                                                 sortsReadings(column, texts)
                                           : m_generic || (words && m_values.size() == 1);
                // After the first, a column that only describes the points is no part of their names.
                if (!countsRows &&
                    (m_hasNames ? tellsApart || sortsReadings(column, texts) > sortsReadings(column, m_names)
                                : needed)) {
                    take(column);
                }
            }
        }
    }

    enum class Verdict { No, Perhaps, Yes };

    Verdict wordsName(int column, const Texts& texts) const {
        const bool few = repeats(texts) || distinctIn(m_days) <= daysOfOneRound;
        if (!few || m_hasNames || separates(m_instants, texts)) {
            return few && separates(m_instants, texts) ? Verdict::Yes : Verdict::No;
        }
        const bool varies = distinctIn(texts) > 1;
        if (precedesValues(column) && holdsCodes(texts)) {
            const bool shown =
                varies && (!m_coded || separates(m_days, texts) || sortsReadings(column, texts));
            return m_generic || shown ? Verdict::Yes : varies ? Verdict::Perhaps : Verdict::No;
        }
        if (m_coded || !varies) {
            return Verdict::No;
        }
        if (sortsReadings(column, texts)) {
            return Verdict::Yes;
        }
        const bool suits = (m_generic && precedesValues(column)) || separates(m_days, texts);
        return suits ? Verdict::Perhaps : Verdict::No;
    }

    Verdict numbersName(int column, const Texts& texts) const {
        const bool suits = precedesValues(column) && !looksLikeCode(m_columns[column].head.name);
        return suits && sortsReadings(column, texts) ? Verdict::Perhaps : Verdict::No;
    }

    /// Under any other heading, only what a column holds can show that it names the points.
    void findOtherNames() {
        std::optional<int> doubtful;
        for (const int column : m_census.columnsOf(std::nullopt)) {
            const ColumnCensus& census = m_columns[column];
            const bool words =
                census.labels > 0 && census.labels >= leastShareOfWords * static_cast<double>(m_days.size());
            if (census.head.meaning > Meaning::Counter ||
                (!words && (m_hasNames || !census.counts(0, largestId)))) {
                continue;
            }
            const Texts texts = m_census.textsOf(column);
            if (const Verdict verdict = words ? wordsName(column, texts) : numbersName(column, texts);
                verdict == Verdict::Yes) {
                take(column);
                doubtful.reset();
            } else if (verdict == Verdict::Perhaps) {
                doubtful = doubtful.value_or(column);
            }
        }
        if (doubtful) {
            m_census.ask(Question::Topic::Names, Message::tr("\"%1\" in %2 could be the name of a point."),
                         *doubtful);
        }
    }

    /// A list of instruments has dates and numbers too.
    bool isRegister(int dates) const {
        return m_names.size() >= fewestRowsToJudge && distinctIn(m_names) == m_names.size() &&
               distinctIn(m_days) > daysOfOneRound && !isOfCalendar(meaningOf(m_columns[dates].head.lowest));
    }

    /// Whether the points that were read on one day all give the same value, as they do for a load.
    bool isSharedByPoints(int column) const {
        const Texts texts = m_census.textsOf(column);
        std::map<std::string_view, std::size_t> lastOn;
        int balance = 0;
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (texts[i].empty()) {
                continue;
            }
            const std::size_t last = std::exchange(lastOn.emplace(m_days[i], i).first->second, i);
            balance += m_names[last] == m_names[i] ? 0 : texts[last] == texts[i] ? 1 : -1;
        }
        return balance >= 0;
    }

    bool isStation(int column) const {
        const ColumnCensus& census = m_columns[column];
        const Texts texts = m_census.textsOf(column);
        if (m_hasNames || distinctIn(texts) != 1 || texts.front().empty()) {
            return false;
        }
        const bool number = census.counts(1, largestId) && column < m_firstDating &&
                            texts.size() >= fewestRowsToJudge && census.head.meaning == Meaning::None &&
                            census.head.unit.empty() && !looksLikeCode(census.head.name);
        return census.head.meaning == Meaning::PointName || number ||
               (census.labels > 0 && precedesValues(column) && holdsCodes(texts));
    }

    ColumnUse useOf(int column) const {
        const ColumnCensus& census = m_columns[column];
        const Meaning meaning = census.head.meaning;
        if (meaning == Meaning::Unit && census.numbers.empty()) {
            return ColumnUse::Unit;
        }
        if (isStation(column)) {
            return ColumnUse::Station;
        }
        if (!m_hasNames) {
            return census.numbers.empty() && census.head.name.empty() ? ColumnUse::Ignored
                                                                      : ColumnUse::Values;
        }
        const bool pointsHaveOthers =
            std::ranges::any_of(m_values, [&](int other) { return !isLoad(m_columns[other].head.meaning); });
        if (isLoad(meaning)) {
            return pointsHaveOthers && isSharedByPoints(column) ? ColumnUse::SharedValues : ColumnUse::Values;
        }
        const bool describes = meaning == Meaning::Elevation
                                   ? !m_values.empty()
                                   : meaning != Meaning::None && !isGeneric(meaning);
        return describes || (census.numbers.empty() && (census.labels > 0 || census.head.name.empty()))
                   ? ColumnUse::Ignored
                   : ColumnUse::Values;
    }

    Census& m_census;
    std::vector<ColumnCensus>& m_columns;
    Texts m_instants; ///< Each row's time and names so far.
    Texts m_days;
    Texts m_names;
    bool m_hasNames = false;
    int m_firstDating = std::numeric_limits<int>::max();
    std::vector<int> m_values; ///< The columns that seem to hold readings.
    bool m_generic = false;    ///< One of their headings says nothing of the point, as "value" does.
    bool m_coded = false;      ///< One of their headings looks like an instrument's name.
};

} // namespace

void guessNaming(Census& census, bool closed) {
    NamingGuesser(census).run(closed);
}

} // namespace plumbline
