#include "core/import/question.h"
#include "core/project/project_file.h"
#include "core/tables/readings_export.h"
#include "tests/core/import/importing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace plumbline {
namespace {

int anyBelow(int end) {
    return *rc::gen::resize(100, rc::gen::inRange(0, end));
}

template <class T>
T anyOf(std::initializer_list<T> choices) {
    return choices.begin()[anyBelow(static_cast<int>(choices.size()))];
}

/// One way of saving a table, drawn at random.
struct Habits {
    char separator = anyOf({',', ';', '\t', '|'});
    bool decimalComma = anyBelow(2) == 0;
    std::string grouping = anyOf<const char*>({"", "", "'", "\u00A0", decimalComma ? "." : ","});
    std::string lineEnd = anyOf({"\n", "\r\n", "\r"});
    std::string gap = anyOf({"", "NaN", "#N/A", "-", "-9999"});
    std::string minus = anyOf({"-", "−"});
    bool quotesAll = anyBelow(3) == 0;
    int dateStyle = anyBelow(5);

    std::string date(Instant time) const {
        const Date on = dateOf(dayOf(time));
        const Instant minutes = (time - startOf(dayOf(time))) / 60;
        const std::string clock = fmt::format(" {}:{:02}", minutes / 60, minutes % 60);
        return std::array{
            isoDateTime(time), fmt::format("{:02}.{:02}.{}{}", on.day, on.month, on.year, clock),
            fmt::format("{}/{}/{} {}:{:02} {}", on.month, on.day, on.year, ((minutes / 60 + 11) % 12) + 1,
                        minutes % 60, minutes < 720 ? "AM" : "PM"),
            fmt::format("{}年{}月{}日{}", on.year, on.month, on.day, clock),
            fmt::format("{} {} {}{}", on.day,
                        std::string("JanFebMarAprMayJunJulAugSepOctNovDec").substr(3 * (on.month - 1UL), 3),
                        on.year, clock)}[dateStyle];
    }

    std::string number(int thousandths) const {
        const int size = std::abs(thousandths);
        std::string whole = std::to_string(size / 1000);
        whole = whole.size() > 3 ? whole.insert(whole.size() - 3, grouping) : whole;
        return fmt::format("{}{}{}{:03}", thousandths < 0 ? minus : "", whole, decimalComma ? ',' : '.',
                           size % 1000);
    }

    std::string line(const std::vector<std::string>& cells) const {
        std::string text;
        for (const std::string& cell : cells) {
            text += &cell == cells.data() ? "" : std::string(1, separator);
            text += quotesAll || cell.contains(separator) ? '"' + cell + '"' : cell;
        }
        return text + lineEnd;
    }

    Dialect dialect() const {
        return {.decimalMark = decimalComma ? DecimalMark::Comma : DecimalMark::Point,
                .dateOrder = dateStyle == 2 ? DateOrder::MonthFirst : DateOrder::DayFirst};
    }
};

/// A random record as text, and the readings that it holds.
std::pair<std::string, std::multiset<std::string>> randomTable(const Habits& habits) {
    std::vector<std::string> names{"level", "PL1-1", "Crest, left", "测点3", "EX3-4′"};
    names.resize(2 + anyBelow(4));
    const bool isLong = anyBelow(3) == 0;
    std::vector<std::string> headings{"Date"};
    headings.insert(headings.end(), names.begin(), names.end());
    std::vector<std::string> lines;
    Project truth;
    Instant time = startOf(anyBelow(23'000) - 5000);
    for (int rows = 1 + anyBelow(30); rows > 0; --rows) {
        time += anyBelow(2) == 0 ? startOf(1 + anyBelow(40)) : 60 * (1 + anyBelow(3000));
        std::vector<std::string> cells{habits.date(time)};
        for (const std::string& name : names) {
            const int high = 1'800'000 + anyBelow(90'000);
            const int thousandths = name == "level" ? high : anyOf({anyBelow(40'000) - 20'000, high});
            const bool read = rows == 1 || anyBelow(5) > 0;
            cells.push_back(read ? habits.number(thousandths) : habits.gap);
            if (read) {
                truth.record.points.push_back(
                    {{name, "", {std::vector{time}, std::vector{thousandths / 1000.0}}}});
            }
            lines.insert(lines.end(), isLong ? 1 : 0, habits.line({name, cells.front(), cells.back()}));
        }
        lines.insert(lines.end(), isLong ? 0 : 1, habits.line(cells));
    }
    std::ranges::rotate(lines, lines.begin() + anyBelow(static_cast<int>(lines.size())));
    const std::string above =
        anyOf({"", "\uFEFF"}) + anyOf({std::string(), habits.line({"Exported", "2021-04-09"})});
    return {above + habits.line(isLong ? std::vector<std::string>{"Point", "Date", "Value"} : headings) +
                fmt::format("{}", fmt::join(lines, "")) +
                anyOf({std::string(), habits.line({"End of report"})}),
            readingsOf(truth)};
}

RC_GTEST_PROP(RoundTrip, AnyDialectIsReadRightOrAskedAbout, ()) {
    const Habits habits;
    const auto [text, expected] = randomTable(habits);
    RC_LOG() << text;
    Project project;
    try {
        importText(project, text);
    } catch (const Question&) {
        importText(project, text, {habits.dialect()});
    }
    RC_ASSERT(readingsOf(project) == expected);
}

RC_GTEST_PROP(RoundTrip, TheHeadingsAndAnyOneRowAddExactlyThatRow, ()) {
    const Habits habits;
    const auto [text, expected] = randomTable(habits);
    const std::size_t body = text.find(habits.lineEnd, text.find("Date")) + habits.lineEnd.size();
    std::size_t start = body;
    for (int skipped =
             anyBelow(static_cast<int>(std::count(text.begin() + body, text.end(), habits.lineEnd.back())));
         skipped > 0; --skipped) {
        start = text.find(habits.lineEnd, start) + habits.lineEnd.size();
    }
    const std::string row =
        text.substr(start, text.find(habits.lineEnd, start) + habits.lineEnd.size() - start);
    const std::string rest = std::string(text).erase(start, row.size());
    RC_LOG() << rest << "and then " << row;
    Project project;
    RC_PRE(errorOf([&] { importText(project, rest, {habits.dialect()}); }) == "no error");
    const std::multiset<std::string> before = readingsOf(project);
    const std::string error = errorOf([&] { importText(project, text.substr(0, body) + row); });
    RC_LOG() << error;
    RC_ASSERT(readingsOf(project) == expected);
    RC_ASSERT(error == "no error" || before == expected); // A row with no reading is refused.
}

RC_GTEST_PROP(RoundTrip, AProjectSurvivesSavingAndExporting, ()) {
    const Habits habits;
    Project project;
    importText(project, randomTable(habits).first, {habits.dialect()});
    const ScratchFolder folder;
    saveProject(project, folder / "a.plumb");
    const Project reopened = loadProject(folder / "a.plumb");
    RC_ASSERT(reopened.record == project.record);
    RC_ASSERT(reopened.imports == project.imports);

    std::ostringstream exported;
    writeReadings(reopened.record, exported);
    Project again;
    importText(again, exported.str());
    RC_ASSERT(readingsOf(again) == readingsOf(project));
}

} // namespace
} // namespace plumbline
