#include "core/import/guessing/dating.h"

#include "core/import/notation/dates.h"
#include "core/import/reading/time_axis.h"

#include <QRegularExpression>

#include <set>

namespace plumbline {
namespace {

using Use = ColumnUse;

/// Numbers under a heading that does not speak of time are dates only if there are this many, in order.
constexpr std::size_t fewestUnheadedDates = 3;
constexpr int fewestDaysAcross = 28;
constexpr int lastDummyYear = 1970; ///< Programs put a bare time on the first day of their calendar.

bool isHeaded(const ColumnCensus& column, const char* pattern) {
    return QString::fromStdString(column.head.lowest)
        .contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

class DatingGuesser {
public:
    explicit DatingGuesser(Census& census) : m_census(census), m_columns(census.columns) {
        for (const ColumnCensus& column : m_columns) {
            m_meanings.push_back(column.head.lowest == column.head.heading &&
                                         column.head.name != column.head.path
                                     ? column.head.meaning
                                     : meaningOf(column.head.lowest));
        }
    }

    std::string run(bool closed) {
        std::vector<int> candidates = undecided([&](int column) {
            return m_columns[column].dates > 0 &&
                   std::cmp_greater_equal(m_columns[column].dates, m_columns[column].numbers.size());
        });
        std::erase_if(candidates, [&](int column) {
            const bool other =
                closed || m_meanings[column] == Meaning::Installed || (m_census.sheet.isToa5() && column > 0);
            m_columns[column].use =
                other ? std::optional(isClockFor(column) ? Use::Time : Use::Ignored) : std::nullopt;
            return other;
        });
        // "Point" heads names, whatever they look like, unless it stands at the side of a row of dates.
        std::erase_if(candidates, [&](int column) {
            return m_meanings[column] == Meaning::PointName && !m_census.sheet.isTransposed();
        });
        if (anchors().empty() && candidates.empty() && !findParts()) {
            candidates = undecided([&](int column) { return holdsNumericDates(column); });
        }
        chooseAmong(candidates);
        for (const int anchor : anchors()) {
            attachTimes(anchor);
        }
        attachHalfDays();
        if (const std::vector<int> found = anchors(); found.size() == 1) {
            findPartsInHeadings(found.front());
        }
        const std::vector<int> dates = m_census.columnsOf(Use::Date);
        return dates.empty() ? "" : formatOf(dates.front());
    }

private:
    bool has(Use use) const { return !m_census.columnsOf(use).empty(); }
    bool isTimed() const { return has(Use::Time) || has(Use::Hour) || has(Use::HourMinute); }
    std::vector<int> anchors() const { return m_census.columnsOf(has(Use::Date) ? Use::Date : Use::Year); }
    bool isOpen(int column) const {
        return column >= 0 && column < std::ssize(m_columns) && !m_columns[column].use;
    }

    template <class Test>
    std::vector<int> undecided(const Test& test) const {
        std::vector<int> found = m_census.columnsOf(std::nullopt);
        std::erase_if(found, std::not_fn(test));
        return found;
    }

    /// The format that reads every cell of the column that is no plain date.
    std::string formatOf(int column) const {
        std::vector<std::string> texts = m_census.textsOf(column);
        std::erase_if(texts, [](const std::string& text) { return text.empty() || parseDate(text); });
        for (const std::string_view name : DateFormat::guessable) {
            const DateFormat format(name, m_census.sheet.datesSince1904);
            if (!texts.empty() &&
                std::ranges::all_of(texts, [&](const auto& text) { return format.read(text).has_value(); })) {
                return std::string(name);
            }
        }
        return {};
    }

    bool holdsNumericDates(int column) {
        const std::string format = formatOf(column);
        const std::vector<double>& numbers = m_columns[column].numbers;
        if (format == DateFormat::months) {
            const std::vector<std::string> texts = m_census.textsOf(column);
            const auto sameMonth = [](const std::string& one, const std::string& next) {
                return one != next && one.substr(0, 3) == next.substr(0, 3);
            };
            if (std::ranges::adjacent_find(texts, sameMonth) != texts.end()) {
                m_census.ask(Question::Topic::Dates, Message::tr("\"%1\" in %2 could give a day or a year."),
                             column);
            }
            return true;
        }
        const bool evident = numbers.size() >= fewestUnheadedDates && numbers.front() != numbers.back() &&
                             (format == DateFormat::digits || (format == DateFormat::posix && column == 0 &&
                                                               std::ranges::is_sorted(numbers)));
        return !format.empty() && m_meanings[column] != Meaning::Installed && (rankOf(column) > 0 || evident);
    }

    /// How plainly the heading says that the column dates the readings.
    int rankOf(int column) const {
        return m_meanings[column] == Meaning::Date ? 3
               : m_meanings[column] == Meaning::Time
                   ? 2
                   : static_cast<int>(mentionsTime(m_columns[column].head.lowest));
    }

    std::vector<WrittenDate> datesIn(int column) const {
        std::vector<WrittenDate> dates;
        for (const std::string& text : m_census.textsOf(column)) {
            dates.push_back(parseDate(text).value_or(WrittenDate()));
        }
        return dates;
    }

    bool varies(int column) const {
        std::set<std::array<int, 3>> days;
        std::ranges::transform(datesIn(column), std::inserter(days, days.end()), &WrittenDate::parts);
        days.erase(WrittenDate().parts);
        return days.size() > 1;
    }

    bool sameDays(int one, int other) const {
        return std::ranges::equal(datesIn(one), datesIn(other), {}, &WrittenDate::parts, &WrittenDate::parts);
    }

    bool valuesBetween(int one, int other) const {
        return std::any_of(m_columns.begin() + std::min(one, other) + 1,
                           m_columns.begin() + std::max(one, other),
                           [](const ColumnCensus& column) { return !column.numbers.empty(); });
    }

    /// Whether the column gives the times for a column of dates beside it, on the same or on a dummy day.
    bool isClockFor(int column) const {
        const std::vector<WrittenDate> own = datesIn(column);
        const auto hasClock = [](const WrittenDate& date) { return date.seconds != 0; };
        const bool dummy =
            !varies(column) && !own.empty() &&
            (m_meanings[column] == Meaning::Time || std::ranges::max(own.front().parts) <= lastDummyYear);
        return std::ranges::any_of(anchors(), [&](int anchor) {
            return std::abs(anchor - column) == 1 && std::ranges::none_of(datesIn(anchor), hasClock) &&
                   (dummy || sameDays(anchor, column));
        });
    }

    /// Whether two columns of dates are headed alike, as those of tables side by side are.
    bool areTwins(int one, int other) const {
        const auto firstWord = [&](int column) {
            static const QRegularExpression rest(R"([\d\s_.(\[].*)");
            return QString::fromStdString(m_columns[column].head.lowest).remove(rest).toLower();
        };
        return firstWord(one) == firstWord(other) || std::min(rankOf(one), rankOf(other)) > 1;
    }

    void chooseAmong(const std::vector<int>& candidates) {
        const bool decided = !anchors().empty();
        if (candidates.empty()) {
            return;
        }
        const int best =
            decided ? anchors().front() : *std::ranges::max_element(candidates, {}, [&](int column) {
                return std::pair(rankOf(column), varies(column));
            });
        m_columns[best].use = m_columns[best].use.value_or(Use::Date);
        for (const int column : candidates) {
            if (column == best) {
                continue;
            }
            const bool apart =
                std::ranges::all_of(anchors(), [&](int anchor) { return valuesBetween(anchor, column); });
            m_columns[column].use = isClockFor(column)                ? Use::Time
                                    : apart && areTwins(best, column) ? Use::Date
                                                                      : Use::Ignored;
            const bool datesValues = apart && valuesBetween(column, static_cast<int>(m_columns.size())) &&
                                     !isHeaded(m_columns[column], "ma?x|min|mn|最[大小高低]");
            if (m_columns[column].use == Use::Ignored && varies(column) && !sameDays(best, column) &&
                (datesValues || (!decided && (rankOf(column) == rankOf(best) || !varies(best))))) {
                m_census.ask(Question::Topic::Dates,
                             Message::tr("Several columns could date the readings: see \"%1\" in %2."),
                             column);
            }
        }
    }

    bool holdsMonths(int column) const {
        return m_columns[column].counts(1, 12) ||
               std::ranges::all_of(m_census.textsOf(column),
                                   [](const auto& text) { return text.empty() || monthNamed(text) > 0; });
    }

    /// Finds columns of the year, the month and the day: by their headings, or else in that order.
    bool findParts() {
        const auto headed = [&](Meaning meaning) {
            const auto found = undecided([&](int column) { return m_meanings[column] == meaning; });
            return found.empty() ? -1 : found.front();
        };
        const std::vector<int> years =
            undecided([&](int column) { return m_columns[column].counts(1800, 2199); });
        const int year = headed(Meaning::Year) >= 0 || years.empty() ? headed(Meaning::Year) : years.front();
        if (year < 0) {
            return false;
        }
        const auto follows = [&](int column, int most) {
            return isOpen(column) && m_meanings[column] == Meaning::None &&
                   m_columns[column].counts(1, most) && !looksLikeCode(m_columns[column].head.lowest) &&
                   !partInHeading(m_columns[column].head.lowest, Use::MonthValues);
        };
        int month = headed(Meaning::Month);
        int day = headed(Meaning::DayOfMonth);
        month = month < 0 && follows(year + 1, 12) ? year + 1 : month;
        month = month < 0 && day >= 0 && follows(year - 1, 12) ? year - 1 : month;
        if (day < 0 && month >= 0 && follows(month + 1, 31)) {
            const std::vector<double>& months = m_columns[month].numbers;
            day = std::ranges::adjacent_find(months) != months.end() ? month + 1 : -1;
        }
        const bool monthsAcross = !partsInHeadings(Use::MonthValues, 12, 12).empty();
        if ((month < 0 && day < 0 && !monthsAcross) || (month >= 0 && !holdsMonths(month)) ||
            (m_meanings[year] != Meaning::Year && day < 0 &&
             partsInHeadings(Use::DayValues, fewestDaysAcross, 31).empty())) {
            return false;
        }
        m_columns[year].use = Use::Year;
        if (month >= 0) {
            m_columns[month].use = Use::Month;
        }
        if (day >= 0) {
            m_columns[day].use = month >= 0 || monthsAcross ? Use::DayOfMonth : Use::DayOfYear;
        }
        return true;
    }

    /// What numbers that give the time of day are, if they can be one.
    std::optional<Use> numericClock(int index) {
        const ColumnCensus& column = m_columns[index];
        std::vector<std::string> texts = m_census.textsOf(index);
        std::erase(texts, "");
        const bool spelt =
            std::ranges::all_of(texts, [](const auto& text) { return parseHourMinute(text).has_value(); });
        const bool padded = std::ranges::any_of(texts, [](const auto& text) {
            return text.size() >= 4 && text[0] == '0' && std::isdigit(static_cast<unsigned char>(text[1]));
        });
        const auto [least, most] = std::ranges::minmax(column.numbers);
        if (spelt && padded) {
            return Use::HourMinute;
        }
        if (!column.use && m_meanings[index] != Meaning::Time && m_meanings[index] != Meaning::Hour) {
            return std::nullopt;
        }
        if (column.counts(0, 24)) {
            return Use::Hour;
        }
        if (column.counts(0, 240'000)) {
            return spelt && most > 100 ? std::optional(Use::HourMinute) : std::nullopt;
        }
        if (least < 0 || most > 24 || most < 1) {
            return least >= 0 && most < 1 ? std::optional(Use::Time) : std::nullopt;
        }
        if (spelt) {
            m_census.ask(Question::Topic::Times,
                         Message::tr("\"%1\" in %2 could be hours and minutes, or hours with decimals."),
                         index);
        }
        return Use::Hour;
    }

    std::optional<Use> timeUseOf(int index, Use last) {
        const ColumnCensus& column = m_columns[index];
        const Meaning meaning = m_meanings[index];
        if (meaning == Meaning::PointName) {
            return std::nullopt;
        }
        if (column.numbers.empty() || std::cmp_greater(column.times, column.numbers.size())) {
            return column.times > 0 && last < Use::Time ? std::optional(Use::Time) : std::nullopt;
        }
        if (last == Use::Hour && column.counts(0, 59) &&
            (meaning == Meaning::Minute || isHeaded(column, "^m[imn]"))) {
            return Use::Minute;
        }
        if (last == Use::Minute && column.counts(0, 59) &&
            (meaning == Meaning::Second || isHeaded(column, "^s(s|e[ck].*)?$"))) {
            return Use::Second;
        }
        if (last >= Use::Time) {
            return column.counts(0, 999) && isHeaded(column, "^(ms|msec|millis.*)$")
                       ? std::optional(Use::Ignored)
                       : std::nullopt;
        }
        const auto isMonth = [&] { return datesIn(index - 1).front().isMonth; };
        return meaning == Meaning::DayOfMonth && last == Use::Date && isMonth() ? Use::DayOfMonth
                                                                                : numericClock(index);
    }

    /// The times stand right after their dates, or else anywhere under a heading that says so.
    void attachTimes(int anchor) {
        Use last = Use::Date;
        bool adjoins = true;
        for (int index = anchor + 1; index < std::ssize(m_columns) && m_columns[index].use != Use::Date;
             ++index) {
            ColumnCensus& column = m_columns[index];
            if (column.use == Use::Time && std::cmp_greater(column.numbers.size(), column.times)) {
                column.use = numericClock(index).value_or(Use::Time);
            } else if (!column.use && (adjoins || m_meanings[index] == Meaning::Time)) {
                column.use = timeUseOf(index, last);
                if (column.use == Use::Time &&
                    (isLoad(column.head.meaning) || looksLikeCode(column.head.lowest))) {
                    m_census.ask(Question::Topic::Times,
                                 Message::tr("\"%1\" in %2 is a time, but its heading is that of a reading. "
                                             "Check that the headings stand above their columns."),
                                 index);
                }
            }
            last = column.use && isDating(*column.use) ? std::max(last, *column.use) : last;
            adjoins = adjoins && (column.use || column.numbers.empty() || isOfCalendar(m_meanings[index]));
        }
        for (int index = anchor - 1; index >= 0 && last < Use::Time && m_columns[index].use != Use::Date;
             --index) {
            if (isOpen(index) &&
                (m_meanings[index] == Meaning::Time || (index == anchor - 1 && m_columns[index].times > 0))) {
                m_columns[index].use = timeUseOf(index, last);
                last = m_columns[index].use.value_or(last);
            }
        }
    }

    /// Wherever it stands, a column of AM and PM belongs to the times.
    void attachHalfDays() {
        const auto isHalf = [](const std::string& text) { return isAfternoon(text).has_value(); };
        for (const int column : isTimed() ? m_census.columnsOf(std::nullopt) : std::vector<int>()) {
            const int labels = m_columns[column].labels;
            if (labels > 0 && 2 * std::ranges::count_if(m_census.textsOf(column), isHalf) >= labels) {
                m_columns[column].use = Use::HalfDay;
            }
        }
    }

    /// The columns whose headings count the months, days or hours in order, if there are so many.
    std::vector<int> partsInHeadings(Use use, int fewest, int most) const {
        const int step = use == Use::TimeValues ? 3600 : 1;
        std::vector<int> found;
        int last = 0;
        int clocks = 0;
        for (int column = 0; column < std::ssize(m_columns); ++column) {
            const std::string& heading = m_columns[column].head.lowest;
            const auto part =
                m_columns[column].use.value_or(use) == use ? partInHeading(heading, use) : std::nullopt;
            const bool isClock = use == Use::TimeValues && parseTimeOfDay(heading);
            if (part && (isClock || (found.empty() ? *part <= step : *part == last + step))) {
                found.push_back(column);
                last = *part;
                clocks += isClock ? 1 : 0;
            }
        }
        return clocks > 1 || (std::ssize(found) >= fewest && std::ssize(found) <= most) ? found
                                                                                        : std::vector<int>();
    }

    /// Beside whole dates, 1, 2, 3 may as well be points, unless the 31st is sometimes missing.
    bool mayNumberPoints(const std::vector<int>& columns, const std::vector<WrittenDate>& dates) const {
        if (columns.empty() || !isHeaded(m_columns[columns.front()], R"(^0?1\s*[#号]?$)")) {
            return false;
        }
        const bool hasShortMonths = columns.size() == 31 && m_columns[columns.back()].numbers.size() <
                                                                m_columns[columns.front()].numbers.size();
        return !hasShortMonths && std::ranges::any_of(dates, [](const WrittenDate& date) {
            return date.digits[0] > 0 && !date.isMonth;
        });
    }

    /// A month on each row and a day in each column is one series, and so are its kin.
    void findPartsInHeadings(int anchor) {
        const std::vector<WrittenDate> dates = datesIn(anchor);
        const bool monthly = has(Use::Date)
                                 ? !has(Use::DayOfMonth) &&
                                       std::ranges::all_of(dates,
                                                           [](const WrittenDate& date) {
                                                               return date.isMonth || date.digits[0] == 0 ||
                                                                      (date.order == DateOrder::YearFirst &&
                                                                       date.parts[2] == 1);
                                                           })
                                 : !has(Use::DayOfMonth) && !has(Use::DayOfYear);
        const bool timed = isTimed() || std::ranges::any_of(
                                            dates, [](const WrittenDate& date) { return date.seconds != 0; });
        Use use =
            has(Use::Date) || has(Use::Month) || has(Use::DayOfYear) ? Use::DayValues : Use::MonthValues;
        std::vector<int> found = use == Use::MonthValues ? partsInHeadings(use, 12, 12)
                                 : monthly               ? partsInHeadings(use, fewestDaysAcross, 31)
                                                         : std::vector<int>();
        if (found.empty() && !timed) {
            use = Use::TimeValues;
            found = partsInHeadings(use, 24, 24);
        }
        if (!has(use) && mayNumberPoints(found, dates)) {
            m_census.question = m_census.question.value_or(
                Question(Question::Topic::Numbered,
                         Message::tr("The headings from column %1 on could number points, or days or hours.")
                             .arg(columnName(found.front()))));
        }
        for (const int column : found) {
            m_columns[column].use = use;
        }
        // What stands to their right is the total or the mean.
        for (const int column :
             undecided([&](int other) { return !found.empty() && other > found.back(); })) {
            m_columns[column].use = Use::Ignored;
        }
    }

    Census& m_census;
    std::vector<ColumnCensus>& m_columns;
    std::vector<Meaning> m_meanings; ///< Of each column's lowest heading.
};

} // namespace

std::string guessDating(Census& census, bool closed) {
    return DatingGuesser(census).run(closed);
}

} // namespace plumbline
