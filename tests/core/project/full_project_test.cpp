#include "core/project/edits.h"
#include "core/project/project_file.h"
#include "core/project/unsaved_work.h"
#include "core/study/pipeline.h"
#include "core/tables/run_tables.h"
#include "core/tables/table_export.h"
#include "core/watch/findings.h"
#include "tests/core/import/importing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <sstream>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::filesystem::path formatOne(const char* name) {
    return sourceFile("tests/data/projects/format-1") / name;
}

/// The lines of a file below its headings.
std::vector<std::string> rowsOf(const std::string& text) {
    std::istringstream lines(text);
    std::vector<std::string> rows;
    for (std::string line; std::getline(lines, line);) {
        rows.push_back(line);
    }
    rows.erase(rows.begin());
    return rows;
}

Day dayNamed(const char* iso) {
    return parseIsoDate(iso);
}

/// The project that tests/data/projects/format-1/README.md describes: as it opens, and after a save.
class FullProject : public testing::TestWithParam<bool> {
protected:
    FullProject() {
        if (GetParam()) {
            const ScratchFolder folder;
            saveProject(project, folder / "saved.plumb");
            project = loadProject(folder / "saved.plumb");
        }
    }

    void expectAdoptedPredictions(const std::map<std::string, std::string>& renamed = {}) const {
        for (const std::string& row : rowsOf(fileContent(formatOne("adopted.csv")))) {
            const std::size_t comma = row.rfind(',');
            const std::string name = row.substr(11, comma - 11);
            const std::array days{parseIsoDate(row.substr(0, 10))};
            const AdoptedModel* model =
                project.surveillance.modelOf(renamed.contains(name) ? renamed.at(name) : name);
            ASSERT_TRUE(model) << row;
            EXPECT_NEAR(model->frozen.predict(project.record, days).predicted[0],
                        std::stod(row.substr(comma + 1)), 1e-9)
                << row;
        }
    }

    void expectRunsToPredictAsStored() const {
        for (const StoredRun& stored : project.runs) {
            const auto& run = *stored.run;
            EXPECT_FALSE(isOutOfDate(run, project.record)) << stored.id;
            if (run.request.protocol == Protocol::Causal) {
                const Predictions then = run.points.at(0).predictions().within(run.periods.test);
                const Predictions again =
                    predict(run, project.record, run.points.at(0).point, std::span(then.days).first(4));
                EXPECT_LT((again.predicted - then.predicted.head(4)).cwiseAbs().maxCoeff(), 1e-4)
                    << stored.id;
                EXPECT_LT((again.upper - then.upper.head(4)).cwiseAbs().maxCoeff(), 1e-4) << stored.id;
            }
        }
    }

    Project project = loadProject(formatOne("format-1.plumb"));
};

INSTANTIATE_TEST_SUITE_P(FormatOne, FullProject, testing::Bool());

TEST_P(FullProject, GivesTheSameReadings) {
    std::ostringstream text;
    writeReadings(project.record, text);
    EXPECT_TRUE(text.str() == fileContent(formatOne("readings.csv")));
}

TEST_P(FullProject, GivesTheSameStoredPredictionsToTheLastDigit) {
    std::vector<std::string> rows;
    for (const StoredRun& stored : project.runs) {
        for (const std::string& row :
             rowsOf(delimitedText(predictionsTable(*stored.run), &Message::english))) {
            rows.push_back(row + ',' + stored.id);
        }
    }
    const std::vector<std::string> expected = rowsOf(fileContent(formatOne("predictions.csv")));
    ASSERT_EQ(rows.size(), expected.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        ASSERT_EQ(rows[i], expected[i]);
    }
}

TEST_P(FullProject, ItsRunsAreUpToDateAndPredictAsTheyDid) {
    expectRunsToPredictAsStored();
}

TEST_P(FullProject, TakesNextWeeksFileAndItsAdoptedModelsPredictTheSame) {
    EXPECT_EQ(importInto(project, {{formatOne("next-week.csv")}}).added(), 20U);
    expectAdoptedPredictions();
}

TEST_P(FullProject, KeepsTheCorrections) {
    const Record& record = project.record;
    EXPECT_THAT(record.point("PL1-1").masks,
                ElementsAre(Mask{startOf(dayNamed("2020-11-02")), startOf(dayNamed("2020-11-17")) - 1,
                                 "Wire fouled by ice"}));
    EXPECT_EQ(record.load(LoadKind::Level)->masks.at(0).reason, "Gauge float stuck");
    EXPECT_THAT(record.load(LoadKind::Air)->replacements,
                ElementsAre(Replacement{dayNamed("2023-10-03"), -0.1, "New thermometer"}));
    EXPECT_EQ(record.point("PL1-2").replacements.at(0).offset, 4.05);
    EXPECT_THAT(record.events, testing::Contains(Event{dayNamed("2022-08-19"), "Earthquake M4.2, 地震"}));
    EXPECT_EQ(record.point("PL1-1b").copyOf, "PL1-1");
    EXPECT_EQ(project.surveillance.rejected.at(0).point, "PL2-2");
}

TEST_P(FullProject, KeepsTheUsersChoicesAndNotes) {
    EXPECT_EQ(project.runsMade, 18);
    EXPECT_EQ(project.run("R3").name, "Baseline 2024");
    EXPECT_THAT(project.run("R6").name, testing::EndsWith(" + ridge"));
    EXPECT_TRUE(project.run("R6").run->request.recipe.isGuarded());
    EXPECT_FALSE(project.run("R12").run->request.recipe.isGuarded()); // It is of the published protocol.
    EXPECT_EQ(project.run("R3").note, "Checked by \"QA\" <b>, 已复核");
    EXPECT_THAT(project.run("R13").run->request.recipe.exclude, ElementsAre("PL2-2"));
    EXPECT_THAT(project.zonesOf(project.record.point("PL1-1").family())->members(2),
                ElementsAre("PL1-1b", "PL1-2", "PL2-2"));
    EXPECT_THAT(project.groups, ElementsAre(PointGroup{"Crest pair", {"PL1-1", "PL2-1"}}));
    EXPECT_EQ(project.report.title, "Fixture dam: 2024 年度 review");
    EXPECT_THAT(*project.report.runs, ElementsAre("R1", "R3", "R5"));
    EXPECT_THAT(project.surveillance.modelOf("渗压计P1")->accepted.at(0).english(), HasSubstr("+1.01 m"));
    EXPECT_EQ(project.surveillance.acknowledgements.at(0).note, "Wire inspected, survey ordered");
    EXPECT_EQ(project.surveillance.limitsOf("PL1-1").grades[0].upper, 31.5);
}

TEST_P(FullProject, ItsModelsLimitsAndAcknowledgementJudgeByTodaysRules) {
    const Findings findings = check(project.record, project.surveillance, dayNamed("2025-03-31"), Progress{});
    const Finding& stepped = findings.points.front();
    EXPECT_EQ(stepped.point, "PL2-1");
    EXPECT_EQ(stepped.leading()->cause, Cause::Step);
    EXPECT_EQ(stepped.since(), dayNamed("2025-02-03"));
    EXPECT_TRUE(stepped.isAcknowledged());
    EXPECT_EQ(findings.count(Status::Alert), 1);
    EXPECT_EQ(findings.count(Status::Unmodelled), 2);
}

TEST_P(FullProject, RenamingEverySeriesChangesNoResult) {
    importInto(project, {{formatOne("next-week.csv")}});
    std::map<std::string, std::string> renamed;
    for (const Instrument* series : project.record.instruments()) {
        // The new names sort in another order.
        renamed[series->name] = std::string(1, static_cast<char>('z' - renamed.size())) + " new";
    }
    for (const auto& [from, to] : renamed) {
        renameSeries(project, from, to);
    }
    expectRunsToPredictAsStored();
    expectAdoptedPredictions(renamed);
    EXPECT_EQ(project.groups.at(0).points.at(0), renamed.at("PL1-1"));
    EXPECT_EQ(project.surveillance.acknowledgements.at(0).point, renamed.at("PL2-1"));
    EXPECT_EQ(project.surveillance.limitsOf(renamed.at("PL1-1")).grades[0].upper, 31.5);
}

TEST_P(FullProject, DeletingAnyPointLeavesAProjectThatReopensWithoutIt) {
    const ScratchFolder folder;
    for (const std::string& name : project.record.pointNames()) {
        deleteSeries(project, name);
        saveProject(project, folder / "a.plumb");
        const Project reopened = loadProject(folder / "a.plumb");
        EXPECT_FALSE(reopened.surveillance.modelOf(name));
        EXPECT_TRUE(std::ranges::none_of(reopened.runs,
                                         [&](const StoredRun& one) { return one.run->resultOf(name); }));
    }
    EXPECT_TRUE(project.runs.empty() && project.zoning.empty() && project.groups.empty());
}

TEST_P(FullProject, ALoadThatAnAdoptedModelReadsStays) {
    EXPECT_THAT(errorOf([&] { deleteSeries(project, "Tair"); }), HasSubstr("Withdraw that model first"));
}

TEST(FormatOne, UnsavedWorkIsRecovered) {
    const UnsavedWork work = readUnsavedWork(sourceFile("tests/data/projects/version-1.unsaved"));
    EXPECT_EQ(work.project->record.name, "Unsaved name");
    EXPECT_EQ(work.baseline.project->record.name, "Saved name");
    EXPECT_TRUE(work.baseline.project->record.load(LoadKind::Level));
    EXPECT_FALSE(isOutOfDate(*work.project->runs.at(0).run, work.project->record));
}

} // namespace
} // namespace plumbline
