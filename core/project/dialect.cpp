#include "core/project/dialect.h"

namespace plumbline {

EnumNames<Separator> namesOf(Separator /*tag*/) {
    return {{Separator::Comma, "comma", Message::tr("Comma")},
            {Separator::Semicolon, "semicolon", Message::tr("Semicolon")},
            {Separator::Tab, "tab", Message::tr("Tab")},
            {Separator::Bar, "bar", Message::tr("Vertical bar")},
            {Separator::Space, "space", Message::tr("Spaces")}};
}

EnumNames<DateOrder> namesOf(DateOrder /*tag*/) {
    return {{DateOrder::DayFirst, "dmy", Message::tr("Day, month, year")},
            {DateOrder::MonthFirst, "mdy", Message::tr("Month, day, year")},
            {DateOrder::YearFirst, "ymd", Message::tr("Year, month, day")}};
}

void Dialect::learn(const Dialect& newer) {
    const auto take = [](auto& known, const auto& fresh) { known = fresh ? fresh : known; };
    take(encoding, newer.encoding);
    take(separator, newer.separator);
    take(decimalMark, newer.decimalMark);
    take(dateOrder, newer.dateOrder);
}

} // namespace plumbline
