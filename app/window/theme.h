#pragma once

#include "core/base/enum_names.h"

#include <QIcon>

namespace plumbline {

enum class Theme { System, Light, Dark };
EnumNames<Theme> namesOf(Theme);

/// Sets the whole application's colours.
void applyTheme(Theme theme);

/// The user's choice, kept from one start to the next.
Theme storedTheme();
void storeTheme(Theme theme);

/// One of the line drawings in resources/icons, in a colour.
QIcon tintedIcon(const QString& name, const QColor& colour);

} // namespace plumbline
