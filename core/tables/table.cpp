#include "core/tables/table.h"

#include "core/base/fixed_text.h"

#include <fmt/format.h>

namespace plumbline {
namespace {

std::string numberText(const Table::Number& number) {
    if (std::isnan(number.value)) {
        return {};
    }
    return number.decimals ? fixedText(number.value, *number.decimals) : fmt::format("{}", number.value);
}

} // namespace

bool Table::isNumeric(std::size_t column) const {
    return std::ranges::any_of(rows, [&](const Row& row) {
        return column < row.size() && std::holds_alternative<Number>(row[column]);
    });
}

std::string cellText(const Table::Cell& cell, const Translate& translate) {
    if (const auto* text = std::get_if<std::string>(&cell)) {
        return *text;
    }
    if (const auto* message = std::get_if<Message>(&cell)) {
        return translate(*message);
    }
    if (const auto* time = std::get_if<Table::Time>(&cell)) {
        return isoDateTime(time->instant);
    }
    const auto* number = std::get_if<Table::Number>(&cell);
    return number ? numberText(*number) : std::string();
}

} // namespace plumbline
