#include "core/import/sheets/number_formats.h"
#include "core/import/sheets/workbook.h"
#include "core/import/sheets/xml_package.h"
#include "core/project/capacity.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

constexpr int xlsxRows = 1'048'576;

/// The row and column of a reference such as C12.
std::pair<int, int> placeNamed(QStringView reference) {
    int column = 0;
    qsizetype letters = 0;
    for (; letters < std::min<qsizetype>(3, reference.size()) && reference[letters].isUpper(); ++letters) {
        column = (column * 26) + (reference[letters].unicode() - 'A' + 1);
    }
    const int row = reference.mid(letters).toInt();
    if (row < 1 || row > xlsxRows || column < 1 || column > capacity::columns) {
        throw damagedWorkbook();
    }
    return {row - 1, column - 1};
}

/// With the _xHHHH_ escapes of ECMA-376 part 1, 22.9.2.19 as the characters that they stand for.
std::string unescaped(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    text.truncate(capacity::cellBytes / 4);
    QRegularExpressionMatch match;
    for (qsizetype at = 0; text.contains(u"_x") && (at = text.indexOf(escape, at, &match)) >= 0; ++at) {
        text.replace(at, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text.remove(u'\r').toStdString();
}

/// The text of the current element's runs, without their phonetic guides.
std::string runsText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement) {
            --depth;
        } else if (xml.isStartElement() && xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
        }
    }
    return unescaped(std::move(text));
}

QString partOfType(const std::vector<XmlPackage::Relation>& relations, const QString& type) {
    const auto found = std::ranges::find(relations, type, &XmlPackage::Relation::type);
    return found == relations.end() ? QString() : found->part;
}

class XlsxReader {
public:
    XlsxReader(std::string_view bytes, const Progress& progress) : m_package(bytes, progress) {}

    std::vector<Worksheet> read() {
        const QString book = partOfType(m_package.relationsOf({}), "officeDocument");
        const auto relations = m_package.relationsOf(book);
        readStyles(partOfType(relations, "styles"));
        readSharedStrings(partOfType(relations, "sharedStrings"));

        std::vector<Worksheet> sheets;
        bool since1904 = false;
        m_package.read(book, [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (xml.name() == u"workbookPr" && attributes.hasAttribute("date1904")) {
                since1904 = attributes.value("date1904") == u"1" || attributes.value("date1904") == u"true";
            } else if (const QString part = xml.name() == u"sheet" ? worksheetOf(attributes, relations) : "";
                       !part.isEmpty()) {
                Worksheet& sheet = sheets.emplace_back(attributes.value("name").toString().toStdString());
                sheet.hidden = attributes.value("state").endsWith(u"hidden", Qt::CaseInsensitive);
                sheet.datesSince1904 = since1904;
                readCells(part, sheet);
                readComments(partOfType(m_package.relationsOf(part), "comments"), sheet);
                checkWorkbookSize(sheets);
            }
        });
        return sheets;
    }

private:
    /// Empty for a sheet that holds only a chart.
    static QString worksheetOf(const QXmlStreamAttributes& attributes,
                               const std::vector<XmlPackage::Relation>& relations) {
        for (const QXmlStreamAttribute& attribute : attributes) {
            const auto found = std::ranges::find(relations, attribute.value(), &XmlPackage::Relation::id);
            if (attribute.name() == u"id" && found != relations.end()) {
                return found->type == "worksheet" ? found->part : QString();
            }
        }
        throw damagedWorkbook();
    }

    void readIfPresent(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) const {
        if (m_package.contains(part)) {
            m_package.read(part, visit);
        }
    }

    void readStyles(const QString& part) {
        readIfPresent(part, [&](QXmlStreamReader& xml) {
            const auto formatId = [&] { return xml.attributes().value("numFmtId").toInt(); };
            if (xml.name() == u"numFmt") {
                m_formats.define(formatId(), xml.attributes().value("formatCode").toString().toStdString());
            } else if (xml.name() == u"cellXfs") {
                for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                    m_formats.addStyle(formatId());
                }
            }
        });
    }

    void readSharedStrings(const QString& part) {
        readIfPresent(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                m_strings.push_back(runsText(xml));
            }
            if (m_strings.size() > capacity::readings) {
                throw tableTooLarge();
            }
        });
    }

    void readComments(const QString& part, Worksheet& sheet) const {
        readIfPresent(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"comment") {
                const auto [row, column] = placeNamed(xml.attributes().value("ref"));
                const std::string text = runsText(xml);
                // Excel puts a notice for its older versions in front of a threaded comment.
                constexpr std::string_view noticeEnd = "Comment:\n";
                const std::size_t at =
                    text.starts_with("[Threaded comment]") ? text.find(noticeEnd) : std::string::npos;
                sheet.comments.push_back(
                    {row, column, at == std::string::npos ? text : text.substr(at + noticeEnd.size())});
            }
        });
    }

    void readCells(const QString& part, Worksheet& sheet) const {
        int row = -1;
        int column = -1;
        m_package.read(part, [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QStringView reference = attributes.value(QLatin1String("r"));
            if (xml.name() == u"c") {
                std::tie(row, column) =
                    reference.isEmpty() ? std::pair(row, column + 1) : placeNamed(reference);
                readCell(xml, attributes, sheet, row, column);
            } else if (xml.name() == u"row") {
                row = reference.isEmpty() ? row + 1 : std::clamp(reference.toInt(), 0, xlsxRows) - 1;
                column = -1;
            } else if (xml.name() == u"mergeCell") {
                const auto corners = attributes.value("ref").split(u':');
                const auto [top, left] = placeNamed(corners.front());
                const auto [bottom, right] = placeNamed(corners.back());
                sheet.merge({top, left, bottom, right});
            } else if (xml.name() == u"extLst" || xml.name() == u"AlternateContent") {
                xml.skipCurrentElement();
            }
        });
    }

    void readCell(QXmlStreamReader& xml, const QXmlStreamAttributes& attributes, Worksheet& sheet, int row,
                  int column) const {
        QString value;
        std::string text;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v") {
                value = xml.readElementText();
            } else if (xml.name() == u"is") {
                text = runsText(xml);
            } else if (xml.name() == u"f") {
                text = '=' + xml.readElementText().toStdString(); // Reported, if no result was saved.
            } else {
                xml.skipCurrentElement();
            }
        }
        const QStringView type = attributes.value(QLatin1String("t"));
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (isNumber && (type.isEmpty() || type == u"n")) {
            m_formats.addNumber(sheet, row, column, number, attributes.value(QLatin1String("s")).toUInt());
            return;
        }
        if (type == u"s" && !value.isEmpty()) {
            if (!isNumber || value.toUInt() >= m_strings.size()) {
                throw damagedWorkbook();
            }
            text = m_strings[value.toUInt()];
        } else if (type == u"b") {
            text = number != 0 ? "TRUE" : "FALSE";
        } else if (!value.isEmpty() || type == u"str") {
            text = unescaped(value);
        }
        if (!text.empty()) {
            sheet.addText(row, column, text);
        }
    }

    XmlPackage m_package;
    NumberFormats m_formats;
    std::deque<std::string> m_strings;
};

} // namespace

std::vector<Worksheet> readXlsx(std::string_view bytes, const Progress& progress) {
    return XlsxReader(bytes, progress).read();
}

} // namespace plumbline
