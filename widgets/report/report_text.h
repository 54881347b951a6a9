#pragma once

#include "core/report/blocks.h"

#include <QString>

/// The words around a report's blocks, which are the same in every format.
namespace plumbline {

QString headingText(const Heading& heading);
/// A format that counts for itself gives a mark in place of the number.
QString captionOf(const Figure& figure, const QString& number);
QString captionOf(const Table& table, const QString& number);
QString pageText(const QString& page, const QString& pages);
QString contentsTitle();
/// Of the language that the report is in, as BCP 47 has it.
QString languageTag();
/// Empty beyond the end of a short row.
QString shownCell(const Table::Row& row, std::size_t column);

/// As a report draws it: its title is in its caption.
Figure untitled(Figure figure);

/// For the content or an attribute of XML or HTML. Control characters, which neither can hold, become spaces.
QString escaped(const QString& text);

} // namespace plumbline
