#pragma once

#include "core/base/calendar.h"
#include "core/base/language.h"

#include <QDate>
#include <QString>

#include <filesystem>

/// Between the core's plain values and Qt's.
namespace plumbline {

/// A message in the user's language.
QString translated(const Message& message);
/// Sentences, one after another.
QString sentences(const std::vector<Message>& messages);
/// Text that is already in the user's language, or is the user's own.
Message verbatim(const QString& text);

/// Names in one field, as listedNames() reads them.
QString namesText(const std::vector<std::string>& names);

QDate toQDate(Day day);
Day toDay(QDate date);

QString toQString(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

} // namespace plumbline
