#include "widgets/report/html_file.h"

#include "widgets/report/report_text.h"
#include "widgets/state/text.h"

#include <QFile>

namespace plumbline {
namespace {

class HtmlWriter {
public:
    explicit HtmlWriter(std::span<const Picture> pictures) : m_pictures(pictures) {}

    QByteArray write(const Report& report) {
        QFile styles(":/report/report.css");
        styles.open(QIODevice::ReadOnly);
        add(QString(
                R"(<!DOCTYPE html><html lang="%1"><head><meta charset="utf-8">)"
                R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">)"
                R"(<meta name="viewport" content="width=device-width">)")
                .arg(languageTag()));
        element("title", translated(report.title));
        add("<style>" + styles.readAll() + "</style></head><body>");
        writeOpening(report);
        for (const Report::Block& block : report.blocks) {
            std::visit(*this, block);
            add("\n");
        }
        add("</body></html>\n");
        return std::move(m_page);
    }

    void operator()(const Heading& heading) {
        element(QString("h%1").arg(heading.level + 1), headingText(heading),
                QString(R"( id="%1")").arg(anchorOf(heading)));
    }

    void operator()(const Paragraph& paragraph) {
        element("p", sentences(paragraph.sentences),
                paragraph.voice == Paragraph::Voice::ToReview ? R"( class="review")" : "");
    }

    void operator()(const Figure& figure) {
        const QByteArray& svg = m_pictures[m_figures++].svg;
        add("<figure>");
        m_page += svg.mid(svg.indexOf("<svg"));
        element("figcaption", captionOf(figure, QString::number(m_figures)));
        add("</figure>");
    }

    void operator()(const Table& table) {
        add("<table>");
        element("caption", captionOf(table, QString::number(++m_tables)));
        writeRows(table);
        add("</table>");
        if (!table.notes.empty()) {
            element("p", sentences(table.notes), R"( class="note")");
        }
    }

private:
    static QString anchorOf(const Heading& heading) {
        return "section-" + QString::fromStdString(heading.number);
    }

    void add(const QString& markup) { m_page += markup.toUtf8(); }
    void element(const QString& tag, const QString& text, const QString& attributes = {}) {
        add('<' + tag + attributes + '>' + escaped(text) + "</" + tag + '>');
    }

    void writeOpening(const Report& report) {
        add("<header>");
        element("p", QString::fromStdString(report.signOff.organisation));
        element("h1", translated(report.title));
        element("p", translated(report.subtitle));
        if (report.opening == Report::Opening::Cover) {
            add(R"(<table class="signatures">)");
            writeRows(report.signatures());
            add("</table>");
        }
        add("</header><nav>");
        for (const Heading& heading : contentsOf(report)) {
            element("a", headingText(heading),
                    QString(R"( class="level%1" href="#%2")").arg(heading.level).arg(anchorOf(heading)));
        }
        add("</nav>\n");
    }

    void writeRows(const Table& table) {
        QStringList sides;
        add("<thead><tr>");
        for (const Message& heading : table.headings) {
            sides << (table.isNumeric(sides.size()) ? R"( class="number")" : "");
            element("th", translated(heading), sides.back());
        }
        add("</tr></thead><tbody>");
        for (const Table::Row& row : table.rows) {
            add("<tr>");
            for (qsizetype column = 0; column < sides.size(); ++column) {
                constexpr int longestUnbroken = 12; // Such as a date, or a point's name.
                const QString text = shownCell(row, column);
                const bool isShort = sides[column].isEmpty() && text.size() <= longestUnbroken;
                element("td", text, isShort ? R"( class="short")" : sides[column]);
            }
            add("</tr>");
        }
        add("</tbody>");
    }

    std::span<const Picture> m_pictures;
    QByteArray m_page;
    std::size_t m_figures = 0;
    int m_tables = 0;
};

} // namespace

QByteArray htmlFile(const Report& report, std::span<const Picture> pictures) {
    return HtmlWriter(pictures).write(report);
}

} // namespace plumbline
