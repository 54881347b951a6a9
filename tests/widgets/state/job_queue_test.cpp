#include "tests/widgets/state/state_fixture.h"

#include <thread>

namespace plumbline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

int workUntilCancelled(const Progress& progress) {
    while (true) {
        progress.throwIfCancelled();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

auto giving(int value) {
    return [value](const Progress&) { return value; };
}

class Jobs : public State {
protected:
    std::vector<int> results;
    std::function<void(int)> keep = [this](int result) { results.push_back(result); };

    std::shared_ptr<Job> startEndlessJob() {
        std::shared_ptr<Job> job = jobs.submit({}, workUntilCancelled, keep);
        waitUntil([&] { return job->status().state == JobState::Running; });
        return job;
    }
};

TEST_F(Jobs, WorkElsewhereAndCallBackHereInOrder) {
    const auto here = std::this_thread::get_id();
    for (int i = 0; i < 50; ++i) {
        jobs.submit(
            {}, [=](const Progress&) { return std::this_thread::get_id() == here ? -1 : i; },
            [&](int result) { keep(std::this_thread::get_id() == here ? result : -1); });
    }
    settle(jobs);
    ASSERT_EQ(results.size(), 50U);
    EXPECT_EQ(results.front(), 0);
    EXPECT_TRUE(std::ranges::is_sorted(results));
}

TEST_F(Jobs, CancellingOneLetsTheNextRun) {
    const auto running = startEndlessJob();
    const auto waiting = jobs.submit({}, giving(1), keep);
    jobs.submit({}, giving(2), keep);
    jobs.cancel(waiting);
    jobs.cancel(running);
    settle(jobs);
    EXPECT_THAT(results, ElementsAre(2));
    EXPECT_EQ(running->status().state, JobState::Cancelled);
    EXPECT_TRUE(said.empty());
}

TEST_F(Jobs, ViewsAndFilesDoNotWaitForTraining) {
    startEndlessJob();
    jobs.submit({.lane = Lane::View}, giving(1), keep);
    jobs.submit({.lane = Lane::File}, giving(1), keep);
    waitUntil([&] { return results.size() == 2; });
    EXPECT_EQ(jobs.pending(Lane::Long).size(), 1U);
}

TEST_F(Jobs, TheNewestViewOfAnOwnerWins) {
    QObject owner;
    QObject other;
    jobs.submit({.lane = Lane::View, .owner = &other}, giving(9), keep);
    jobs.submit({.lane = Lane::View, .owner = &owner}, workUntilCancelled, keep);
    jobs.submit({.lane = Lane::View, .owner = &owner}, giving(1), keep);
    jobs.submit({.lane = Lane::View, .owner = &owner}, giving(2), keep);
    settle(jobs);
    EXPECT_THAT(results, testing::UnorderedElementsAre(9, 2));
}

TEST_F(Jobs, AResultIsDroppedIfItsOwnerHasGone) {
    auto owner = std::make_unique<QObject>();
    jobs.submit({.owner = owner.get()}, giving(1), keep);
    owner.reset();
    settle(jobs);
    EXPECT_TRUE(results.empty());
}

TEST_F(Jobs, AResultThatWasReadyIsDroppedWhenTheProjectCloses) {
    const auto job = jobs.submit({}, giving(1), keep);
    while (!job->status().isOver()) {
        std::this_thread::yield();
    }
    workspace.document().close();
    settle(jobs);
    EXPECT_TRUE(results.empty());
}

TEST_F(Jobs, FailuresOfTheWorkAndOfItsCallbackReachTheUser) {
    jobs.submit(
        {.title = Message::verbatim("Work")},
        [](const Progress&) -> int { throw Error(Message::verbatim("Too few.")); }, keep);
    jobs.submit({}, giving(1), [](int) { throw std::out_of_range("index"); });
    settle(jobs);
    EXPECT_THAT(said, ElementsAre("Work failed. Too few.", HasSubstr("fault of its own (index)")));
}

TEST_F(Jobs, TheQueueCanEndWhileAJobRuns) {
    auto queue = std::make_unique<JobQueue>();
    const auto job = queue->submit({}, workUntilCancelled, keep);
    queue->submit({}, workUntilCancelled, keep);
    waitUntil([&] { return job->status().state == JobState::Running; });
    queue.reset();
    EXPECT_EQ(job->status().state, JobState::Cancelled);
}

TEST_F(Jobs, ReportTheirStageShareAndLatestCurves) {
    const auto job = jobs.submit(
        {},
        [](const Progress& progress) {
            progress.plot(Curve::Tuner, 1, 9);
            progress.beginStage(Message::verbatim("Fitting"));
            progress.advance(0.25);
            for (const double epoch : {1, 2}) {
                progress.plot(Curve::TrainingLoss, epoch, 1 / epoch);
                progress.plot(Curve::ValidationLoss, epoch, 2 / epoch);
            }
            progress.beginStage(Message::verbatim("Waiting"));
            return workUntilCancelled(progress);
        },
        keep);
    waitUntil([&] { return job->status().stage.english() == "Waiting"; });
    EXPECT_DOUBLE_EQ(job->status().share, 0.25);
    const std::vector<LiveCurve> curves = job->curves();
    ASSERT_EQ(curves.size(), 2U);
    EXPECT_THAT(curves[0].y, ElementsAre(1, 0.5));
    EXPECT_THAT(curves[1].y, ElementsAre(2, 1));
}

} // namespace
} // namespace plumbline
