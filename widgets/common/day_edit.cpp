#include "widgets/common/day_edit.h"

#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {

DayEdit::DayEdit(Day day, QWidget* parent) : QLineEdit(parent) {
    setPlaceholderText(tr("YYYY-MM-DD"));
    QAction* calendar = addAction(style()->standardIcon(QStyle::SP_TitleBarUnshadeButton), TrailingPosition);
    calendar->setToolTip(tr("Pick from a calendar"));
    connect(calendar, &QAction::triggered, this, &DayEdit::showCalendar);
    connect(this, &QLineEdit::editingFinished, this, &DayEdit::takeText);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setDay(day);
}

Instant DayEdit::instant() const {
    return typedInstant(text().toStdString());
}

Instant DayEdit::lastInstant() const {
    return typedLastInstant(text().toStdString());
}

void DayEdit::setDay(Day day) {
    setInstant(startOf(day));
}

void DayEdit::setInstant(Instant instant) {
    m_day = dayOf(instant);
    setText(QString::fromStdString(isoDateTime(instant)).replace(u'T', u' '));
    markWrong({});
}

QSize DayEdit::sizeHint() const {
    const int height = QLineEdit::sizeHint().height();
    return {fontMetrics().horizontalAdvance(QStringLiteral("0000-00-00__")) + height, height};
}

void DayEdit::takeText() {
    try {
        const Day typed = day();
        markWrong({});
        if (std::exchange(m_day, typed) != typed) {
            emit dayChosen(typed);
        }
    } catch (const Error& error) {
        markWrong(translated(error.message()));
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), toolTip(), this);
    }
}

void DayEdit::showCalendar() {
    auto* calendar = new QCalendarWidget(this);
    calendar->setWindowFlag(Qt::Popup);
    calendar->setAttribute(Qt::WA_DeleteOnClose);
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    calendar->setDateRange(toQDate(earliestDay), toQDate(latestDay));
    calendar->setSelectedDate(toQDate(m_day));
    for (const auto chosen : {&QCalendarWidget::clicked, &QCalendarWidget::activated}) {
        connect(calendar, chosen, this, [this, calendar](QDate date) {
            calendar->close();
            setText(date.toString(Qt::ISODate));
            takeText();
        });
    }
    calendar->move(mapToGlobal(rect().bottomLeft()));
    calendar->show();
}

void DayEdit::markWrong(const QString& why) {
    if (property("wrong").toBool() || !why.isEmpty()) {
        setProperty("wrong", !why.isEmpty());
        setToolTip(plainToolTip(why));
        style()->polish(this);
    }
}

} // namespace plumbline
