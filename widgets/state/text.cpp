#include "widgets/state/text.h"

#include <QStringList>

namespace plumbline {
namespace {

constexpr qint64 julianDayOf1970 = 2'440'588;

} // namespace

QString translated(const Message& message) {
    return QString::fromStdString(translatedUtf8(message));
}

QString sentences(const std::vector<Message>& messages) {
    QString text;
    for (const Message& message : messages) {
        // A Chinese full stop brings its own space.
        text += (text.isEmpty() || text.endsWith(u'。') ? "" : " ") + translated(message);
    }
    return text;
}

Message verbatim(const QString& text) {
    return Message::verbatim(text.toStdString());
}

QString namesText(const std::vector<std::string>& names) {
    QStringList texts;
    std::ranges::transform(names, std::back_inserter(texts), QString::fromStdString);
    return texts.join(QStringLiteral("; "));
}

QDate toQDate(Day day) {
    return QDate::fromJulianDay(julianDayOf1970 + day);
}

Day toDay(QDate date) {
    return static_cast<Day>(date.toJulianDay() - julianDayOf1970);
}

QString toQString(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.generic_u16string());
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

} // namespace plumbline
