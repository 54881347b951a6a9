#include "widgets/report/report_text.h"

#include "widgets/state/text.h"

#include <QRegularExpression>

namespace plumbline {

QString headingText(const Heading& heading) {
    return QString::fromStdString(heading.number) + "  " + translated(heading.text);
}

QString captionOf(const Figure& figure, const QString& number) {
    return translated(Message::tr("Figure %1. %2").arg(verbatim(number)).arg(figure.title));
}

QString captionOf(const Table& table, const QString& number) {
    return translated(Message::tr("Table %1. %2").arg(verbatim(number)).arg(table.title));
}

QString pageText(const QString& page, const QString& pages) {
    return translated(Message::tr("Page %1 of %2").arg(verbatim(page)).arg(verbatim(pages)));
}

QString contentsTitle() {
    return translated(Message::tr("Contents"));
}

QString languageTag() {
    return translated(Message::tr("en-GB"));
}

QString shownCell(const Table::Row& row, std::size_t column) {
    return column < row.size() ? QString::fromStdString(cellText(row[column], translatedUtf8)) : QString();
}

Figure untitled(Figure figure) {
    figure.title = {};
    return figure;
}

QString escaped(const QString& text) {
    static const QRegularExpression controls(R"([\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}])");
    return text.toHtmlEscaped().replace(controls, " ");
}

} // namespace plumbline
