#include "core/tables/readings_export.h"

#include "core/tables/table_export.h"

#include <fmt/format.h>

#include <ostream>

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
    write(record.level.value_or(Instrument{}));
    write(record.air.value_or(Instrument{}));
    std::ranges::for_each(record.points, write);
}

} // namespace plumbline
