#include "widgets/state/job_queue.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <thread>

namespace plumbline {

/// The threads of one lane.
class JobQueue::Workers {
public:
    Workers(int count, std::function<void()> ended) : m_ended(std::move(ended)) {
        for (int i = 0; i < count; ++i) {
            m_threads.emplace_back([this](const std::stop_token& stop) { serve(stop); });
        }
    }

    void add(std::shared_ptr<Job> job) {
        const std::scoped_lock lock(m_mutex);
        m_waiting.push_back(std::move(job));
        m_arrived.notify_one();
    }

private:
    void serve(const std::stop_token& stop) {
        while (const std::shared_ptr<Job> job = next(stop)) {
            keepLibrariesSerial();
            job->run();
            m_ended();
        }
    }

    std::shared_ptr<Job> next(const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        if (!m_arrived.wait(lock, stop, [this] { return !m_waiting.empty(); })) {
            return nullptr;
        }
        std::shared_ptr<Job> job = std::move(m_waiting.front());
        m_waiting.pop_front();
        return job;
    }

    std::function<void()> m_ended;
    std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    std::deque<std::shared_ptr<Job>> m_waiting;
    std::vector<std::jthread> m_threads; ///< Last, so that they stop before the rest is destroyed.
};

JobQueue::JobQueue() {
    connect(this, &JobQueue::workEnded, this, &JobQueue::collect, Qt::QueuedConnection);
    for (const Lane lane : {Lane::Long, Lane::View, Lane::File}) {
        // Views have several threads, so that a slow one does not hold up the map or the next page.
        m_lanes.at(static_cast<std::size_t>(lane)) = std::make_unique<Workers>(
            lane == Lane::View ? 4 : 1, [this] { emit workEnded(QPrivateSignal()); });
    }
}

JobQueue::~JobQueue() {
    for (const Entry& entry : m_entries) {
        entry.job->cancel();
    }
}

std::shared_ptr<Job> JobQueue::enqueue(JobOptions options, std::function<void(const Progress&)> work,
                                       std::function<void()> done) {
    const Lane lane = options.lane;
    QObject* const owner = options.owner;
    if (lane == Lane::View && owner != nullptr) {
        cancelIf([&](const Entry& older) { return older.options.lane == lane && older.liveOwner == owner; });
    }
    auto job = std::make_shared<Job>(options.title, options.unit, std::move(work));
    m_entries.push_back({job, std::move(options), owner, std::move(done)});
    m_lanes.at(static_cast<std::size_t>(lane))->add(job);
    emit changed();
    return job;
}

void JobQueue::cancel(const std::shared_ptr<Job>& job) {
    cancelIf([&](const Entry& entry) { return entry.job == job; });
}

void JobQueue::cancelOwnedBy(const QObject* owner) {
    cancelIf([&](const Entry& entry) { return entry.liveOwner == owner; });
}

void JobQueue::cancelAll() {
    cancelIf([](const Entry&) { return true; });
}

void JobQueue::cancelIf(const std::function<bool(const Entry&)>& chosen) {
    bool any = false;
    for (const Entry& entry : m_entries) {
        if (chosen(entry)) {
            entry.job->cancel();
            any = true;
        }
    }
    if (any) {
        emit changed();
    }
}

std::vector<std::shared_ptr<Job>> JobQueue::pending(Lane lane) const {
    std::vector<std::shared_ptr<Job>> jobs;
    for (const Entry& entry : m_entries) {
        if (entry.options.lane == lane && !entry.job->cancelled()) {
            jobs.push_back(entry.job);
        }
    }
    return jobs;
}

void JobQueue::collect() {
    // A callback may submit or cancel jobs, so the search starts afresh after each.
    while (true) {
        const auto over =
            std::ranges::find_if(m_entries, [](const Entry& entry) { return entry.job->status().isOver(); });
        if (over == m_entries.end()) {
            return;
        }
        const Entry entry = std::move(*over);
        m_entries.erase(over);
        callBack(entry);
        emit changed();
    }
}

void JobQueue::callBack(const Entry& entry) {
    if (entry.job->cancelled() || (entry.options.owner != nullptr && entry.liveOwner.isNull())) {
        return;
    }
    JobStatus status = entry.job->status();
    if (status.state == JobState::Done) {
        try {
            entry.done();
        } catch (const std::exception&) {
            status = {.state = JobState::Failed, .failure = describeCurrentException()};
        }
    }
    if (status.state != JobState::Failed) {
        return;
    }
    if (entry.options.failed) {
        entry.options.failed(status.failure);
    } else {
        emit failed(Message::tr("%1 failed. %2").arg(entry.options.title).arg(status.failure));
    }
}

} // namespace plumbline
