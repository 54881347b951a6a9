#include "core/import/sheets/workbook.h"

#include "core/base/files.h"
#include "core/import/sheets/delimited_reader.h"
#include "core/project/capacity.h"

#include <sstream>

namespace plumbline {
namespace {

std::string firstBytes(std::istream& input, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(input.read(bytes.data(), std::ssize(bytes)).gcount());
    input.clear();
    input.seekg(0);
    return bytes;
}

std::vector<Worksheet> readStream(std::istream& input, std::size_t size, const Dialect& given,
                                  const Progress& progress) {
    if (size > capacity::bytes) {
        throw tableTooLarge();
    }
    const std::string start = firstBytes(input, 64);
    if (start.starts_with("PK\x03\x04")) {
        return readXlsx(firstBytes(input, size), progress);
    }
    if (start.starts_with("\xD0\xCF\x11\xE0")) {
        return readXls(firstBytes(input, size), progress);
    }
    if (start.starts_with("Plumbline project\n")) {
        throw Error(Message::tr("It is a Plumbline project. Open it instead of importing it."));
    }
    if (start.starts_with("%PDF")) {
        throw notATable();
    }
    std::vector<Worksheet> sheets;
    sheets.push_back(readDelimited(input, size, given, progress));
    return sheets;
}

} // namespace

std::vector<Worksheet> readSheets(const std::filesystem::path& path, const Dialect& given,
                                  const Progress& progress) {
    std::ifstream input = openFile(path);
    return readStream(input, std::filesystem::file_size(path), given, progress);
}

std::vector<Worksheet> readSheetsFrom(const std::string& content, const Dialect& given,
                                      const Progress& progress) {
    std::istringstream input(content);
    return readStream(input, content.size(), given, progress);
}

Error notATable() {
    return Error(
        Message::tr("It is a web page or a document, not a table. Open it in a spreadsheet, and save "
                    "the readings as CSV or .xlsx."));
}

Error damagedWorkbook() {
    return Error(
        Message::tr("It is damaged, or is not an Excel workbook. Open it in a spreadsheet and save it as "
                    ".xlsx or CSV."));
}

void checkWorkbookSize(const std::vector<Worksheet>& sheets) {
    std::size_t cells = 0;
    std::size_t bytes = 0;
    for (const Worksheet& sheet : sheets) {
        cells += sheet.cellCount() + sheet.rowCount();
        bytes += sheet.textBytes();
    }
    if (cells > capacity::cells || bytes > capacity::bytes || sheets.size() > 2 * capacity::points) {
        throw tableTooLarge();
    }
}

} // namespace plumbline
