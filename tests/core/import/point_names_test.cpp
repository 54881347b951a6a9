#include "tests/core/import/importing.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace plumbline {
namespace {

using Names = std::array<std::string, 3>;

constexpr std::array<std::string_view, 4> rounds{"2022-01-14", "2022-01-21", "2022-01-28", "2022-02-04"};

std::string valueOf(std::size_t point, std::size_t round) {
    return fmt::format("{}.{}5", (10 * point) + 3, (round + 1) * (point + 3) % 7);
}

/// The same readings as sites lay them out.
std::vector<std::string> layoutsOf(const Names& names) {
    std::string wide = fmt::format("Date,{},{},{}\n", names[0], names[1], names[2]);
    std::string byRow = "Date,Point,Value\n";
    std::string datedOnce = byRow;
    std::string across = "Point";
    Names alongRows = names;
    Names tables;
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        const std::string_view date = rounds[round];
        wide += fmt::format("{},{},{},{}\n", date, valueOf(0, round), valueOf(1, round), valueOf(2, round));
        across += fmt::format(",{}", date);
        for (std::size_t point = 0; point < names.size(); ++point) {
            const std::string value = valueOf(point, round);
            byRow += fmt::format("{},{},{}\n", date, names[point], value);
            datedOnce += fmt::format("{},{},{}\n", point == 0 ? date : "", names[point], value);
            alongRows[point] += ',' + value;
            tables[point] += fmt::format("{},{}\n", date, value);
        }
    }
    std::string stacked;
    for (std::size_t point = 0; point < names.size(); ++point) {
        across += '\n' + alongRows[point];
        stacked += fmt::format("{}\nDate,Value\n{}\n", names[point], tables[point]);
    }
    return {wide, byRow, datedOnce, across, stacked};
}

TEST(PointNames, ThatLookLikeDatesUnitsOrNumbersAreNamesInEveryLayout) {
    std::vector<Names> sets{{"1#", "2#", "3#"},       {"1号", "2号", "3号"},
                            {"1-1", "1-2", "1-3"},    {"0+040", "0+080", "0+120"},
                            {"May", "June", "April"}, {"1850m", "1800m", "1750m"},
                            {"101", "102", "103"}};
    for (const std::string stem :
         {"IP", "AM", "T", "H", "MAR", "SUN", "WL", "min", "mm", "Day", "NA", "P01-02-0"}) {
        sets.push_back({stem + '1', stem + '2', stem + '3'});
    }
    for (const Names& names : sets) {
        std::multiset<std::string> expected;
        for (std::size_t i = 0; i < names.size() * rounds.size(); ++i) {
            const std::size_t point = i % names.size();
            const std::size_t round = i / names.size();
            expected.insert(fmt::format("{},{},{}", rounds[round], names[point], valueOf(point, round)));
        }
        for (const std::string& text : layoutsOf(names)) {
            Project project;
            importText(project, text);
            EXPECT_EQ(readingsOf(project), expected) << text;
        }
    }
}

} // namespace
} // namespace plumbline
