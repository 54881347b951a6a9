#include "core/import/sheets/number_formats.h"

#include "core/import/notation/dates.h"

#include <QRegularExpression>

namespace plumbline {

void NumberFormats::define(int formatId, std::string_view code) {
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    // With a place for digits it is a number, such as 0.00 mm, unless those are a time's fractions of a
    // second.
    static const QRegularExpression dateParts("^[^0#?]*[ymdhs]", QRegularExpression::CaseInsensitiveOption);
    const QString symbols = QString::fromUtf8(code.substr(0, 255)).remove(literals);
    m_showsDate[formatId] =
        dateParts.match(symbols).hasMatch() && !symbols.contains("standard", Qt::CaseInsensitive);
}

void NumberFormats::addStyle(int formatId) {
    const auto within = [formatId](int first, int last) { return formatId >= first && formatId <= last; };
    // The built-in formats of ECMA-376 part 1, 18.8.30, with the East Asian ones.
    const bool builtInDate = within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58);
    const auto defined = m_showsDate.find(formatId);
    m_dateStyles.push_back(defined == m_showsDate.end() ? builtInDate : defined->second);
}

void NumberFormats::addNumber(Worksheet& sheet, int row, int column, double number, std::size_t style) const {
    SheetCell cell{SheetCell::Kind::Number, {}, number};
    if (!std::isfinite(number)) {
        cell = {SheetCell::Kind::Text, "#NUM!"};
    } else if (style < m_dateStyles.size() && m_dateStyles[style]) {
        if (number >= 0 && number <= 1) {
            cell = {SheetCell::Kind::Time, {}, std::round(number * secondsPerDay)};
        } else if (const auto instant = fromSerialDate(number, sheet.datesSince1904)) {
            cell = {SheetCell::Kind::Date, {}, static_cast<double>(*instant)};
        }
    }
    sheet.add(row, column, cell);
}

} // namespace plumbline
