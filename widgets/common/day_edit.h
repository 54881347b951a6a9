#pragma once

#include "core/base/calendar.h"

#include <QLineEdit>

namespace plumbline {

/// A date, typed as text or picked from a calendar.
///
/// QDateEdit judges each key against its section and moves on by itself, so that a date which is typed
/// straight through can silently become another. Here the text is read once, whole, and is never altered.
class DayEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit DayEdit(Day day = 0, QWidget* parent = nullptr);

    /// What the field says. Throws Error if that is no date.
    Day day() const { return dayOf(instant()); }
    /// With its time of day, if one is typed.
    Instant instant() const;
    /// The same, but a date alone means its last second.
    Instant lastInstant() const;
    /// The last date that was set, or was typed rightly.
    Day validDay() const { return m_day; }

    /// Emits no dayChosen().
    void setDay(Day day);
    void setInstant(Instant instant);

    QSize sizeHint() const override;

signals:
    /// The user has typed or picked another date.
    void dayChosen(plumbline::Day day);

private:
    void takeText();
    void showCalendar();
    void markWrong(const QString& why);

    Day m_day = 0;
};

} // namespace plumbline
