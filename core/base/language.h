#pragma once

#include "core/base/enum_names.h"

namespace plumbline {

enum class Language { System, English, Chinese };
EnumNames<Language> namesOf(Language);

/// Sets the language of the whole program. A QCoreApplication must exist. Files get decimal points in any.
/// A system language that has no translation gets English.
void useLanguage(Language language);

/// A message in the program's language.
std::string translatedUtf8(const Message& message);

} // namespace plumbline
