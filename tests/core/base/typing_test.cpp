#include "core/base/calendar.h"
#include "core/base/number_text.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

TEST(TypedNumbers, TakeEitherDecimalMark) {
    for (const auto& [text, number] :
         {std::pair("12.5", 12.5), std::pair(" 12,5 ", 12.5), std::pair("1.000", 1.0),
          std::pair("0,125", 0.125), std::pair("1,885.5", 1885.5), std::pair("1.885,5", 1885.5),
          std::pair("1 000", 1000.0), std::pair("－１．５", -1.5), std::pair("2e3", 2000.0)}) {
        EXPECT_EQ(typedNumber(text), number) << text;
    }
}

TEST(TypedNumbers, AreNeverGuessed) {
    EXPECT_THAT(errorOf([] { typedNumber("1,000"); }), testing::HasSubstr("could be 1000 or 1.000"));
    for (const char* text : {"", "12 mm", "nan", "inf", "1.2.3"}) {
        EXPECT_THROW(typedNumber(text), Error) << text;
    }
}

TEST(TypedDates, PutTheYearFirst) {
    for (const char* text : {"2022-08-19", "2022/8/19", " 2022.8.19", "2022年8月19日"}) {
        EXPECT_EQ(isoDateTime(typedInstant(text)), "2022-08-19") << text;
    }
    EXPECT_EQ(isoDateTime(typedInstant("2022-08-19 8:30")), "2022-08-19T08:30:00");
    for (const char* text : {"08/09/2022", "2022-02-30", "2022-08-19 25:00", "22-08-19", ""}) {
        EXPECT_THROW(typedInstant(text), Error) << text;
    }
}

} // namespace
} // namespace plumbline
