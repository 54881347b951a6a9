#include "core/project/project_file.h"
#include "core/study/pipeline.h"
#include "core/watch/findings.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <set>

namespace plumbline {
namespace {

/// A project as the first release saved it. It is never made again: every later version must open it whole.
Project versionOne() {
    return loadProject(sourceFile("tests/data/projects/version-1.plumb"));
}

TEST(FormatOne, KeepsTheRecordAndTheUsersChoices) {
    const Project project = versionOne();
    EXPECT_THAT(project.record.pointNames(), testing::ElementsAre("A", "B", "C"));
    EXPECT_EQ(project.record.point("A").readings.size(), 120);
    EXPECT_EQ(project.record.point("B").position.elevation, 130);
    EXPECT_EQ(project.zoning.at(0).k, 1);
    EXPECT_EQ(project.groups.at(0).points.size(), 3);
}

TEST(FormatOne, EveryKindOfModelPredictsAsItDid) {
    const Project project = versionOne();
    std::set<std::string> regressors;
    for (const StoredRun& stored : project.runs) {
        const auto& run = *stored.run;
        regressors.insert(run.request.recipe.regressor);
        const Predictions then = run.points.at(0).predictions().within(run.periods.test);
        const Predictions now = predict(run, project.record, "A", then.days);
        ASSERT_EQ(now.days, then.days) << stored.name;
        EXPECT_LT((now.predicted - then.predicted).cwiseAbs().maxCoeff(), 1e-4) << stored.name;
        EXPECT_LT((now.upper - then.upper).cwiseAbs().maxCoeff(), 1e-4) << stored.name;
        EXPECT_FALSE(isOutOfDate(run, project.record)) << stored.name;
    }
    EXPECT_EQ(regressors.size(), 12);
}

TEST(FormatOne, ItsAdoptedModelStillJudges) {
    const Project project = versionOne();
    const Findings findings =
        check(project.record, project.surveillance, project.record.span()->last, Progress{});
    EXPECT_EQ(findings.of("A")->status, Status::Ok);
    EXPECT_EQ(findings.of("B")->status, Status::Unmodelled);
}

} // namespace
} // namespace plumbline
