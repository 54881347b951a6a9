#include "core/import/sources.h"

#include "core/base/files.h"
#include "core/base/plain_text.h"
#include "core/import/notation/dates.h"
#include "core/import/reading/sheet_import.h"
#include "core/import/sheets/workbook.h"
#include "core/import/systems.h"
#include "core/project/capacity.h"

#include <set>

namespace plumbline {
namespace {

constexpr int previewRows = 100;
constexpr int previewColumns = 200;
/// A row that starts with so many digits was meant to be dated.
constexpr int digitsOfDate = 6;

std::vector<std::vector<std::string>> previewOf(const Worksheet& sheet) {
    std::vector<std::vector<std::string>> preview(std::min(sheet.rowCount(), previewRows));
    for (int row = 0; row < std::ssize(preview); ++row) {
        for (int column = 0; column < std::min(sheet.columnCount(), previewColumns); ++column) {
            preview[row].push_back(shortened(sheet.at(row, column).shown()));
        }
    }
    return preview;
}

bool isAmong(const std::string& name, const std::vector<std::string>& names) {
    return std::ranges::contains(names, nameKey(name), nameKey);
}

std::size_t readingsIn(const SheetImport& imported) {
    std::size_t readings = 0;
    for (const FoundSeries& series : imported.series) {
        readings += series.point.readings.size();
    }
    return readings;
}

/// The question to ask if most of a sheet's rows were left out for a fault that another mapping could mend.
std::optional<Question> questionAboutRows(const SheetImport& imported) {
    using enum OmissionReason;
    static const std::map<OmissionReason, Question::Topic> topics{
        {NoDate, Question::Topic::Dates},           {BadTime, Question::Topic::Times},
        {Future, Question::Topic::Dates},           {NoPointName, Question::Topic::Names},
        {TooManyCells, Question::Topic::Separator}, {Incomplete, Question::Topic::Separator}};
    const std::size_t readings = readingsIn(imported);
    const std::size_t rowsRead = readings / std::max<std::size_t>(1, imported.series.size());
    std::vector<const Omission*> faults;
    for (const Omission& omission : imported.findings.omissions.items) {
        const std::string start = omission.content.substr(0, omission.content.find(" | "));
        if (topics.contains(omission.reason) &&
            (readings == 0 ||
             (omission.reason == NoDate && std::ranges::count_if(start, isDigit) >= digitsOfDate))) {
            faults.push_back(&omission);
        }
    }
    if (faults.size() <= rowsRead) {
        return std::nullopt;
    }
    const Omission& first = *faults.front();
    return Question(topics.at(first.reason),
                    Message::tr("Most of its rows could not be read; see \"%1\" in %2. %3.")
                        .arg(first.content)
                        .arg(first.place)
                        .arg(labelOf(first.reason)));
}

/// A table with one point is not known again once that point has a new heading. It is asked about if it has
/// the same name and the same other columns, and its readings take up where the former's stop.
std::optional<Question> questionOfRenaming(const FoundSeries& series, const Mapping& mapping,
                                           const Project& project) {
    const int column = series.origins.front().column;
    for (const auto& [digest, before] : project.imports.mappings) {
        if (before.source != mapping.source || before.columns.size() != mapping.columns.size() ||
            isLoad(series.meaning)) {
            continue;
        }
        std::vector<ColumnMapping> renamed = before.columns;
        renamed[column] = mapping.columns[column];
        const Point* former = project.record.findPoint(before.columns[column].name);
        if (renamed == mapping.columns && former && !former->readings.empty() &&
            !series.point.readings.empty() &&
            former->readings.times->back() < series.point.readings.times->front()) {
            return Question(Question::Topic::Role,
                            Message::tr("%1: %2")
                                .arg(series.source())
                                .arg(columnReplaced(
                                    before.columns[column], mapping.columns[column],
                                    series.origins.front().place->cell(mapping.rows.back().row, column))));
        }
    }
    return std::nullopt;
}

class SourceReader {
public:
    SourceReader(const ReadOptions& options, const Project& project) : m_project(project) {
        m_found.options = options;
    }

    void read(const Source& source, const Progress& progress) {
        const std::string name = pathText(source.path.filename());
        if (!source.text) {
            openFile(source.path); // Its errors name the file themselves.
        }
        progress.beginStage(Message::tr("Reading %1").arg(name));
        std::vector<Worksheet> sheets;
        try {
            sheets = naming(name, [&] { return sheetsOf(source, progress.part(0.4)); });
        } catch (const Question& question) {
            m_found.question = m_found.question.value_or(question);
            return;
        }
        const std::vector<std::string> chosen = chosenSheets(sheets);
        m_shownInFile = {};
        m_whyNoTable.reset();
        const std::size_t before = m_readings;
        for (Worksheet& held : sheets) {
            const Worksheet sheet = std::move(held); // Freed as soon as it is read.
            const SheetPlace place{sheet.name().empty() ? name : name + " [" + sheet.name() + ']',
                                   sheet.name(), m_found.sheets.size(), false, m_project.imports.listed};
            m_found.sheets.push_back(
                {.source = place.source, .name = sheet.name(), .preview = previewOf(sheet)});
            if (chosen.empty() && sheet.hidden) {
                OmissionLog(m_found.findings).add(place, {}, {}, OmissionReason::HiddenSheet);
            } else if (sheet.name().empty() || chosen.empty() || isAmong(sheet.name(), chosen)) {
                const std::string table = sheet.name().empty() ? pathText(source.path.stem()) : sheet.name();
                naming(place.source, [&] {
                    readSheet(sheet, place, table, progress.part(0.6 / static_cast<double>(sheets.size())));
                });
            } else if (options().sheets.empty()) {
                m_found.findings.note(
                    Message::tr("%1 is not among the sheets chosen before, and was not read.")
                        .arg(place.source));
            }
        }
        if (m_readings > before) {
            m_found.title = m_found.title.empty() ? pathText(source.path.stem()) : m_found.title;
        } else if (m_whyNoTable) {
            ask(m_whyNoTable->first, m_whyNoTable->second);
        } else if (!m_found.question) {
            throw Error(Message::tr("%1 has no sheet to read.").arg(name));
        }
    }

    FoundData finish() {
        requireChosenColumns();
        try {
            m_found.series = m_found.question
                                 ? m_found.series
                                 : joinSeries(std::move(m_parts), m_project, options().namesakes);
        } catch (const Question& question) {
            m_found.question = question;
        }
        for (const FoundSeries& series : m_found.series) {
            for (const Origin& origin : series.origins) {
                m_found.sheets[origin.place->index].mapping.columns[origin.column].namedBySource |=
                    series.namedBySource;
            }
        }
        return std::move(m_found);
    }

private:
    const ReadOptions& options() const { return m_found.options; }

    void ask(std::size_t sheet, const Question& question) {
        if (!m_found.question) {
            m_found.question =
                Question(question.topic(),
                         Message::tr("%1: %2").arg(m_found.sheets[sheet].source).arg(question.message()));
            m_found.sheetInQuestion = sheet;
        }
    }

    std::vector<Worksheet> sheetsOf(const Source& source, const Progress& progress) const {
        Dialect dialect = options().dialect;
        if (source.text) {
            dialect.encoding.reset();
            return readSheetsFrom(*source.text, dialect, progress);
        }
        dialect.encoding = dialect.encoding ? dialect.encoding : m_project.imports.dialect.encoding;
        return readSheets(source.path, dialect, progress);
    }

    /// Empty for all of them.
    std::vector<std::string> chosenSheets(const std::vector<Worksheet>& sheets) const {
        std::vector<std::string> names;
        for (const Worksheet& sheet : sheets) {
            if (!sheet.name().empty()) {
                names.push_back(sheet.name());
            }
        }
        for (const std::string& wanted : options().sheets) {
            if (!names.empty() && !isAmong(wanted, names)) {
                throw Error(Message::tr("The workbook has no sheet \"%1\". Choose one of: %2.")
                                .arg(wanted)
                                .arg(Message::list(names)));
            }
        }
        const std::vector<std::string>& before = m_project.imports.sheets;
        const bool sameWorkbook =
            std::ranges::any_of(names, [&](const std::string& name) { return isAmong(name, before); });
        return options().sheets.empty() && sameWorkbook ? before : options().sheets;
    }

    void readSheet(const Worksheet& sheet, SheetPlace place, const std::string& table,
                   const Progress& progress) {
        SheetSummary& summary = m_found.sheets.back();
        const auto own = options().ownChoices.find(place.source);
        const MappingChoices& choices = own == options().ownChoices.end() ? options().choices : own->second;
        Proposal proposal =
            proposeMapping(sheet, {table, choices, options().dialect, m_shownInFile}, m_project, progress);
        summary.mapping = proposal.mapping;
        m_matched.insert(proposal.matched.begin(), proposal.matched.end());
        if (proposal.question) {
            passOver(sheet, place, *proposal.question, proposal.lacksTable);
            return;
        }
        place.across = summary.mapping.across;
        SheetImport imported =
            importSheet(place.across ? *proposal.transposed : sheet, summary.mapping, place, progress);
        if (const auto question = questionAboutRows(imported)) {
            const bool onlyText = !proposal.remembered && readingsIn(imported) == 0 &&
                                  question->topic() == Question::Topic::Dates;
            passOver(sheet, place, *question, onlyText);
            return;
        }
        m_whyNoTable = m_whyNoTable.value_or(std::pair(
            place.index, Question(Question::Topic::HeaderRow,
                                  Message::tr("No number stands in a dated row under the headings in %1.")
                                      .arg(place.cell(summary.mapping.rows.front().row, 0)))));
        summary.read = true;
        m_readings += readingsIn(imported);
        m_shownInFile.learn(summary.mapping.dialect);
        m_found.findings.append(proposal.findings);
        m_found.findings.append(imported.findings);
        for (FoundSeries& series : imported.series) {
            if (!proposal.remembered && !series.query) {
                series.query = questionOfRenaming(series, summary.mapping, m_project);
            }
            take(std::move(series), proposal, sheet.name());
        }
        if (m_readings > 2 * capacity::readings) {
            throw tableTooLarge();
        }
    }

    /// A sheet of notes is only listed, unless no other has readings. One that had a table before must have
    /// one.
    void passOver(const Worksheet& sheet, const SheetPlace& place, const Question& question,
                  bool lacksTable) {
        const bool hadTable = !sheet.name().empty() && !namesPeriod(sheet.name()) &&
                              std::ranges::any_of(m_project.imports.mappings, [&](const auto& known) {
                                  return known.second.source == sheet.name();
                              });
        if (!lacksTable || (hadTable && sheet.cellCount() > 0)) {
            ask(place.index, question);
        } else if (sheet.cellCount() > 0 || !m_whyNoTable) {
            m_whyNoTable = std::pair(place.index, question);
        }
        if (sheet.cellCount() > 0) {
            OmissionLog(m_found.findings).add(place, {}, {}, OmissionReason::NoTable);
        }
    }

    void take(FoundSeries series, const Proposal& proposal, const std::string& sheet) {
        const int column = series.origins.front().column;
        if (const auto replaced = proposal.replaced.find(column); replaced != proposal.replaced.end()) {
            series.query =
                Question(replaced->second.topic(),
                         Message::tr("%1: %2").arg(series.source()).arg(replaced->second.message()));
        }
        series.isFamiliar =
            proposal.remembered &&
            std::ranges::contains(proposal.remembered->columns, proposal.mapping.columns[column].heading,
                                  &ColumnMapping::heading);
        series.formerTable = series.isFamiliar ? proposal.remembered->source : "";
        if (series.isFamiliar && !proposal.remembered->notes.contains(series.subject)) {
            series.formerSubject = proposal.remembered->subject;
        }
        describeBySheet(series.point, sheet);
        m_parts.push_back(std::move(series));
    }

    void requireChosenColumns() const {
        std::vector<std::string> headings;
        for (const SheetSummary& sheet : m_found.sheets) {
            std::ranges::transform(sheet.mapping.columns, std::back_inserter(headings),
                                   &ColumnMapping::heading);
        }
        std::erase(headings, "");
        for (const ColumnChoice& choice : options().choices.columns) {
            if (!m_matched.contains(choice.column) && !headings.empty()) {
                throw noSuchColumn(choice.column, headings);
            }
        }
    }

    const Project& m_project;
    FoundData m_found;
    std::vector<FoundSeries> m_parts;
    std::set<std::string> m_matched; ///< The chosen columns that some sheet has.
    std::size_t m_readings = 0;
    Dialect m_shownInFile;
    std::optional<std::pair<std::size_t, Question>>
        m_whyNoTable; ///< About a sheet, in case the file has no readings.
};

} // namespace

Error noSuchColumn(std::string_view name, const std::vector<std::string>& known) {
    return Error(Message::tr("There is no column \"%1\". Choose one of: %2.")
                     .arg(std::string(name))
                     .arg(Message::list(known)));
}

FoundData surveySources(const std::vector<Source>& sources, const ReadOptions& options,
                        const Project& project, const Progress& progress) {
    SourceReader reader(options, project);
    for (const Source& source : sources) {
        reader.read(source, progress.part(1.0 / static_cast<double>(sources.size())));
    }
    return reader.finish();
}

FoundData readSources(const std::vector<Source>& sources, const ReadOptions& options, const Project& project,
                      const Progress& progress) {
    FoundData found = surveySources(sources, options, project, progress);
    if (found.question) {
        throw Question(*found.question);
    }
    return found;
}

} // namespace plumbline
