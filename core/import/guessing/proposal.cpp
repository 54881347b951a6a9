#include "core/import/guessing/proposal.h"

#include "core/import/guessing/conventions.h"
#include "core/import/guessing/dating.h"
#include "core/import/guessing/naming.h"
#include "core/import/guessing/recall.h"
#include "core/import/guessing/titles.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/numbers.h"
#include "core/import/omission_log.h"
#include "core/project/capacity.h"

#include <ranges>
#include <set>

namespace plumbline {
namespace {

constexpr int rowsAboveTable = 200;
/// Text is ragged if at least one line in so many is short. Fewer short lines are taken for damage.
constexpr std::size_t linesPerShortLine = 4;

/// One way round of reading a sheet, as far as its first header.
struct Attempt {
    Attempt(const Worksheet& tried, const MappingRequest& request, const ImportMemory& memory)
        : sheet(tried) {
        const MappingChoices& choices = request.choices;
        layout.emplace(sheet, DateFormat(choices.dateFormat.value_or(""), sheet.datesSince1904));
        if (const int row = choices.headerRow.value_or(0) - 1; row >= 0 && row < sheet.rowCount()) {
            header = {{row, RowUse::Names, layout->titleOf(row)}};
        } else if (!choices.headerRow) {
            header = layout->firstHeader();
        }
        const Recalled recalled = recall(sheet, *layout, header, request.source, memory);
        remembered = recalled.mapping;
        if (remembered && !choices.headerRow && !sheet.isToa5()) {
            header = recalled.rows;
        }
        if (remembered) {
            layout.emplace(
                sheet, DateFormat(choices.dateFormat.value_or(remembered->dateFormat), sheet.datesSince1904),
                remembered->datesOnce);
        }
    }

    /// Points that are named like dates, or like the rows of a header, show that it is the wrong way round.
    bool isPlausible() const {
        const std::vector<ColumnHead> heads = readHeader(sheet, header);
        return !header.empty() &&
               std::ranges::none_of(std::views::iota(1, static_cast<int>(heads.size())), [&](int column) {
                   const ColumnHead& head = heads[column];
                   return parseDate(head.lowest) || (sheet.isTransposed() && (isAttribute(head.meaning) ||
                                                                              startsHeadings(head, column)));
               });
    }

    /// "Date" with words after it heads a table as written, though that may be empty and its notes dated.
    bool startsHeadings(const ColumnHead& head, int column) const {
        return isAnyOf(head.meaning, {Meaning::Date, Meaning::Time}) &&
               lookOf(sheet.at(header.back().row + 1, column), layout->format()) == CellLook::Label;
    }

    const Worksheet& sheet;
    std::optional<Layout> layout;
    std::vector<RowMapping> header;
    const Mapping* remembered = nullptr;
};

class Proposer {
public:
    Proposer(const MappingRequest& request, const Project& project, Proposal& proposal)
        : m_request(request),
          m_choices(request.choices),
          m_project(project),
          m_proposal(proposal),
          m_mapping(proposal.mapping) {}

    void run(const Worksheet& written, const Progress& progress) {
        const Attempt attempt = orient(written);
        const Worksheet& sheet = attempt.sheet;
        m_before = m_proposal.remembered = attempt.remembered;
        m_mapping.source = m_request.source;
        m_mapping.across = sheet.isTransposed();
        m_mapping.told = (m_before && m_before->told) || m_choices.headerRow || !m_choices.rows.empty() ||
                         !m_choices.columns.empty();
        mapRows(attempt);
        mapColumns(attempt);
        if (!m_mapping.rows.empty() && m_mapping.rows.back().table == 0 &&
            m_mapping.columnsOf(ColumnUse::Name).empty() &&
            std::ranges::none_of(m_mapping.columns, looksLikeCode, &ColumnMapping::name)) {
            m_mapping.subject = subjectAbove(sheet, m_mapping.rows.back().row);
        }
        std::set<std::string> missing(m_choices.missing.begin(), m_choices.missing.end());
        if (m_before) {
            missing.insert(m_before->missing.begin(), m_before->missing.end());
        }
        if (sheet.isToa5()) { // The ends of the range of its two-byte numbers.
            missing.insert({"7999", "-7999"});
        }
        m_mapping.missing.assign(missing.begin(), missing.end());
        if (!m_proposal.question) {
            m_mapping.dialect = settleDialect(sheet, m_mapping, habits(), m_proposal.findings, progress);
        }
    }

private:
    void ask(Question::Topic topic, const Message& cause) {
        m_proposal.question = m_proposal.question.value_or(Question(topic, cause));
    }

    Attempt orient(const Worksheet& sheet) {
        const auto across = [&] {
            return Attempt(m_proposal.transposed.emplace(sheet.transposed()), m_request, m_project.imports);
        };
        if (m_choices.across.value_or(false)) {
            return across();
        }
        Attempt down(sheet, m_request, m_project.imports);
        const bool plausible = down.isPlausible();
        if (m_choices.across || down.remembered || sheet.rowCount() > capacity::columns ||
            (plausible && (!m_choices.columns.empty() || !down.layout->hasRowOfDates()))) {
            return down;
        }
        Attempt turned = across();
        if (turned.remembered || (turned.isPlausible() && !plausible)) {
            return turned;
        }
        if (turned.isPlausible() || (!plausible && !down.header.empty())) {
            ask(Question::Topic::Layout,
                Message::tr("The dates could run down a column or along a row: see the headings from %1 on.")
                    .arg(cellName(down.header.front().row, 0)));
        }
        return down;
    }

    /// Where no dates show where the readings start: the row above the first that starts with a digit.
    static std::vector<RowMapping> headerOverDigits(const Attempt& attempt) {
        const Worksheet& sheet = attempt.sheet;
        for (int row = 0; row < std::min(sheet.rowCount(), rowsAboveTable); ++row) {
            const std::vector<int> filled = sheet.filledColumns(row);
            if (filled.size() > 1 && looseNumber(sheet.at(row, filled.back()).shown())) {
                if (row == 0 || sheet.width(row - 1) < sheet.width(row) || attempt.layout->isDated(row)) {
                    break;
                }
                return {{row - 1, RowUse::Names, attempt.layout->titleOf(row - 1)}};
            }
        }
        return {};
    }

    void mapRows(const Attempt& attempt) {
        const Layout& layout = *attempt.layout;
        m_mapping.notes = m_before ? m_before->notes : NoteUses();
        const Headers found = layout.allHeaders(
            attempt.header.empty() ? headerOverDigits(attempt) : attempt.header, m_mapping.notes);
        std::map<int, std::optional<RowUse>> uses = m_choices.rows;
        for (const RowMapping& row : found.rows) {
            uses.emplace(row.row, row.use);
        }
        int table = 0;
        std::optional<int> last;
        for (const auto& [row, use] : uses) {
            if (!use || row < 0 || row >= attempt.sheet.rowCount()) {
                continue;
            }
            if (use != RowUse::Ignored) {
                const auto between = std::views::iota(last.value_or(row - 1) + 1, row);
                table += std::ranges::any_of(between,
                                             [&](int other) { return !uses[other] && layout.isDated(other); })
                             ? 1
                             : 0;
                last = row;
            }
            m_mapping.rows.push_back({row, *use, layout.titleOf(row), table});
        }
        m_mapping.datesOnce = layout.writesDatesOnce();
        keepNotes(attempt.sheet);
        askAbout(
            attempt.sheet, found.doubtful,
            Message::tr("The row of %1 could be a remark, a title, or new names or units of the columns."));
        askAbout(attempt.sheet, found.untitled,
                 Message::tr("The headings in %1 have no title, unlike those above. They could start a new "
                             "page, or another instrument's table."));
    }

    /// Titles and the answers about doubtful rows hold for the next file too.
    void keepNotes(const Worksheet& sheet) {
        for (const RowMapping& row : m_mapping.rows) {
            const std::string text = sheet.textOfRow(row.row);
            if (row.use == RowUse::Ignored || (row.use == RowUse::Title && !namesPeriod(text))) {
                m_mapping.notes[text] = row.use;
            }
        }
    }

    void askAbout(const Worksheet& sheet, const std::vector<int>& rows, const Message& cause) {
        for (const int row : rows) {
            const auto known = m_mapping.notes.find(sheet.textOfRow(row));
            if (!m_choices.rows.contains(row) &&
                (known == m_mapping.notes.end() || known->second != RowUse::Ignored)) {
                ask(Question::Topic::Rows, cause.arg(sheet.nameOfCell(row, 0)));
            }
        }
    }

    static std::vector<int> readingRows(const Attempt& attempt, const std::vector<RowMapping>& header,
                                        int end) {
        const std::vector<int> all = sampleRows(header.empty() ? 0 : header.back().row + 1, end);
        std::vector<int> dated;
        std::ranges::copy_if(all, std::back_inserter(dated),
                             [&](int row) { return attempt.layout->isDated(row); });
        return dated.empty() ? all : dated;
    }

    void mapColumns(const Attempt& attempt) {
        const Worksheet& sheet = attempt.sheet;
        const auto headers = headersOf(m_mapping.rows);
        const std::vector<RowMapping> header = headers.empty() ? std::vector<RowMapping>() : headers.front();
        const std::vector<ColumnHead> heads = readHeader(sheet, header);
        const auto known =
            m_before ? counterparts(*m_before, heads) : std::vector<const ColumnMapping*>(heads.size());
        Census census(sheet, readingRows(attempt, header, sheet.rowCount()), heads, attempt.layout->format());
        decideFromChoices(census, known);
        const std::string format = guessDating(census, isClosed(ColumnUse::Date));
        m_mapping.dateFormat = m_choices.dateFormat.value_or(
            m_before && !m_before->dateFormat.empty() ? m_before->dateFormat : format);
        guessNaming(census, isClosed(ColumnUse::Name));
        nameColumns(census, known);
        int width = 0;
        for (const RowMapping& row : header) {
            width = row.use == RowUse::Title ? width : sheet.width(row.row);
        }
        const auto shortLines =
            std::ranges::count_if(census.rows, [&](int row) { return sheet.width(row) < width; });
        m_mapping.ragged = (m_before && m_before->ragged) ||
                           (shortLines > 2 && linesPerShortLine * shortLines >= census.rows.size());
        if (m_before) {
            checkFit(census, known, header.empty() ? 0 : header.back().row);
        }
        if (census.question) {
            ask(census.question->topic(), census.question->message());
        }
        requireTable(census, header.empty());
    }

    bool isClosed(ColumnUse use) const {
        return std::ranges::any_of(m_choices.columns, [&](const ColumnChoice& choice) {
            return choice.alone && choice.use == use &&
                   std::ranges::contains(m_proposal.matched, choice.column);
        });
    }

    static std::vector<int> columnsCalled(const Census& census, const std::string& name) {
        std::vector<int> found;
        const std::string key = nameKey(name);
        for (const auto field :
             {&ColumnHead::lowest, &ColumnHead::heading, &ColumnHead::name, &ColumnHead::path}) {
            for (int column = 0; column < std::ssize(census.columns); ++column) {
                found.insert(found.end(), nameKey(census.columns[column].head.*field) == key ? 1 : 0, column);
            }
        }
        for (int column = 0; column < std::ssize(census.columns) && found.empty(); ++column) {
            if (name == columnName(column) || name == '(' + columnName(column) + ')') {
                found = {column};
            }
        }
        return found;
    }

    void decideFromChoices(Census& census, const std::vector<const ColumnMapping*>& known) {
        for (const ColumnChoice& choice : m_choices.columns) {
            for (const int column : columnsCalled(census, choice.column)) {
                census.columns[column].use = choice.use;
                m_proposal.matched.push_back(choice.column);
            }
        }
        const bool valuesChosen = isClosed(ColumnUse::Values);
        for (std::size_t i = 0; i < known.size(); ++i) {
            ColumnCensus& column = census.columns[i];
            const bool overruled =
                known[i] &&
                (isClosed(known[i]->use) || (known[i]->use == ColumnUse::Year && isClosed(ColumnUse::Date)));
            if (!column.use && known[i] && !overruled) {
                column.use = known[i]->use;
            }
            if (!column.use && valuesChosen && !column.numbers.empty() &&
                column.head.meaning == Meaning::None) {
                m_unwanted.push_back(i);
            }
        }
    }

    void nameColumns(Census& census, const std::vector<const ColumnMapping*>& known) {
        for (const std::size_t i : m_unwanted) {
            auto& use = census.columns[i].use;
            use = use == ColumnUse::Values ? ColumnUse::Ignored : use;
        }
        const bool isLong = !census.columnsOf(ColumnUse::Name).empty();
        const bool wasLong = m_before && !m_before->columnsOf(ColumnUse::Name).empty();
        int filled = 0;
        int plain = 0;
        for (const int column : census.columnsOf(ColumnUse::Values)) {
            filled += census.columns[column].numbers.empty() && !known[column] ? 0 : 1;
            plain += census.columns[column].head.meaning == Meaning::Value ? 1 : 0;
        }
        for (int index = 0; index < std::ssize(known); ++index) {
            const ColumnCensus& column = census.columns[index];
            const Meaning meaning = column.head.meaning;
            ColumnMapping mapped{*column.use, column.head.path, column.head.name};
            if (known[index] && known[index]->use == mapped.use && isLong == wasLong) {
                mapped.name = known[index]->name;
                mapped.namedBySource = known[index]->namedBySource;
            } else if (isLong && mapped.use == ColumnUse::Values &&
                       (meaning == Meaning::Value
                            ? plain == 1
                            : filled == 1 && !column.numbers.empty() && meaning != Meaning::Axis)) {
                mapped.name.clear(); // The point's name is enough.
            }
            if (mapped.use == ColumnUse::Station && !census.rows.empty()) {
                mapped.name = census.textsOf(index).back();
            }
            m_mapping.columns.push_back(std::move(mapped));
        }
    }

    /// Says what has changed since the mapping was made, where that could put readings under a wrong name or
    /// date.
    void checkFit(const Census& census, const std::vector<const ColumnMapping*>& known, int headerRow) {
        const bool bySource = m_before->namesBySource();
        std::vector<const ColumnMapping*> lost;
        for (const ColumnMapping& column : m_before->columns) {
            if (std::ranges::contains(known, &column) || column.heading.empty()) {
                continue;
            }
            const bool names = column.use == ColumnUse::Name;
            lost.insert(lost.end(), holdsReadings(column.use) ? 1 : 0, &column);
            if (m_choices.columns.empty() &&
                (names ? m_mapping.columnsOf(column.use).empty() : isDating(column.use) && m_before->told)) {
                ask(names ? Question::Topic::Names : Question::Topic::Dates,
                    Message::tr(
                        "Earlier files of this kind had the column \"%1\" (%2), and this one has not.")
                        .arg(column.heading)
                        .arg(labelOf(column.use)));
            }
        }
        for (int index = 0; index < std::ssize(known); ++index) {
            const ColumnMapping& column = m_mapping.columns[index];
            if (known[index] && column.use == ColumnUse::Station && column.name != known[index]->name &&
                !bySource && m_choices.columns.empty()) {
                ask(Question::Topic::Names,
                    Message::tr(R"(Earlier files of this kind were about "%1", but %2 says "%3".)")
                        .arg(known[index]->name)
                        .arg(census.sheet.nameOfCell(census.rows.back(), index))
                        .arg(column.name));
            } else if (!known[index] && holdsReadings(column.use) && !lost.empty()) {
                m_proposal.replaced.emplace(
                    index,
                    Question(Question::Topic::Role,
                             columnReplaced(*lost[std::min(m_proposal.replaced.size(), lost.size() - 1)],
                                            column, census.sheet.nameOfCell(headerRow, index))));
            }
        }
    }

    void requireTable(Census& census, bool lacksHeader) {
        const bool lacksDates =
            m_mapping.columnsOf(ColumnUse::Date).empty() && m_mapping.columnsOf(ColumnUse::Year).empty();
        if (!lacksDates && !lacksHeader) {
            return;
        }
        m_proposal.lacksTable = !m_before;
        const auto headed = std::ranges::find_if(census.columns, [](const ColumnCensus& column) {
            return column.dates > 0 || mentionsTime(column.head.lowest);
        });
        const int column =
            headed == census.columns.end() ? 0 : static_cast<int>(headed - census.columns.begin());
        if (const int last = census.sheet.rowCount() - 1;
            last > 0 && isOfCalendar(meaningOf(census.sheet.at(last, 0).text))) {
            ask(Question::Topic::HeaderRow, Message::tr("No row of readings stands under \"%1\" in %2.")
                                                .arg(census.sheet.at(last, 0).shown())
                                                .arg(census.sheet.nameOfCell(last, 0)));
        } else if (lacksHeader && !lacksDates) {
            census.ask(
                Question::Topic::HeaderRow,
                Message::tr(
                    "No row above \"%1\" in %2 names the columns. Add a row of headings if it has none."),
                column);
        } else if (census.sheet.rowCount() == 1 && census.columns.front().numbers.empty()) {
            census.ask(Question::Topic::HeaderRow,
                       Message::tr("No row of readings stands under \"%1\" in %2."), 0);
        } else if (!census.columns.empty()) {
            census.ask(
                census.columns.size() == 1 && census.sheet.dialect.separator ? Question::Topic::Separator
                                                                             : Question::Topic::Dates,
                Message::tr("No column dates the readings: \"%1\" in %2 was not taken for a reading's date."),
                column);
        }
        ask(census.question ? census.question->topic() : Question::Topic::HeaderRow,
            census.question ? census.question->message()
                            : Message::tr("It has no row of readings under a row of headings."));
    }

    Habits habits() const {
        Habits habits{m_request.given, m_before ? m_before->dialect : Dialect()};
        // A file of another kind may come from another computer, unless it is about the same series.
        const auto isKnown = [&](const ColumnMapping& column) {
            return column.use != ColumnUse::Values || m_project.record.findInstrument(column.name) ||
                   m_project.imports.roles.contains(nameKey(column.name));
        };
        if (m_project.imports.mappings.empty() ||
            (!m_before && std::ranges::all_of(m_mapping.columns, isKnown))) {
            habits.elsewhere = m_project.imports.dialect;
        }
        habits.elsewhere.learn(m_request.shownBeside);
        return habits;
    }

    const MappingRequest& m_request;
    const MappingChoices& m_choices;
    const Project& m_project;
    Proposal& m_proposal;
    Mapping& m_mapping;
    const Mapping* m_before = nullptr;
    std::vector<std::size_t>
        m_unwanted; ///< Columns of numbers beside those that were chosen as the readings.
};

} // namespace

Message columnReplaced(const ColumnMapping& former, const ColumnMapping& present, const std::string& cell) {
    return Message::tr("Earlier files of this kind had the column \"%1\". This one has not, and has \"%2\" "
                       "in %3, which is new.")
        .arg(former.heading)
        .arg(present.heading)
        .arg(cell);
}

Proposal proposeMapping(const Worksheet& sheet, const MappingRequest& request, const Project& project,
                        const Progress& progress) {
    Proposal proposal;
    try {
        Proposer(request, project, proposal).run(sheet, progress);
    } catch (const Question& question) {
        proposal.question = question;
    }
    return proposal;
}

} // namespace plumbline
