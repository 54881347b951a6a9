// Does at random, and at once, everything that the window does to the job queue.

#include "core/base/error.h"
#include "widgets/state/job_queue.h"

#include <QCoreApplication>

#include <iostream>
#include <random>

namespace plumbline {
namespace {

std::vector<int> reportingWork(const Progress& progress, int steps) {
    for (int step = 0; step < steps; ++step) {
        const Progress part = progress.part(1.0 / steps, Message::verbatim("part"));
        part.beginStage(Message::verbatim("stage"));
        part.plot(Curve::Tuner, step, step);
    }
    if (steps % 7 == 0) {
        throw Error(Message::verbatim("failure"));
    }
    return std::vector<int>(steps);
}

/// Returns how many results and failures came back.
int exercise(std::mt19937& random) {
    int outcomes = 0;
    auto owner = std::make_unique<QObject>();
    JobQueue jobs;
    QObject::connect(&jobs, &JobQueue::failed, [&] { ++outcomes; });
    for (int action = 0; action < 200; ++action) {
        const auto lane = static_cast<Lane>(random() % 3);
        const auto job = jobs.submit(
            {.lane = lane, .owner = random() % 2 == 0 ? owner.get() : nullptr},
            [steps = static_cast<int>(random() % 100)](const Progress& progress) {
                return reportingWork(progress, steps);
            },
            [&](const std::vector<int>& result) {
                outcomes += std::ranges::count(result, 0) == std::ssize(result) ? 1 : 0;
            });
        for (const auto& pending : jobs.pending(lane)) {
            pending->status();
            pending->curves();
        }
        if (const auto dice = random() % 40; dice < 5) {
            jobs.cancel(job);
        } else if (dice == 5) {
            jobs.cancelAll();
        } else if (dice == 6) {
            jobs.cancelOwnedBy(owner.get());
        } else if (dice == 7) {
            owner = std::make_unique<QObject>();
        }
        QCoreApplication::processEvents(jobs.isIdle() || action % 2 == 0 ? QEventLoop::AllEvents
                                                                         : QEventLoop::WaitForMoreEvents);
    }
    return outcomes; // The queue is destroyed with jobs still running.
}

} // namespace
} // namespace plumbline

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::mt19937 random(1);
    int outcomes = 0;
    for (int round = 0; round < 50; ++round) {
        outcomes += plumbline::exercise(random);
    }
    std::cout << outcomes << " of 10000 jobs called back; the rest were cancelled.\n";
    return outcomes > 0 ? 0 : 1;
}
