#pragma once

#include "core/study/live_curve.h"

#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

namespace plumbline {

enum class JobState { Waiting, Running, Done, Failed, Cancelled };

struct JobStatus {
    JobState state = JobState::Waiting;
    Message stage;
    double share = 0;                  ///< Done so far, from 0 to 1.
    std::optional<double> secondsLeft; ///< Unknown until the job is under way.
    Message failure;

    bool isOver() const { return state != JobState::Waiting && state != JobState::Running; }
};

/// One piece of work, and all that its worker shares with the GUI thread.
class Job : private ProgressListener {
public:
    Job(Message title, std::string unit, std::function<void(const Progress&)> work);

    const Message& title() const { return m_title; }
    const std::string& unit() const { return m_unit; }
    JobStatus status() const;
    /// The latest curves. Where subjects are computed side by side, it stays with one until that falls
    /// silent.
    std::vector<LiveCurve> curves() const;
    /// The curves of the last few subjects, oldest first.
    std::vector<LiveCurve> history() const;

    /// Does the work on the calling thread, and keeps any failure for status().
    void run();
    void cancel();
    bool cancelled() const override { return m_cancelled; }

private:
    using Clock = std::chrono::steady_clock;

    void advanced(double share) override;
    void stageBegan(const Message& stage) override;
    void plotted(const CurvePoint& point) override;
    void finish(JobState state, Message failure = {});

    const Message m_title;
    const std::string m_unit;
    std::function<void(const Progress&)> m_work;
    std::atomic<bool> m_cancelled = false;

    mutable std::mutex m_mutex;
    JobStatus m_status;
    Clock::time_point m_started;
    Clock::time_point m_lastPlotted;
    std::vector<LiveCurve> m_history;
    CurvePoint m_followed; ///< The last point of the curves that curves() stays with.
};

/// Words for the exception that is being handled.
Message describeCurrentException();

} // namespace plumbline
