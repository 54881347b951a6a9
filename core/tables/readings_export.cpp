#include "core/tables/readings_export.h"

#include "core/base/files.h"
#include "core/tables/table_export.h"

#include <fmt/format.h>

#include <sstream>

namespace plumbline {

void writeReadings(const Record& record, std::ostream& out) {
    const auto write = [&](const Instrument& instrument) {
        const std::string name = delimitedField(instrument.name);
        std::string lines;
        for (std::size_t i = 0; i < instrument.readings.size(); ++i) {
            const std::string value = fmt::format("{}", (*instrument.readings.values)[i]);
            fmt::format_to(std::back_inserter(lines), "{},{},{}{}\n",
                           isoDateTime((*instrument.readings.times)[i]), name, value,
                           value.find_first_of(".e") == std::string::npos ? ".0" : "");
        }
        out << lines;
    };
    out << "date,series,value\n";
    std::ranges::for_each(record.loads, write);
    std::ranges::for_each(record.points, write);
}

void exportReadings(const Record& record, const std::filesystem::path& path) {
    if (tableFormatOf(path) == TableFormat::Csv) {
        std::ostringstream text;
        writeReadings(record, text);
        replaceFile(path, {byteOrderMark, text.view()});
        return;
    }
    Table table{
        .headings = {Message::verbatim("date"), Message::verbatim("series"), Message::verbatim("value")}};
    std::size_t rows = 0;
    for (const Instrument* instrument : record.instruments()) {
        rows += instrument->readings.size();
    }
    requireRoomOnSheet(rows);
    for (const Instrument* instrument : record.instruments()) {
        const Series& readings = instrument->readings;
        for (std::size_t i = 0; i < readings.size(); ++i) {
            table.rows.push_back(
                {Table::Time{(*readings.times)[i]}, instrument->name, Table::Number{(*readings.values)[i]}});
        }
    }
    exportTable(table, path, &Message::english);
}

} // namespace plumbline
