#pragma once

#include "core/import/sheets/sheet.h"

namespace plumbline {

/// A workbook's number formats, which alone tell its dates from its numbers. Both .xlsx and .xls use them.
class NumberFormats {
public:
    void define(int formatId, std::string_view code);
    /// The next cell style. Formats must be defined first.
    void addStyle(int formatId);

    /// Adds a number to the sheet as its style shows it.
    void addNumber(Worksheet& sheet, int row, int column, double number, std::size_t style) const;

private:
    std::map<int, bool> m_showsDate;
    std::vector<bool> m_dateStyles;
};

} // namespace plumbline
