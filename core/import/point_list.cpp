#include "core/import/point_list.h"

#include "core/base/files.h"
#include "core/import/found_series.h"
#include "core/import/notation/numbers.h"
#include "core/import/question.h"
#include "core/import/sheets/workbook.h"
#include "core/project/capacity.h"
#include "core/project/edits.h"

#include <map>

namespace plumbline {
namespace {

class PointListReader {
public:
    explicit PointListReader(const Worksheet& sheet) : m_sheet(sheet) {
        for (; m_firstRow < std::min(sheet.rowCount(), 50) && !isPointList(); ++m_firstRow) {
            m_columns.clear();
            for (const int column : sheet.filledColumns(m_firstRow)) {
                m_columns.emplace(meaningOf(sheet.at(m_firstRow, column).text), column);
            }
        }
    }

    bool isPointList() const {
        return m_columns.contains(Meaning::PointName) &&
               m_columns.lower_bound(Meaning::Unit) != m_columns.end();
    }

    std::vector<Point> read() const {
        std::vector<Point> points;
        for (int row = m_firstRow; row < m_sheet.rowCount(); ++row) {
            if (std::string name = textAt(row, Meaning::PointName); !name.empty()) {
                describe(row, points.emplace_back(Point{{std::move(name)}}));
            }
            if (points.size() > 10 * capacity::points) {
                throw tooManyPoints();
            }
        }
        return points;
    }

private:
    SheetCell cellAt(int row, Meaning meaning) const {
        const auto column = m_columns.find(meaning);
        return column == m_columns.end() ? SheetCell{} : m_sheet.covering(row, column->second);
    }
    std::string textAt(int row, Meaning meaning) const { return cellAt(row, meaning).shown(); }

    void describe(int row, Point& point) const {
        const auto has = [&](Meaning meaning) {
            return !cellAt(row, meaning).empty() && !isGapText(textAt(row, meaning));
        };
        if (has(Meaning::Section)) {
            point.position.section = textAt(row, Meaning::Section);
        }
        if (const auto stations = parseStations(textAt(row, Meaning::Chainage))) {
            point.position.chainage = stations->chainage;
            point.position.offset = stations->offset;
        } else if (has(Meaning::Chainage)) {
            point.position.chainage = metresAt(row, Meaning::Chainage);
        }
        if (has(Meaning::Elevation)) {
            point.position.elevation = metresAt(row, Meaning::Elevation);
        }
        if (has(Meaning::Quantity)) {
            point.kind.quantity = choiceAt(row, Meaning::Quantity, &PointKind::quantity);
        }
        if (has(Meaning::Direction)) {
            point.kind.direction = choiceAt(row, Meaning::Direction, &PointKind::direction);
        }
        if (has(Meaning::Unit)) {
            point.unit = usualSpelling(textAt(row, Meaning::Unit));
        }
    }

    double metresAt(int row, Meaning meaning) const {
        const std::string text = textAt(row, meaning);
        // Positions are never in thousands with no decimals, so a lone mark of either kind sets off decimals.
        const bool commaLast = text.contains(',') && text.find('.', text.rfind(',')) == std::string::npos;
        const auto metres = parseNumber(text, commaLast ? DecimalMark::Comma : DecimalMark::Point);
        const bool ambiguous = commaLast && m_sheet.dialect.separator == Separator::Comma &&
                               parseNumber(text, DecimalMark::Point);
        if (!metres || ambiguous) {
            throw Error(Message::tr("\"%1\" in %2 is not a plain number of metres. Write it like 1885.5.")
                            .arg(text)
                            .arg(cellName(row, m_columns.at(meaning))));
        }
        return *metres;
    }

    template <class Enum>
    Enum choiceAt(int row, Meaning meaning, Enum PointKind::* field) const {
        const std::string text = textAt(row, meaning);
        for (const auto& entry : enumNames<Enum>()) {
            if (nameKey(text) == nameKey(entry.name) || nameKey(text) == nameKey(entry.label.english())) {
                return entry.value;
            }
        }
        const Enum mentioned = kindMentioned(text).*field;
        if (mentioned == Enum::Unstated) {
            throw Error(Message::tr("%1: %2")
                            .arg(cellName(row, m_columns.at(meaning)))
                            .arg(unknownChoice(text, allNames<Enum>()).message()));
        }
        return mentioned;
    }

    const Worksheet& m_sheet;
    std::map<Meaning, int> m_columns;
    int m_firstRow = 0;
};

} // namespace

std::vector<Point> readPointList(const std::filesystem::path& file, const Dialect& given,
                                 const Progress& progress) {
    openFile(file); // Its errors name the file themselves.
    return naming(pathText(file.filename()), [&] {
        for (const Worksheet& sheet : readSheets(file, given, progress)) {
            if (const PointListReader reader(sheet); reader.isPointList()) {
                return reader.read();
            }
        }
        throw Error(Message::tr(
            "It is not a list of points. Head its columns point, section, chainage and elevation."));
    });
}

std::optional<Message> applyPointList(const std::vector<Point>& list, Project& project) {
    std::vector<Point> described;
    std::vector<std::string> unknown;
    for (Point listed : list) {
        if (const Point* point = project.record.findPoint(listed.name)) {
            fillBlanks(listed, *point);
            Point& changed = described.emplace_back(*point);
            changed.unit = listed.unit;
            changed.kind = listed.kind;
            changed.position = listed.position;
        } else {
            unknown.push_back(listed.name);
        }
    }
    describePoints(project, described);
    if (unknown.empty()) {
        return std::nullopt;
    }
    return Message::tr("These points are in the list but have no readings: %1.").arg(Message::list(unknown));
}

} // namespace plumbline
