#include "app/window/language_menu.h"

#include "widgets/state/text.h"

#include <QtWidgets>

namespace plumbline {

Language storedLanguage() {
    const std::string stored = QSettings().value("language").toString().toStdString();
    const auto entry = std::ranges::find(enumNames<Language>(), stored, &EnumName<Language>::name);
    return entry == enumNames<Language>().end() ? Language::System : entry->value;
}

void fillLanguageMenu(QMenu& menu, const std::function<void()>& changed) {
    auto* choice = new QActionGroup(&menu);
    for (const auto& entry : enumNames<Language>()) {
        QAction* action = menu.addAction(translated(entry.label), &menu, [&entry, changed] {
            if (entry.value != storedLanguage()) {
                QSettings().setValue("language", QString::fromStdString(entry.name));
                changed();
            }
        });
        action->setCheckable(true);
        action->setChecked(entry.value == storedLanguage());
        choice->addAction(action);
    }
}

} // namespace plumbline
