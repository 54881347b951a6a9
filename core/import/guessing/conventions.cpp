#include "core/import/guessing/conventions.h"

#include "core/base/plain_text.h"
#include "core/import/notation/date_format.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"
#include "core/import/question.h"
#include "core/import/reading/header.h"
#include "core/import/reading/time_axis.h"

#include <set>

namespace plumbline {
namespace {

/// One slip of the pen must not decide: of so many cells, one at least must show an order or a mark.
constexpr std::size_t cellsPerWitness = 20;
/// And of so many, one at most may contradict the order that is shown, or the one that is given.
constexpr std::size_t cellsPerSlip = 50;
constexpr std::size_t cellsPerSlipIfGiven = 10;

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
    Instant latest = noDate;
    Disorder disorder;
};

struct DateEvidence {
    std::array<OrderTrial, 3> trials{
        {{DateOrder::DayFirst}, {DateOrder::MonthFirst}, {DateOrder::YearFirst}}};
    std::set<int> firstParts;
    std::set<int> lastParts;
    bool namesMonths = true;
    int firstAmbiguous = -1; ///< A date that is another with day and month swapped.

    void add(int index, const WrittenDate& date) {
        for (OrderTrial& trial : trials) {
            if (const auto time = date.read(trial.order)) {
                ++trial.valid;
                trial.disorder.add(*time);
                trial.latest = std::max(trial.latest, *time);
            } else if (trial.firstInvalid < 0) {
                trial.firstInvalid = index;
            }
        }
        namesMonths = namesMonths && date.hasMonthInMiddle();
        firstParts.insert(date.parts[0]);
        lastParts.insert(date.parts[2]);
        firstAmbiguous = firstAmbiguous < 0 && date.parts[0] != date.parts[1] ? index : firstAmbiguous;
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
        const bool shown = cellsPerWitness * (better.valid - worse.valid) >= rows &&
                           cellsPerSlip * (rows - better.valid) <= rows;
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
        if (std::ranges::none_of(
                text, [](unsigned char byte) { return byte == '.' || byte == ',' || byte >= 0x80; })) {
            return;
        }
        const auto byPoint = parseNumber(text, DecimalMark::Point);
        const auto byComma = parseNumber(text, DecimalMark::Comma);
        const auto keepFirst = [&](Place& place) {
            if (!place) {
                place.emplace(row, column);
            }
        };
        if (byPoint && byComma && *byPoint != *byComma) {
            keepFirst(ambiguous[std::abs(*byPoint) < std::abs(*byComma) ? 0 : 1]);
        } else if (byPoint.has_value() != byComma.has_value()) {
            ++only[byPoint ? 0 : 1];
            keepFirst(example[byPoint ? 0 : 1]);
            grouped = grouped || (text.contains('.') && text.contains(','));
        }
    }

    std::optional<DecimalMark> verdict(bool commaSeparated) const {
        const std::size_t mark = only[1] > only[0] ? 1 : 0;
        const bool shown =
            only[mark] > 0 ? cellsPerWitness * only[1 - mark] <= only[mark] : commaSeparated || !ambiguous[0];
        // Reading 1.234 as a thousand needs proof that this table groups its thousands.
        const bool safe = grouped || !ambiguous[1 - mark];
        return shown && safe ? std::optional(static_cast<DecimalMark>(mark)) : std::nullopt;
    }
};

class Conventions {
public:
    Conventions(const Worksheet& sheet, const Mapping& mapping, const Habits& habits)
        : m_sheet(sheet),
          m_mapping(mapping),
          m_habits(habits),
          m_before(habits.elsewhere),
          m_firstRow(headersOf(mapping.rows).front().back().row + 1) {
        m_before.learn(habits.sameKind);
    }

    /// Nothing if it makes no difference.
    std::optional<DateOrder> dateOrder(ImportFindings& findings, const Progress& progress) {
        const std::vector<int> columns = m_mapping.columnsOf(ColumnUse::Date);
        if (DateFormat(m_mapping.dateFormat, false).isPattern()) {
            return std::nullopt;
        }
        DateEvidence evidence;
        for (const int column : columns) {
            for (int row = m_firstRow; row < m_sheet.rowCount(); ++row) {
                progress.throwIfCancelled();
                const std::string_view text = m_sheet.at(row, column).text;
                const bool yearFirst =
                    text.size() < 4 || std::all_of(text.begin(), text.begin() + 4, isDigit);
                if (const auto date = yearFirst ? std::nullopt : parseDate(text); date && !date->order) {
                    evidence.add(static_cast<int>(m_undecided.size()), *date);
                    m_undecided.emplace_back(row, column);
                }
            }
        }
        if (m_undecided.empty()) {
            return std::nullopt;
        }
        const DateOrder order = chooseOrder(evidence, findings);
        refuseHalfConverted(m_undecided.front().second, order);
        return order;
    }

    /// Nothing if it makes no difference.
    std::optional<DecimalMark> decimalMark(const Progress& progress) const {
        MarkEvidence evidence;
        std::vector<int> columns;
        for (const TimeAxis& axis : timeAxesOf(m_mapping)) {
            columns.insert(columns.end(), axis.valueColumns.begin(), axis.valueColumns.end());
        }
        for (int row = m_firstRow; row < m_sheet.rowCount(); ++row) {
            progress.throwIfCancelled();
            const int width = m_sheet.width(row);
            for (auto column = columns.begin(); column != columns.end() && *column < width; ++column) {
                evidence.add(m_sheet.at(row, *column).text, row, *column);
            }
        }
        if (evidence.only == std::array<std::size_t, 2>{} && !evidence.ambiguous[0] &&
            !evidence.ambiguous[1]) {
            return std::nullopt;
        }
        return chooseMark(evidence);
    }

private:
    Question aboutDate(const Message& cause, int index) const {
        const auto [row, column] = m_undecided[index];
        return {Question::Topic::DateOrder,
                cause.arg(m_sheet.at(row, column).shown()).arg(m_sheet.nameOfCell(row, column))};
    }

    std::optional<DateOrder> orderInHeading() const {
        std::optional<DateOrder> order;
        for (int row = m_mapping.rows.front().row;
             row < m_undecided.front().first && row <= m_firstRow && !order; ++row) {
            order = orderMentioned(m_sheet.covering(row, m_undecided.front().second).text);
        }
        return order;
    }

    DateOrder chooseOrder(const DateEvidence& evidence, ImportFindings& findings) const {
        const std::size_t count = m_undecided.size();
        const auto trialOf = [&](DateOrder order) {
            return evidence.trials[static_cast<std::size_t>(order)];
        };
        const auto fits = [&](std::optional<DateOrder> order) {
            return order && trialOf(*order).valid == count;
        };
        if (const auto given = m_habits.given.dateOrder) {
            if (cellsPerSlipIfGiven * (count - trialOf(*given).valid) > count) {
                throw aboutDate(Message::tr("\"%1\" in %2 is not a date in the chosen order."),
                                trialOf(*given).firstInvalid);
            }
            return *given;
        }
        const auto stated = orderInHeading();
        if (const auto before = m_habits.sameKind.dateOrder;
            before && !fits(stated) && cellsPerSlip * (count - trialOf(*before).valid) > count) {
            throw aboutDate(
                Message::tr("\"%2\" in %3 is not a date in the order of earlier files of this kind: %1.")
                    .arg(labelOf(*before)),
                trialOf(*before).firstInvalid);
        }
        if (const auto shown = evidence.verdict(count);
            fits(stated) || (shown && !m_habits.sameKind.dateOrder)) {
            return fits(stated) ? *stated : *shown;
        }
        if (const auto before = m_before.dateOrder; fits(before) || m_habits.sameKind.dateOrder) {
            const OrderTrial other =
                trialOf(before == DateOrder::DayFirst ? DateOrder::MonthFirst : DateOrder::DayFirst);
            if (other.valid == count && other.latest < startOfFuture() &&
                trialOf(*before).latest >= startOfFuture()) {
                throw aboutDate(Message::tr("In the order of earlier files, the dates from \"%1\" in %2 on "
                                            "would run into the future."),
                                0);
            }
            if (!evidence.verdict(count)) {
                findings.note(
                    Message::tr("Dates such as %1 are read in the same order as before: %2.")
                        .arg(m_sheet.at(m_undecided.front().first, m_undecided.front().second).shown())
                        .arg(labelOf(*before)));
            }
            return *before;
        }
        // 01-Mar-21 is how spreadsheets write the first of March, unless the last part changes as days do.
        if (evidence.namesMonths &&
            (evidence.lastParts.size() <= evidence.firstParts.size() || !fits(DateOrder::YearFirst) ||
             trialOf(DateOrder::YearFirst).disorder.steps() >
                 trialOf(DateOrder::DayFirst).disorder.steps())) {
            return DateOrder::DayFirst;
        }
        if (evidence.namesMonths || evidence.mayStartWithYear()) {
            throw aboutDate(
                Message::tr("No row shows in which order \"%1\" in %2 gives day, month and year."), 0);
        }
        if (const int misfit = std::max(evidence.trials[0].firstInvalid, evidence.trials[1].firstInvalid);
            misfit >= 0) {
            throw aboutDate(
                Message::tr(
                    "The dates do not agree on whether the day or the month comes first: see \"%1\" in %2."),
                misfit);
        }
        throw aboutDate(Message::tr("No row shows whether \"%1\" in %2 has the day or the month first."),
                        std::max(0, evidence.firstAmbiguous));
    }

    /// A spreadsheet that expects the other order converts 04/03 wrongly, and leaves 13/03 as text.
    void refuseHalfConverted(int column, DateOrder order) const {
        Disorder asRead;
        Disorder swappedBack;
        for (int row = m_firstRow; row < m_sheet.rowCount(); ++row) {
            const SheetCell cell = m_sheet.at(row, column);
            const auto written = parseDate(cell.shown());
            const auto time = written ? written->read(order) : std::nullopt;
            if (!time) {
                continue;
            }
            const Date date = dateOf(dayOf(*time));
            const bool converted = cell.kind == SheetCell::Kind::Date;
            if (converted == (date.day > 12)) {
                return;
            }
            asRead.add(startOf(dayOf(*time)));
            swappedBack.add(startOf(*dayOf(converted ? Date{date.year, date.day, date.month} : date)));
        }
        if (swappedBack.steps() < asRead.steps()) {
            throw Error(
                Message::tr(
                    "A spreadsheet has swapped day and month in some dates and left others, such as %1, "
                    "as text. Import the file that it was made from.")
                    .arg(m_sheet.nameOfCell(m_undecided.front().first, column)));
        }
    }

    std::optional<DecimalMark> chooseMark(const MarkEvidence& evidence) const {
        const auto question = [&](const Message& cause, const MarkEvidence::Place& place) {
            return Question(Question::Topic::DecimalMark,
                            cause.arg(m_sheet.at(place->first, place->second).shown())
                                .arg(m_sheet.nameOfCell(place->first, place->second)));
        };
        const auto shown = evidence.verdict(m_sheet.dialect.separator == Separator::Comma);
        if (m_habits.given.decimalMark && shown && shown != m_habits.given.decimalMark &&
            evidence.example[static_cast<std::size_t>(*shown)]) {
            throw question(Message::tr("\"%1\" in %2 is not a number with the chosen decimal mark."),
                           evidence.example[static_cast<std::size_t>(*shown)]);
        }
        std::optional<DecimalMark> mark = m_habits.given.decimalMark ? m_habits.given.decimalMark : shown;
        if (const auto before = m_before.decimalMark; !mark && before) {
            const std::size_t other = 1 - static_cast<std::size_t>(*before);
            if (evidence.only[other] == 0 && !evidence.ambiguous[other]) {
                mark = before;
            }
        }
        if (mark) {
            return mark;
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

    const Worksheet& m_sheet;
    const Mapping& m_mapping;
    const Habits& m_habits;
    Dialect m_before;
    int m_firstRow;
    std::vector<std::pair<int, int>> m_undecided; ///< The cells whose dates depend on the order.
};

} // namespace

Dialect settleDialect(const Worksheet& sheet, const Mapping& mapping, const Habits& habits,
                      ImportFindings& findings, const Progress& progress) {
    Conventions conventions(sheet, mapping, habits);
    Dialect dialect = habits.sameKind;
    const auto order = conventions.dateOrder(findings, progress);
    const auto mark = conventions.decimalMark(progress);
    dialect.learn({sheet.dialect.encoding, sheet.dialect.separator, mark, order});
    return dialect;
}

} // namespace plumbline
