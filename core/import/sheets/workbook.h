#pragma once

#include "core/base/progress.h"
#include "core/import/sheets/sheet.h"

#include <filesystem>

namespace plumbline {

/// The sheets of a file, told apart by its content: .xlsx, .xls or delimited text. Errors do not name the
/// file.
std::vector<Worksheet> readSheets(const std::filesystem::path& path, const Dialect& given,
                                  const Progress& progress);
/// The same for content in memory, such as pasted text.
std::vector<Worksheet> readSheetsFrom(const std::string& content, const Dialect& given,
                                      const Progress& progress);

/// Formulas give the results that were saved with them.
std::vector<Worksheet> readXlsx(std::string_view bytes, const Progress& progress);
std::vector<Worksheet> readXls(std::string_view bytes, const Progress& progress);

Error notATable();
Error damagedWorkbook();
/// Throws tableTooLarge() if the sheets together are past the limits that each one keeps by itself.
void checkWorkbookSize(const std::vector<Worksheet>& sheets);

} // namespace plumbline
