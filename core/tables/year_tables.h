#pragma once

#include "core/study/characteristic_values.h"
#include "core/tables/table.h"

/// The tables of one year.
namespace plumbline {

/// Of those points or loads that were due in that year, in the order given.
std::vector<CharacteristicValues> characteristicValuesOf(const Record& record,
                                                         const std::vector<std::string>& series, int year);

enum class Detail { ForPaper, Full };

/// The extremes with their dates and loads, beside the earlier ones, with new records flagged.
Table characteristicTable(std::span<const CharacteristicValues> values, const Record& record, int year,
                          Detail detail);

/// The year's sheets: each instrument system's readings by date and point, the characteristic values, and the
/// loads.
std::vector<Table> yearbookTables(const Record& record, int year);

} // namespace plumbline
