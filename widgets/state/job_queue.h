#pragma once

#include "widgets/state/job.h"

#include <QObject>
#include <QPointer>

#include <array>
#include <memory>

namespace plumbline {

/// Jobs wait only for others in their own lane.
enum class Lane {
    Long, ///< Training and the like: one at a time, in order, listed in the jobs dock.
    View, ///< What a page needs in order to draw itself. A newer job of the same owner cancels the older.
    File  ///< Reading and writing files: one at a time, in order, listed in the jobs dock.
};

struct JobOptions {
    Message title;
    Lane lane = Lane::Long;
    /// The object that the callbacks use, if any. They are not called once it has gone.
    QObject* owner = nullptr;
    /// Without this, a failure goes to the window's message bar.
    std::function<void(const Message&)> failed;
    std::string unit; ///< Of the errors that the work plots, if they share one.
};

/// Runs work on other threads and hands its result back on the GUI thread:
///
///     jobs.submit({.title = Message::tr("Finding zones"), .owner = this},
///                 [project = workspace.snapshot()](const Progress& progress) { return compute(*project); },
///                 [this](Zones zones) { show(zones); });
///
/// The work owns a snapshot, and never touches a widget or the document. A cancelled job calls nothing back.
class JobQueue : public QObject {
    Q_OBJECT

public:
    JobQueue();
    /// Cancels everything and waits for the workers.
    ~JobQueue() override;

    template <class Work, class Done>
    std::shared_ptr<Job> submit(JobOptions options, Work work, Done done) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        return enqueue(
            std::move(options),
            [result, work = std::move(work)](const Progress& progress) { result->emplace(work(progress)); },
            [result, done = std::move(done)] { done(std::move(**result)); });
    }

    void cancel(const std::shared_ptr<Job>& job);
    void cancelOwnedBy(const QObject* owner);
    void cancelAll();

    /// The jobs of a lane that are waiting or running and have not been cancelled, oldest first.
    std::vector<std::shared_ptr<Job>> pending(Lane lane) const;
    /// Whether every job has ended and called back.
    bool isIdle() const { return m_entries.empty(); }

signals:
    /// A job was added, was cancelled or has ended.
    void changed();
    /// A job without a `failed` of its own has failed.
    void failed(const plumbline::Message& failure);
    /// Sent from a worker's thread.
    void workEnded(QPrivateSignal);

private:
    class Workers;
    struct Entry {
        std::shared_ptr<Job> job;
        JobOptions options;
        QPointer<QObject> liveOwner;
        std::function<void()> done;
    };

    std::shared_ptr<Job> enqueue(JobOptions options, std::function<void(const Progress&)> work,
                                 std::function<void()> done);
    void cancelIf(const std::function<bool(const Entry&)>& chosen);
    void collect();
    void callBack(const Entry& entry);

    std::vector<Entry> m_entries;
    std::array<std::unique_ptr<Workers>, 3> m_lanes;
};

} // namespace plumbline
