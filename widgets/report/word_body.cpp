#include "widgets/report/word_body.h"

#include "widgets/report/report_text.h"
#include "widgets/report/table_layout.h"
#include "widgets/state/text.h"

namespace plumbline {
namespace {

constexpr double twipsPerPixel = 1440.0 / layoutDpi;
constexpr double emuPerMillimetre = 36'000;
/// Stands for a number in a translated phrase, until a field takes its place.
const QChar numberMark(0xE000);

QString textRun(const QString& text) {
    const QString opening = R"(<w:t xml:space="preserve">)";
    return "<w:r>" + opening + escaped(text).replace('\n', "</w:t><w:br/>" + opening) + "</w:t></w:r>";
}

QString tabRun() {
    return "<w:r><w:tab/></w:r>";
}

QString fieldStart(const QString& instruction) {
    return QString(
               R"(<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText xml:space="preserve"> %1 </w:instrText></w:r>)"
               R"(<w:r><w:fldChar w:fldCharType="separate"/></w:r>)")
        .arg(instruction);
}

QString fieldEnd() {
    return R"(<w:r><w:fldChar w:fldCharType="end"/></w:r>)";
}

QString field(const QString& instruction, std::size_t shown) {
    return fieldStart(instruction) + textRun(QString::number(shown)) + fieldEnd();
}

/// The text, with the fields in the places of its first marks.
QString withFields(QString text, const QStringList& fields) {
    QString runs;
    for (const QString& one : fields) {
        const qsizetype mark = text.indexOf(numberMark);
        runs += textRun(text.left(mark)) + one;
        text.remove(0, mark + 1);
    }
    return runs + textRun(text);
}

QString styled(const QString& style, const QString& runs, const QString& properties = {}) {
    return R"(<w:p><w:pPr><w:pStyle w:val=")" + style + R"("/>)" + properties + "</w:pPr>" + runs + "</w:p>";
}

QString bookmarkOf(const Heading& heading) {
    return "_Toc_" + QString::fromStdString(heading.number).replace('.', '_');
}

QString drawing(const Picture& picture, std::size_t number, const QString& description) {
    const QString extent = QString(R"(cx="%1" cy="%2")")
                               .arg(qRound64(picture.millimetres.width() * emuPerMillimetre))
                               .arg(qRound64(picture.millimetres.height() * emuPerMillimetre));
    return QString(
               R"(<w:r><w:drawing><wp:inline distL="0" distR="0"><wp:extent %1/><wp:docPr id="%2" name="Figure %2" descr="%3"/>)"
               R"(<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>)"
               R"(<pic:nvPicPr><pic:cNvPr id="%2" name="Figure %2"/><pic:cNvPicPr/></pic:nvPicPr>)"
               R"(<pic:blipFill><a:blip r:embed="png%2"><a:extLst><a:ext uri="{96DAC541-7B7A-43D3-8B79-37D633B846F1}">)"
               R"(<svg:svgBlip r:embed="svg%2"/></a:ext></a:extLst></a:blip><a:stretch><a:fillRect/></a:stretch></pic:blipFill>)"
               R"(<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext %1/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>)"
               R"(</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>)")
        .arg(extent, QString::number(number), escaped(description));
}

/// `widths` are in pixels.
QString grid(const Table& table, const Vector& widths, const QString& textStyle) {
    QString xml =
        R"(<w:tbl><w:tblPr><w:tblStyle w:val="ReportTable"/><w:tblW w:w="5000" w:type="pct"/>)"
        R"(<w:tblLayout w:type="fixed"/><w:tblLook w:val="0020" w:firstRow="1"/></w:tblPr><w:tblGrid>)";
    QStringList sides;
    for (const double width : widths) {
        xml += QString(R"(<w:gridCol w:w="%1"/>)").arg(qRound(width * twipsPerPixel));
        sides << (table.isNumeric(sides.size()) ? R"(<w:jc w:val="right"/>)" : "");
    }
    xml += "</w:tblGrid>";
    const auto addRow = [&](const Table::Row& row, bool isHeader) {
        xml += QString("<w:tr><w:trPr><w:cantSplit/>%1</w:trPr>").arg(isHeader ? "<w:tblHeader/>" : "");
        for (qsizetype column = 0; column < sides.size(); ++column) {
            xml += "<w:tc>" +
                   styled(textStyle, textRun(shownCell(row, column)),
                          (isHeader ? "<w:keepNext/>" : "") + sides[column]) +
                   "</w:tc>";
        }
        xml += "</w:tr>";
    };
    addRow({table.headings.begin(), table.headings.end()}, true);
    for (const Table::Row& row : table.rows) {
        addRow(row, false);
    }
    return xml + "</w:tbl>";
}

class BodyWriter {
public:
    explicit BodyWriter(std::span<const Picture> pictures) : m_pictures(pictures) {}

    QString write(const PagedReport& paged) {
        m_topHeadings = paged.topHeadings;
        writeOpening(*paged.source);
        writeContents(paged);
        for (const Report::Block& block : paged.source->blocks) {
            std::visit(*this, block);
        }
        return std::move(m_xml);
    }

    void operator()(const Heading& heading) {
        const QString lettered =
            QString(R"(<w:numPr><w:ilvl w:val="%1"/><w:numId w:val="2"/></w:numPr>)").arg(heading.level - 1);
        const QString id = QString(R"(w:id="%1")").arg(++m_headings);
        // A word processor sets a little closer. Breaking where the PDF does keeps the contents true without
        // an update.
        const bool opensPage = heading.startsPage || m_topHeadings.contains(heading.number);
        m_xml +=
            styled(QString("Heading%1").arg(heading.level),
                   QString(R"(<w:bookmarkStart %1 w:name="%2"/>)").arg(id, bookmarkOf(heading)) +
                       textRun(translated(heading.text)) + "<w:bookmarkEnd " + id + "/>",
                   (opensPage ? "<w:pageBreakBefore/>" : "") + (heading.isAppendix ? lettered : QString()));
    }

    void operator()(const Paragraph& paragraph) {
        m_xml += styled(paragraph.voice == Paragraph::Voice::ToReview ? "ForReview" : "BodyText",
                        textRun(sentences(paragraph.sentences)));
    }

    void operator()(const Figure& figure) {
        const Picture& picture = m_pictures[m_figures++];
        m_xml += styled("Figure", drawing(picture, m_figures, translated(figure.title)));
        m_xml += styled("Caption", withFields(captionOf(figure, numberMark),
                                              {field(R"(SEQ Figure \* ARABIC)", m_figures)}));
    }

    void operator()(const Table& table) {
        const TableMeasure measure = measureTable(table, textWidth);
        m_xml += styled("TableCaption", withFields(captionOf(table, numberMark),
                                                   {field(R"(SEQ Table \* ARABIC)", ++m_tables)}));
        m_xml += grid(table,
                      measure.widths.array() +
                          (textWidth - measure.widths.sum()) / static_cast<double>(measure.widths.size()),
                      measure.pixels > 10 ? "TableText" : "TableTextSmall");
        m_xml += styled("TableNote", textRun(sentences(table.notes)));
    }

private:
    static constexpr double textWidth = textMillimetres * pixelsPerMillimetre;

    void writeOpening(const Report& report) {
        const bool isCover = report.opening == Report::Opening::Cover;
        if (isCover) {
            m_xml +=
                styled("CoverOrganisation", textRun(QString::fromStdString(report.signOff.organisation)));
        }
        m_xml += styled(isCover ? "CoverTitle" : "Title", textRun(translated(report.title)));
        m_xml += styled(isCover ? "CoverSubtitle" : "Subtitle", textRun(translated(report.subtitle)));
        if (isCover) {
            const Table signatures = report.signatures();
            const auto columns = std::ssize(signatures.headings);
            m_xml += grid(signatures, Vector::Constant(columns, textWidth / static_cast<double>(columns)),
                          "Signature");
            m_xml += styled("TOCHeading", textRun(contentsTitle()));
        }
    }

    void writeContents(const PagedReport& paged) {
        const std::vector<Heading> headings = contentsOf(*paged.source);
        for (const Heading& heading : headings) {
            QString runs =
                QString(R"(<w:hyperlink w:anchor="%1">)").arg(bookmarkOf(heading)) +
                textRun(QString::fromStdString(heading.number)) + tabRun() +
                textRun(translated(heading.text)) + tabRun() +
                field("PAGEREF " + bookmarkOf(heading) + R"( \h)", paged.pageOfHeading.at(heading.number)) +
                "</w:hyperlink>";
            if (&heading == &headings.front()) {
                runs.prepend(fieldStart(QString(R"(TOC \o "1-%1" \h \z)")
                                            .arg(std::ranges::max(headings, {}, &Heading::level).level)));
            }
            m_xml += styled(QString("TOC%1").arg(heading.level),
                            &heading == &headings.back() ? runs + fieldEnd() : runs);
        }
    }

    std::span<const Picture> m_pictures;
    std::set<std::string> m_topHeadings;
    QString m_xml;
    int m_headings = 0;
    std::size_t m_figures = 0;
    std::size_t m_tables = 0;
};

} // namespace

QString wordBody(const PagedReport& report, std::span<const Picture> pictures) {
    return BodyWriter(pictures).write(report);
}

QString wordFooter(const Report& report) {
    return styled("Footer",
                  textRun(translated(report.title)) + tabRun() +
                      withFields(pageText(numberMark, numberMark), {field("PAGE", 1), field("NUMPAGES", 1)}));
}

} // namespace plumbline
