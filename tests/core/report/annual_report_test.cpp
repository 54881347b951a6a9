#include "core/project/report_edits.h"
#include "core/report/compose.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::HasSubstr;
using testing::Not;

/// From 2020 into 2025. Point C sinks in the autumn of 2024.
Project sinkingDam() {
    Project project{smallDam({.days = 1900, .interval = 7})};
    changeReadings(project.record.point("C"),
                   [](Day day, double value) { return value - (day > parseIsoDate("2024-09-01") ? 6 : 0); });
    changeReadings(project.record.instrument("level"),
                   [](Day day, double value) { return day == parseIsoDate("2024-10-06") ? 160 : value; });
    return project;
}

Report annualReport(const Project& project, int year) {
    return composeReport(project, {ReportKind::Annual, year}, {});
}

/// The sentences of one chapter, with [review] before each paragraph that is marked.
std::string textOf(const Report& report, const std::string& chapter) {
    std::string text;
    std::string current;
    for (const Report::Block& block : report.blocks) {
        if (const auto* heading = std::get_if<Heading>(&block); heading && heading->level == 1) {
            current = heading->id;
        } else if (const auto* paragraph = std::get_if<Paragraph>(&block); paragraph && current == chapter) {
            text += paragraph->voice == Paragraph::Voice::ToReview ? "[review]" : "";
            for (const Message& sentence : paragraph->sentences) {
                text += sentence.english() + '\n';
            }
        }
    }
    return text;
}

TEST(AnnualReport, SummarisesWhatHappenedThatYearAndNothingLater) {
    const Project project = sinkingDam();
    const std::string summary = textOf(annualReport(project, 2024), "summary");
    EXPECT_THAT(summary, HasSubstr("160.00 m on 2024-10-06.\nIts maximum is the highest on record"));
    EXPECT_THAT(summary, HasSubstr("accelerating: 1.\nC "));

    Project shorter = project;
    for (const std::string& name : project.record.seriesNames()) {
        changeReadings(shorter.record.instrument(name),
                       [](Day day, double value) { return dateOf(day).year > 2023 ? 1e3 : value; });
    }
    for (const char* chapter : {"summary", "loads", "conclusions"}) {
        EXPECT_EQ(textOf(annualReport(shorter, 2023), chapter), textOf(annualReport(project, 2023), chapter));
    }
    EXPECT_THAT(errorOf([&] { annualReport(project, 2012); }), HasSubstr("2020"));
}

TEST(AnnualReport, LeavesTheVerdictToTheEngineerAndOffersItAgainForReview) {
    Project project = sinkingDam();
    EXPECT_THAT(textOf(annualReport(project, 2023), "conclusions"),
                HasSubstr("[review]The engineer's assessment"));
    setOwnText(project, {2023, "conclusions", "Sound.\n\nKeep reading weekly."});
    EXPECT_THAT(textOf(annualReport(project, 2023), "conclusions"),
                AllOf(HasSubstr("\nSound.\nKeep"), Not(HasSubstr("[review]"))));
    EXPECT_THAT(textOf(annualReport(project, 2024), "conclusions"),
                HasSubstr("written for 2023.\n[review]Sound."));
    setOwnText(project, {2024, "conclusions", ""});
    EXPECT_THAT(textOf(annualReport(project, 2024), "conclusions"), Not(HasSubstr("Sound.")));
    EXPECT_THAT(textOf(annualReport(project, 2023), "conclusions"), HasSubstr("Sound."));
}

TEST(Report, KeepsTheDamsNameUnderAnOwnTitleAndSaysHowToRepeatIt) {
    Project project{smallDam()};
    project.report = {.title = "It's spring", .from = parseIsoDate("2020-03-01")};
    const Report report = composeReport(project, {}, {});
    EXPECT_THAT(report.subtitle.english(), HasSubstr("Small dam"));
    EXPECT_THAT(cellText(std::get<Table>(report.blocks.back()).rows.back().back(), &Message::english),
                AllOf(HasSubstr("--from 2020-03-01"), HasSubstr(R"(--title 'It'\''s spring')")));
}

TEST(Bulletin, SaysThatNothingIsWatchedAndWhichReadingsAreDue) {
    const Project project{smallDam({.interval = 7})};
    const Report report =
        composeReport(project, {.kind = ReportKind::Weekly, .asOf = project.record.span()->last + 30}, {});
    EXPECT_THAT(textOf(report, ""), HasSubstr("not being watched"));
    EXPECT_GT(std::get<Table::Number>(std::get<Table>(report.blocks.back()).rows.front().back()).value, 15);
}

} // namespace
} // namespace plumbline
