#pragma once

#include "widgets/state/job_queue.h"

#include <QCoreApplication>
#include <QThread>

namespace plumbline {

/// Runs the event loop until something holds. CTest's time limit ends a wait that is in vain.
template <class Condition>
void waitUntil(const Condition& holds) {
    for (QCoreApplication::processEvents(); !holds(); QCoreApplication::processEvents()) {
        QThread::msleep(1);
    }
}

/// Waits until every job has ended, and whatever follows from them has too.
inline void settle(const JobQueue& jobs) {
    int quietTurns = 0;
    waitUntil([&] {
        quietTurns = jobs.isIdle() ? quietTurns + 1 : 0;
        return quietTurns > 3;
    });
}

} // namespace plumbline
