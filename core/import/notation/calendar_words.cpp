#include "core/import/notation/calendar_words.h"

#include <QLocale>

#include <map>

namespace plumbline {
namespace {

class CalendarWords {
public:
    CalendarWords() {
        // Where two languages disagree on a month, the earlier has its way.
        for (const char* name :
             {"en", "de", "de_AT", "fr", "es", "it", "pt", "nl", "sv", "nb", "da", "fi",    "pl", "cs", "sk",
              "sl", "ro", "hu",    "tr", "el", "ru", "uk", "bg", "ca", "id", "zh", "zh_TW", "ja", "ko"}) {
            learn(QLocale(name));
        }
        m_words["mrz"].month = 3; // As Windows writes it.
    }

    CalendarWord operator[](std::string_view word) const {
        const auto found = m_words.find(word);
        return found == m_words.end() ? CalendarWord() : found->second;
    }

private:
    CalendarWord& entry(const QString& word) {
        return m_words[word.toLower().remove(u'.').simplified().remove(u' ').toStdString()];
    }

    void learn(const QLocale& locale) {
        for (const auto length : {QLocale::ShortFormat, QLocale::LongFormat}) {
            for (int month = 1; month <= 12; ++month) {
                const QString name = locale.monthName(month, length);
                // Programs cut the short names to three letters, which in French leaves two "jui".
                const bool cuts = length == QLocale::ShortFormat && !name.startsWith("jui");
                for (const QString& form :
                     {name, locale.standaloneMonthName(month, length), cuts ? name.left(3) : name}) {
                    int& known = entry(form).month;
                    known = known == 0 && form.size() >= 3 ? month : known;
                }
            }
            for (int day = 1; day <= 7; ++day) {
                entry(locale.dayName(day, length).section(u'-', 0, 0)).isWeekday = true;
            }
        }
        entry(locale.amText()).isMorning = true;
        entry(locale.pmText()).isAfternoon = true;
    }

    std::map<std::string, CalendarWord, std::less<>> m_words;
};

} // namespace

CalendarWord calendarWord(std::string_view word) {
    static const CalendarWords words;
    return words[word];
}

} // namespace plumbline
