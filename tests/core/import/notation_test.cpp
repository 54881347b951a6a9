#include "core/import/notation/date_format.h"
#include "core/import/notation/dates.h"
#include "core/import/notation/headings.h"
#include "core/import/notation/numbers.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

TEST(Notation, Numbers) {
    using Case = std::tuple<const char*, std::optional<double>, std::optional<double>>;
    const std::nullopt_t none = std::nullopt;
    for (const auto& [text, byPoint, byComma] : {Case{"12.5", 12.5, none},
                                                 {"-,58", none, -0.58},
                                                 {"1,234", 1234, 1.234},
                                                 {"0,123", none, 0.123},
                                                 {"1,851.2", 1851.2, none},
                                                 {"1.851,2", none, 1851.2},
                                                 {"1\u00A0851,2", none, 1851.2},
                                                 {"1'851.2", 1851.2, none},
                                                 {"−0.5", -0.5, none},
                                                 {"0.5-", -0.5, none},
                                                 {"+3", 3, 3},
                                                 {"１２．５", 12.5, none},
                                                 {"1,5E-3", none, 0.0015},
                                                 {"12,34,56", none, none},
                                                 {"1 23", none, none},
                                                 {"10²", none, none},
                                                 {"(0.5)", none, none},
                                                 {"<45", none, none},
                                                 {"1e999", none, none},
                                                 {"inf", none, none},
                                                 {"0x10", none, none},
                                                 {"-1-", none, none},
                                                 {"01.03.2021", none, none}}) {
        EXPECT_EQ(parseNumber(text, DecimalMark::Point), byPoint) << text;
        EXPECT_EQ(parseNumber(text, DecimalMark::Comma), byComma) << text;
    }
}

TEST(Notation, Dates) {
    for (const auto& [text, expected] : {std::pair{"2021-03-01", "2021-03-01"},
                                         {"2021/3/1 8:05", "2021-03-01T08:05:00"},
                                         {"2021-03-01T23:59:59.999+01:00", "2021-03-01T23:59:59"},
                                         {"01.03.2021 24:00", "2021-03-02"},
                                         {"1/3/21 12:30 AM", "2021-03-01T00:30:00"},
                                         {"1/3/68 12:30 pm", "1968-03-01T12:30:00"},
                                         {"Mon, 1st March 2021", "2021-03-01"},
                                         {"Mar 2, 2021", "2021-03-02"},
                                         {"02-Okt-21", "2021-10-02"},
                                         {"Mar 2021", "2021-03-01"},
                                         {"2021-03", "2021-03-01"},
                                         {"mar., 2 de febrero de 2021", "2021-02-02"},
                                         {"1 marca 2021", "2021-03-01"},
                                         {"1 марта 2021 г.", "2021-03-01"},
                                         {"01MAR2021:08:30:00", "2021-03-01T08:30:00"},
                                         {"Mon Mar 01 08:30:00 CET 2021", "2021-03-01T08:30:00"},
                                         {"20210301T083000", "2021-03-01T08:30:00"},
                                         {"01/03/2021 8h30", "2021-03-01T08:30:00"},
                                         {"2021. 3. 1. 오후 2:30", "2021-03-01T14:30:00"},
                                         {"2021年3月1日(月)", "2021-03-01"},
                                         {"2021年3月1日8时", "2021-03-01T08:00:00"},
                                         {"2021/3/1 下午 3:20:00", "2021-03-01T15:20:00"}}) {
        const auto date = parseDate(text);
        ASSERT_TRUE(date) << text;
        EXPECT_EQ(isoDateTime(*date->read(DateOrder::DayFirst)), expected);
    }
    for (const char* text : {"2021-02-30", "1851.2", "2021.03", "PL1-1-21", "1-2-3", "2021-03-01 25:00",
                             "Mar-21", "2021-03-01 13:00 PM", "2021-03-01 x", "1 jui 2021", "2021最大值",
                             "2021-03-01 - 2021-03-07", "2021-03-01-2"}) {
        EXPECT_FALSE(parseDate(text)) << text;
    }
    EXPECT_EQ(isoDateTime(*fromSerialDate(44256.3541666667, false)), "2021-03-01T08:30:00");
    EXPECT_EQ(isoDateTime(*fromSerialDate(42794, true)), "2021-03-01");
    EXPECT_EQ(isoDateTime(*DateFormat("digits", false).read("202103010830")), "2021-03-01T08:30:00");
    EXPECT_EQ(isoDateTime(*DateFormat("unix", false).read("1614587400000")), "2021-03-01T08:30:00");
    EXPECT_EQ(isoDateTime(*DateFormat("yyMMdd HHmm", false).read("210328 0230")), "2021-03-28T02:30:00");
    EXPECT_FALSE(fromSerialDate(0, false));
}

TEST(Dates, NoCodeOfTwoLettersIsADateOrATime) {
    for (char first = 'A'; first <= 'Z'; ++first) {
        for (char second = 'A'; second <= 'Z'; ++second) {
            for (const char* number : {"1", "-2", " 3", "_4", "12", "1-2", "1-2-3", "-1-2-10", "10-11-12"}) {
                const std::string code = std::string{first, second} + number;
                EXPECT_FALSE(parseTimeOfDay(code)) << code;
                EXPECT_FALSE(parseDate(code)) << code;
            }
        }
    }
    EXPECT_EQ(parseTimeOfDay("1 pm"), 13 * 3600);
    EXPECT_EQ(parseTimeOfDay("PM 1:30"), (13 * 3600) + 1800);
    EXPECT_EQ(parseTimeOfDay("下午1点"), 13 * 3600);
}

TEST(Notation, Headings) {
    for (const auto& [text, meaning] : {std::pair{"Water_Level", Meaning::Level},
                                        {"Reservoir level (m a.s.l.)", Meaning::Level},
                                        {"level_m", Meaning::Level},
                                        {"上游水位（m）", Meaning::Level},
                                        {"下游水位", Meaning::Tailwater},
                                        {"Level (left bank)", Meaning::None},
                                        {"Air °C", Meaning::Air},
                                        {"Concrete temperature", Meaning::None},
                                        {"Date (dd/mm/yyyy)", Meaning::Date},
                                        {"位移mm", Meaning::Value},
                                        {"PL1-1", Meaning::None}}) {
        EXPECT_EQ(meaningOf(text), meaning) << text;
    }
    EXPECT_EQ(splitHeading("Weir 2 [l/s]").name, "Weir 2");
    EXPECT_EQ(splitHeading("Weir 2 [l/s]").unit, "L/s");
    EXPECT_EQ(splitHeading("PL1 (old)").name, "PL1 (old)");
    EXPECT_EQ(parseStations("坝下0+005.000 坝左0+040.000"), (Position{"", -40, {}, 5}));
    EXPECT_EQ(parseStations("1+022.5"), (Position{"", 1022.5}));
    EXPECT_FALSE(parseStations("0+010 0+020"));
}

} // namespace
} // namespace plumbline
