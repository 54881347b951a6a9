#include "widgets/drawing/calendar_ticker.h"

#include "widgets/state/text.h"

namespace plumbline {

double CalendarTicker::getTickStep(const QCPRange& range) {
    const double wanted = range.size() / tickCount();
    m_months = 0;
    for (const int days : {1, 2, 7, 14}) {
        if (days >= wanted * 1.1) {
            return days;
        }
    }
    for (const int months : {1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200}) {
        m_months = months;
        // A year alone is a short label, so those can stand closer.
        if (months * daysPerYear / 12 >= wanted * (months >= 12 ? 0.55 : 0.9)) {
            break;
        }
    }
    return m_months * daysPerYear / 12;
}

QVector<double> CalendarTicker::createTickVector(double step, const QCPRange& range) {
    if (m_months == 0) {
        return QCPAxisTicker::createTickVector(step, range);
    }
    const QCPRange days = range.bounded(earliestDay, latestDay);
    const int year = toQDate(static_cast<Day>(days.lower)).year();
    QVector<double> ticks;
    for (QDate date(year - year % std::max(1, m_months / 12), 1, 1); toDay(date) <= days.upper;
         date = date.addMonths(m_months)) {
        ticks << toDay(date);
    }
    return ticks;
}

QString CalendarTicker::getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                                     int /*precision*/) {
    const QString date = toQDate(static_cast<Day>(tick)).toString(Qt::ISODate);
    return m_months == 0 ? date : date.left(m_months < 12 ? 7 : 4);
}

} // namespace plumbline
