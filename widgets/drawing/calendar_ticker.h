#pragma once

#include <qcustomplot.h>

namespace plumbline {

/// Ticks for an axis that counts days. They fall on the first of a year or of a month wherever they can.
class CalendarTicker : public QCPAxisTicker {
    double getTickStep(const QCPRange& range) override;
    QVector<double> createTickVector(double step, const QCPRange& range) override;
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override;

    int m_months = 0; ///< Between ticks; 0 if they are days apart.
};

} // namespace plumbline
