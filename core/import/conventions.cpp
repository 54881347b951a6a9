#include "core/import/conventions.h"

#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"
#include "core/import/question.h"

#include <set>

namespace plumbline {
namespace {

/// How often a sequence changes its mind about rising or falling.
class Disorder {
public:
    void add(Instant time) {
        m_rises += m_last != noDate && time > m_last ? 1 : 0;
        m_falls += time < m_last ? 1 : 0;
        m_last = time;
    }
    int steps() const { return std::min(m_rises, m_falls); }

private:
    Instant m_last = noDate;
    int m_rises = 0;
    int m_falls = 0;
};

/// How a column's dates fare in one order.
struct OrderTrial {
    DateOrder order = DateOrder::DayFirst;
    std::size_t valid = 0;
    int firstInvalid = -1;
    Disorder disorder;
};

struct DateEvidence {
    std::array<OrderTrial, 3> trials{
        {{DateOrder::DayFirst}, {DateOrder::MonthFirst}, {DateOrder::YearFirst}}};
    std::set<int> firstParts;
    std::set<int> lastParts;
    int firstAmbiguous = -1; ///< A row that is a different date with day and month swapped.

    void add(int row, const WrittenDate& date) {
        for (OrderTrial& trial : trials) {
            if (const auto time = date.read(trial.order)) {
                ++trial.valid;
                trial.disorder.add(*time);
            } else if (trial.firstInvalid < 0) {
                trial.firstInvalid = row;
            }
        }
        firstParts.insert(date.parts[0]);
        lastParts.insert(date.parts[2]);
        firstAmbiguous = firstAmbiguous < 0 && date.parts[0] != date.parts[1] ? row : firstAmbiguous;
    }

    /// Any 13/03/21 could be 2013-03-21. That is ruled out if the last part changes least, as years do.
    bool mayStartWithYear() const {
        const auto& [dayFirst, monthFirst, yearFirst] = trials;
        const OrderTrial& rival = monthFirst.valid > dayFirst.valid ? monthFirst : dayFirst;
        const bool yearIsLast = lastParts.size() < firstParts.size() && 2 * rival.valid > yearFirst.valid &&
                                rival.disorder.steps() <= yearFirst.disorder.steps();
        return yearFirst.valid >= rival.valid && !yearIsLast;
    }

    std::optional<DateOrder> verdict(std::size_t rows) const {
        const auto [worse, better] = std::minmax(
            trials[0], trials[1], [](const auto& one, const auto& other) { return one.valid < other.valid; });
        // One slip of the pen must not decide, and a column that mixes both orders has none.
        const bool shown = 20 * (better.valid - worse.valid) >= rows && 50 * (rows - better.valid) <= rows;
        return shown && !mayStartWithYear() ? std::optional(better.order) : std::nullopt;
    }
};

struct MarkEvidence {
    using Place = std::optional<std::pair<int, int>>;

    std::array<std::size_t, 2> only{}; ///< Numbers that are valid with one mark alone.
    std::array<Place, 2> example;
    std::array<Place, 2> ambiguous; ///< Such as 1.234 and 1,234.
    bool grouped = false;           ///< Some number, such as 1,234.5, plainly has its thousands grouped.

    void add(std::string_view text, int row, int column) {
        const bool hasPoint = text.find('.') != std::string_view::npos;
        const bool hasComma = text.find(',') != std::string_view::npos;
        if (!hasPoint && !hasComma &&
            std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
            return;
        }
        const auto byPoint = parseNumber(text, DecimalMark::Point);
        const auto byComma = parseNumber(text, DecimalMark::Comma);
        const auto keepFirst = [&](Place& place) { place = place ? place : std::pair(row, column); };
        if (byPoint && byComma && *byPoint != *byComma) {
            keepFirst(ambiguous[std::abs(*byPoint) < std::abs(*byComma) ? 0 : 1]);
        } else if (byPoint.has_value() != byComma.has_value()) {
            ++only[byPoint ? 0 : 1];
            keepFirst(example[byPoint ? 0 : 1]);
            grouped = grouped || (hasPoint && hasComma);
        }
    }

    std::optional<DecimalMark> verdict(bool commaSeparated) const {
        const std::size_t mark = only[1] > only[0] ? 1 : 0;
        const bool shown =
            only[mark] > 0 ? 20 * only[1 - mark] <= only[mark] : commaSeparated || !ambiguous[0];
        // Reading 1.234 as a thousand needs proof that this table groups its thousands.
        const bool safe = grouped || !ambiguous[1 - mark];
        return shown && safe ? std::optional(static_cast<DecimalMark>(mark)) : std::nullopt;
    }
};

MarkEvidence gatherMarks(const Worksheet& sheet, const TimeAxes& axes, const std::vector<TableBlock>& blocks,
                         const Progress& progress) {
    MarkEvidence evidence;
    for (const TableBlock& block : blocks) {
        for (int row = block.firstRow; row < block.endRow; ++row) {
            progress.throwIfCancelled();
            for (const int column : sheet.filledColumns(row)) {
                if (!axes.all()[axes.indexFor(column)].uses(column) &&
                    !std::ranges::binary_search(block.keyColumns, column)) {
                    evidence.add(sheet.at(row, column).text, row, column);
                }
            }
        }
    }
    return evidence;
}

/// Among full dates, a month alone labels that month's mean or extreme.
void dropMonthsAmongDays(const std::vector<int>& months, std::vector<Instant>& times) {
    if (std::ssize(months) + std::ranges::count(times, noDate) < std::ssize(times)) {
        for (const int row : months) {
            times[row] = noDate;
        }
    }
}

} // namespace

std::vector<Instant> Conventions::rowTimes(const TimeAxis& axis, int firstRow, const Progress& progress) {
    std::vector<Instant> times(m_sheet.rowCount(), noDate);
    std::vector<int> undecided;
    std::vector<int> months;
    bool hasZone = false;
    bool hasShortYear = false;
    for (int row = firstRow; row < m_sheet.rowCount(); ++row) {
        progress.throwIfCancelled();
        if (const auto time = axis.unwrittenDate(m_sheet, row)) {
            times[row] = *time;
        } else if (const auto date = parseDate(m_sheet.covering(row, axis.date).text);
                   date && axis.month < 0) {
            hasZone = hasZone || date->hasZone;
            hasShortYear = hasShortYear || date->hasShortYear();
            months.insert(months.end(), date->isMonth ? 1 : 0, row);
            if (date->order) {
                times[row] = *date->read(*date->order);
            } else {
                undecided.push_back(row);
            }
        }
    }
    if (!undecided.empty()) {
        m_used.dateOrder = dateOrder(axis.date, undecided);
        for (const int row : undecided) {
            times[row] =
                parseDate(m_sheet.covering(row, axis.date).text)->read(*m_used.dateOrder).value_or(noDate);
        }
        refuseHalfConverted(axis.date, undecided, times);
    }
    dropMonthsAmongDays(months, times);
    for (int row = firstRow; row < m_sheet.rowCount(); ++row) {
        if (Instant& time = times[row]; time != noDate && time % secondsPerDay == 0) {
            const auto seconds = axis.timeOfDay(m_sheet, row);
            time = seconds && isInCalendar(dayOf(time + *seconds)) ? time + *seconds : badTime;
        }
    }
    if (hasZone) {
        m_findings.note(Message::tr("Times are taken as written. Their time zones are not applied."));
    }
    if (hasShortYear) {
        m_findings.note(Message::tr("Years of two digits are taken to lie between 1950 and 2049."));
    }
    return times;
}

DateOrder Conventions::dateOrder(int column, const std::vector<int>& rows) {
    DateEvidence evidence;
    for (const int row : rows) {
        evidence.add(row, *parseDate(m_sheet.covering(row, column).text));
    }
    const auto question = [&](const Message& cause, int row) {
        return Question(
            Question::Topic::DateOrder,
            cause.arg(m_sheet.covering(row, column).shown()).arg(m_sheet.nameOfCell(row, column)));
    };
    const auto trialOf = [&](DateOrder order) { return evidence.trials[static_cast<std::size_t>(order)]; };
    const auto shown = evidence.verdict(rows.size());
    if (m_given.dateOrder) {
        const OrderTrial trial = trialOf(*m_given.dateOrder);
        if (10 * trial.valid < 9 * rows.size()) {
            throw question(Message::tr("\"%1\" in %2 is not a date in the chosen order."),
                           trial.firstInvalid);
        }
        return trial.order;
    }
    if (shown) {
        return *shown;
    }
    if (m_remembered.dateOrder && trialOf(*m_remembered.dateOrder).valid == rows.size()) {
        m_findings.note(Message::tr("Dates such as %1 are read in the same order as before: %2.")
                            .arg(m_sheet.covering(rows.front(), column).shown())
                            .arg(labelOf(*m_remembered.dateOrder)));
        return *m_remembered.dateOrder;
    }
    if (evidence.mayStartWithYear()) {
        throw question(Message::tr("No row shows in which order \"%1\" in %2 gives day, month and year."),
                       rows.front());
    }
    if (const int misfit = std::max(evidence.trials[0].firstInvalid, evidence.trials[1].firstInvalid);
        misfit >= 0) {
        throw question(
            Message::tr(
                "The dates do not agree on whether the day or the month comes first: see \"%1\" in %2."),
            misfit);
    }
    throw question(Message::tr("No row shows whether \"%1\" in %2 has the day or the month first."),
                   std::max(rows.front(), evidence.firstAmbiguous));
}

void Conventions::refuseHalfConverted(int column, const std::vector<int>& textRows,
                                      const std::vector<Instant>& times) const {
    // A spreadsheet that expects the other order converts 04/03 wrongly, and leaves 13/03 as text.
    Disorder asRead;
    Disorder swappedBack;
    for (int row = 0; row < std::ssize(times); ++row) {
        if (times[row] == noDate) {
            continue;
        }
        const Date date = dateOf(dayOf(times[row]));
        const bool converted = m_sheet.covering(row, column).kind == SheetCell::Kind::Date;
        if (converted == (date.day > 12)) {
            return;
        }
        asRead.add(startOf(dayOf(times[row])));
        swappedBack.add(startOf(*dayOf(converted ? Date{date.year, date.day, date.month} : date)));
    }
    if (swappedBack.steps() < asRead.steps()) {
        throw Error(
            Message::tr("A spreadsheet has swapped day and month in some dates and left others, such as %1, "
                        "as text. Import the file that it was made from.")
                .arg(m_sheet.nameOfCell(textRows.front(), column)));
    }
}

DecimalMark Conventions::decimalMark(const TimeAxes& axes, const std::vector<TableBlock>& blocks,
                                     const Progress& progress) {
    const MarkEvidence evidence = gatherMarks(m_sheet, axes, blocks, progress);
    if (evidence.only == std::array<std::size_t, 2>{} && !evidence.ambiguous[0] && !evidence.ambiguous[1]) {
        return DecimalMark::Point;
    }
    const auto question = [&](const Message& cause, const MarkEvidence::Place& place) {
        return Question(Question::Topic::DecimalMark,
                        cause.arg(m_sheet.at(place->first, place->second).shown())
                            .arg(m_sheet.nameOfCell(place->first, place->second)));
    };
    const auto shown = evidence.verdict(m_sheet.dialect.separator == Separator::Comma);
    if (m_given.decimalMark && shown && shown != m_given.decimalMark &&
        evidence.example[static_cast<std::size_t>(*shown)]) {
        throw question(Message::tr("\"%1\" in %2 is not a number with the chosen decimal mark."),
                       evidence.example[static_cast<std::size_t>(*shown)]);
    }
    m_used.decimalMark = m_given.decimalMark ? m_given.decimalMark : shown;
    if (const auto before = m_remembered.decimalMark; !m_used.decimalMark && before) {
        const std::size_t other = 1 - static_cast<std::size_t>(*before);
        if (evidence.only[other] == 0 && !evidence.ambiguous[other]) {
            m_used.decimalMark = before;
        }
    }
    if (m_used.decimalMark) {
        return *m_used.decimalMark;
    }
    const std::size_t rarer = evidence.only[1] > evidence.only[0] ? 0 : 1;
    if (const auto& place =
            evidence.ambiguous[rarer] ? evidence.ambiguous[rarer] : evidence.ambiguous[1 - rarer];
        place && evidence.only[rarer] == 0) {
        throw question(
            Message::tr("Nothing shows whether the mark in \"%1\" in %2 sets off decimals or thousands."),
            place);
    }
    throw question(
        Message::tr("Some numbers have a decimal point and some a decimal comma: see \"%1\" in %2."),
        evidence.example[rarer]);
}

} // namespace plumbline
