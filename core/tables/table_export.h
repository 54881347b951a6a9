#pragma once

#include "core/tables/table.h"

#include <filesystem>
#include <span>

namespace plumbline {

/// Starts a CSV file. Without it Excel takes UTF-8 for the computer's own encoding.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// One field of delimited text. Text that a spreadsheet would run as a formula, such as =1+1, gets a leading
/// apostrophe, which the importer removes again.
std::string delimitedField(std::string_view text, char separator = ',');

/// The headings and rows as UTF-8 CSV. With a tab for `separator` it is what spreadsheets paste.
std::string delimitedText(const Table& table, const Translate& translate, char separator = ',');

enum class TableFormat { Csv, Workbook };
/// By the name's ending, in any letter case; nothing if it is neither .csv nor .xlsx.
std::optional<TableFormat> tableFormatOf(const std::filesystem::path& path);

/// Throws Error if a workbook's sheet cannot hold that many rows below its headings.
void requireRoomOnSheet(std::size_t rows);

/// Writes .csv or .xlsx, as the path's extension says, atomically. A workbook holds the notes as well.
void exportTable(const Table& table, const std::filesystem::path& path, const Translate& translate);

/// Writes one .xlsx file, with a sheet for each table, named by its title.
void exportWorkbook(std::span<const Table> tables, const std::filesystem::path& path,
                    const Translate& translate);

} // namespace plumbline
