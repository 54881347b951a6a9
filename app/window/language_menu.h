#pragma once

#include "core/base/language.h"

#include <functional>

class QMenu;

namespace plumbline {

/// The user's choice, kept from one start to the next.
Language storedLanguage();

/// Fills a menu with the languages. Choosing another one stores it and calls `changed`.
void fillLanguageMenu(QMenu& menu, const std::function<void()>& changed);

} // namespace plumbline
