#include "core/import/sources.h"

#include "core/base/files.h"
#include "core/import/census.h"
#include "core/import/joining.h"
#include "core/import/omission_log.h"
#include "core/import/question.h"
#include "core/import/sheet_import.h"
#include "core/import/sheets/workbook.h"
#include "core/project/capacity.h"

namespace plumbline {
namespace {

Table previewOf(const Worksheet& sheet) {
    Table preview;
    for (int column = 0; column < std::min(sheet.columnCount(), 40); ++column) {
        preview.headings.push_back(Message::verbatim(columnName(column)));
    }
    for (int row = 0; row < std::min(sheet.rowCount(), 60); ++row) {
        Table::Row& cells = preview.rows.emplace_back();
        for (int column = 0; column < std::ssize(preview.headings); ++column) {
            cells.emplace_back(shortened(sheet.at(row, column).shown()));
        }
    }
    return preview;
}

bool isAmong(const std::string& name, const std::vector<std::string>& names) {
    return std::ranges::count(names, nameKey(name), nameKey) > 0;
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
        std::vector<Worksheet> sheets = naming(name, [&] { return sheetsOf(source, progress.part(0.4)); });
        const std::vector<std::string> chosen = chosenSheets(sheets);
        m_fileDialect = m_project.imports.dialect;
        m_lacksHeader = false;
        const std::size_t before = m_parts.size();
        for (Worksheet& held : sheets) {
            const Worksheet sheet = std::move(held); // Freed as soon as it is read.
            const std::string label = sheet.name().empty() ? name : name + " [" + sheet.name() + ']';
            m_found.sheets.push_back({.source = label, .name = sheet.name(), .preview = previewOf(sheet)});
            if (chosen.empty() && sheet.hidden) {
                m_found.findings.omissions.add({.source = label, .reason = OmissionReason::HiddenSheet});
            } else if (sheet.name().empty() || chosen.empty() || isAmong(sheet.name(), chosen)) {
                const std::string table = sheet.name().empty() ? pathText(source.path.stem()) : sheet.name();
                naming(label, [&] {
                    readSheet(sheet, table, progress.part(0.6 / static_cast<double>(sheets.size())));
                });
            } else if (options().sheets.empty()) {
                m_found.findings.note(
                    Message::tr("%1 is not among the sheets chosen before, and was not read.").arg(label));
            }
        }
        if (std::any_of(m_parts.begin() + before, m_parts.end(),
                        [](const auto& part) { return !part.series.point.readings.empty(); })) {
            m_found.title = m_found.title.empty() ? pathText(source.path.stem()) : m_found.title;
        } else {
            naming(name, [&] { refuseEmpty(); });
        }
        ++m_file;
    }

    FoundData finish() {
        m_found.series = joinSeries(std::move(m_parts), m_project.record);
        return std::move(m_found);
    }

private:
    const ReadOptions& options() const { return m_found.options; }

    std::vector<Worksheet> sheetsOf(const Source& source, const Progress& progress) const {
        Dialect dialect = options().dialect;
        if (source.text) {
            dialect.encoding.reset();
            return readSheetsFrom(*source.text, dialect, progress);
        }
        try {
            return readSheets(source.path, dialect, progress);
        } catch (const Question&) {
            if (dialect.encoding || !m_project.imports.dialect.encoding) {
                throw;
            }
            dialect.encoding = m_project.imports.dialect.encoding; // The answer that was given last time.
            return readSheets(source.path, dialect, progress);
        }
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

    void readSheet(const Worksheet& sheet, const std::string& table, const Progress& progress) {
        SheetSummary& summary = m_found.sheets.back();
        SheetOptions sheetOptions{summary.source, options().dialect, m_fileDialect};
        if (options().headerRow) {
            sheetOptions.headerRow = std::clamp(*options().headerRow, 1, sheet.rowCount() + 1) - 1;
        }
        const bool across = datesRunAcross(sheet);
        SheetImport imported = across ? importSheet(sheet.transposed(), sheetOptions, progress)
                                      : importSheet(sheet, sheetOptions, progress);
        m_lacksHeader = m_lacksHeader || (imported.hasDates && imported.headerRows.empty());
        if (imported.headerRows.empty() && sheet.cellCount() > 0) {
            imported.findings.omissions.add({.source = summary.source, .reason = OmissionReason::NoTable});
        }
        summary.read = !imported.headerRows.empty();
        summary.dialect = imported.dialect;
        summary.headerRows = across ? std::vector<int>() : imported.headerRows;
        m_fileDialect.learn(imported.dialect);
        m_found.findings.append(imported.findings);
        for (FoundSeries& series : imported.series) {
            m_readings += series.point.readings.size();
            m_parts.push_back({std::move(series), m_file, table});
        }
        if (m_readings > 2 * capacity::readings) {
            throw tableTooLarge();
        }
    }

    [[noreturn]] void refuseEmpty() const {
        if (m_lacksHeader) {
            throw Question(
                Question::Topic::HeaderRow,
                Message::tr(
                    "No row above the dates names the columns. Add a row of headings if it has none."));
        }
        const auto& omissions = m_found.findings.omissions.items;
        const auto fault = std::ranges::find_if(omissions, [&](const Omission& omission) {
            return omission.source == m_found.sheets.back().source && !omission.place.empty() &&
                   omission.reason != OmissionReason::OutsideTable;
        });
        if (fault != omissions.end()) {
            throw Error(Message::tr("None of its rows could be read; see %1. %2.")
                            .arg(fault->place)
                            .arg(labelOf(fault->reason)));
        }
        throw Error(
            Message::tr("It holds no dated readings. A table needs a row of headings, a column of dates such "
                        "as 2021-03-01, and a column of numbers."));
    }

    const Project& m_project;
    FoundData m_found;
    std::vector<TableSeries> m_parts;
    std::size_t m_file = 0;
    std::size_t m_readings = 0;
    Dialect m_fileDialect;
    bool m_lacksHeader = false; ///< Whether a sheet of this file has dates but no header.
};

} // namespace

FoundData readSources(const std::vector<Source>& sources, const ReadOptions& options, const Project& project,
                      const Progress& progress) {
    SourceReader reader(options, project);
    for (const Source& source : sources) {
        reader.read(source, progress.part(1.0 / static_cast<double>(sources.size())));
    }
    return reader.finish();
}

} // namespace plumbline
