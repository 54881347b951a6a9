#include "widgets/state/job.h"

#include "core/base/error.h"

#include <algorithm>
#include <utility>

namespace plumbline {
namespace {

/// Curves that are drawn together share a leader.
Curve leaderOf(Curve curve) {
    if (curve == Curve::ValidationLoss) {
        return Curve::TrainingLoss;
    }
    return curve == Curve::CountValidation ? Curve::CountTraining : curve;
}

} // namespace

Message describeCurrentException() {
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Message::tr("The computer ran out of memory. Choose fewer points or a shorter period.");
    } catch (const std::exception& fault) {
        return Message::tr(
                   "Plumbline met a fault of its own (%1). The project is unchanged; please report it.")
            .arg(std::string(fault.what()));
    }
}

Job::Job(Message title, std::string unit, std::function<void(const Progress&)> work)
    : m_title(std::move(title)), m_unit(std::move(unit)), m_work(std::move(work)) {}

JobStatus Job::status() const {
    const std::scoped_lock lock(m_mutex);
    JobStatus status = m_status;
    const double elapsed = std::chrono::duration<double>(Clock::now() - m_started).count();
    if (status.state == JobState::Running && status.share > 0.02 && elapsed > 1) {
        status.secondsLeft = elapsed * (1 - status.share) / status.share;
    }
    return status;
}

std::vector<LiveCurve> Job::curves() const {
    const std::scoped_lock lock(m_mutex);
    std::vector<LiveCurve> curves;
    std::ranges::copy_if(m_history, std::back_inserter(curves), [this](const LiveCurve& curve) {
        return curve.subject == m_followed.subject && leaderOf(curve.curve) == leaderOf(m_followed.curve);
    });
    return curves;
}

std::vector<LiveCurve> Job::history() const {
    const std::scoped_lock lock(m_mutex);
    return m_history;
}

void Job::run() {
    // The snapshot that the work holds is released as soon as it ends.
    const auto work = std::exchange(m_work, {});
    {
        const std::scoped_lock lock(m_mutex);
        if (m_status.isOver()) {
            return;
        }
        m_status.state = JobState::Running;
        m_started = Clock::now();
    }
    try {
        work(Progress(*this));
        finish(JobState::Done);
    } catch (const Cancelled&) {
        finish(JobState::Cancelled);
    } catch (const std::exception&) {
        finish(JobState::Failed, describeCurrentException());
    }
}

void Job::cancel() {
    const std::scoped_lock lock(m_mutex);
    m_cancelled = true;
    if (m_status.state != JobState::Running) {
        m_status.state = JobState::Cancelled;
    }
}

void Job::finish(JobState state, Message failure) {
    const std::scoped_lock lock(m_mutex);
    m_status.state = m_cancelled ? JobState::Cancelled : state;
    m_status.failure = std::move(failure);
}

void Job::advanced(double share) {
    const std::scoped_lock lock(m_mutex);
    m_status.share = std::min(1.0, m_status.share + share);
}

void Job::stageBegan(const Message& stage) {
    const std::scoped_lock lock(m_mutex);
    m_status.stage = stage;
}

void Job::plotted(const CurvePoint& point) {
    const std::scoped_lock lock(m_mutex);
    if (point.subject == m_followed.subject || Clock::now() - m_lastPlotted >= std::chrono::seconds(1)) {
        m_followed = point;
        m_lastPlotted = Clock::now();
    }
    auto curve = std::ranges::find_if(m_history, [&](const LiveCurve& known) {
        return known.curve == point.curve && known.subject == point.subject;
    });
    if (curve == m_history.end()) {
        constexpr std::size_t mostKept = 40;
        if (m_history.size() == mostKept) {
            m_history.erase(m_history.begin());
        }
        curve = m_history.insert(m_history.end(), {.curve = point.curve, .subject = point.subject});
    } else if (point.x <= curve->x.back()) {
        *curve = {.curve = point.curve, .subject = point.subject};
    }
    curve->x.push_back(point.x);
    curve->y.push_back(point.y);
}

} // namespace plumbline
