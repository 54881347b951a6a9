#pragma once

#include "core/import/sheets/workbook.h"

#include <cstring>

namespace plumbline {

/// A little-endian number at an offset. Throws damagedWorkbook() if the bytes end before it does.
template <class Number>
Number numberAt(std::string_view bytes, std::size_t offset) {
    if (offset > bytes.size() || bytes.size() - offset < sizeof(Number)) {
        throw damagedWorkbook();
    }
    Number number;
    std::memcpy(&number, bytes.data() + offset, sizeof number);
    return number;
}

/// A stream at the top level of a compound file [MS-CFB], the container of .xls workbooks; nothing if there
/// is none of that name. Embedded documents may hold streams of the same name, which are passed over.
std::optional<std::string> compoundStream(std::string_view file, std::u16string_view name);

} // namespace plumbline
