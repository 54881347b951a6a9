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

Job::Job(Message title, std::function<void(const Progress&)> work)
    : m_title(std::move(title)), m_work(std::move(work)) {}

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
    curves.reserve(m_curves.size());
    for (const auto& [kind, curve] : m_curves) {
        curves.push_back(curve);
    }
    return curves;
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
    if (!m_curves.empty()) {
        const LiveCurve& shown = m_curves.begin()->second;
        const bool sameSubject = shown.subject == point.subject;
        if (!sameSubject && Clock::now() - m_lastPlotted < std::chrono::seconds(1)) {
            return;
        }
        if (!sameSubject || leaderOf(shown.curve) != leaderOf(point.curve)) {
            m_curves.clear();
        }
    }
    LiveCurve& curve = m_curves[point.curve];
    // Counts are fitted in parallel and come in any order. Any other curve that steps back has begun again.
    const bool inAnyOrder = point.curve == Curve::CountTraining || point.curve == Curve::CountValidation;
    if (curve.x.empty() || (!inAnyOrder && point.x <= curve.x.back())) {
        curve = {.curve = point.curve, .subject = point.subject};
    }
    const auto place = std::ranges::upper_bound(curve.x, point.x) - curve.x.begin();
    curve.x.insert(curve.x.begin() + place, point.x);
    curve.y.insert(curve.y.begin() + place, point.y);
    m_lastPlotted = Clock::now();
}

} // namespace plumbline
