#include "core/base/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <mutex>
#include <optional>

#ifndef _WIN32 // There the libraries are built without it.
#include <omp.h>
#endif

// NOLINTNEXTLINE(readability-identifier-naming): OpenBLAS's, whose header its builds for Windows lack.
extern "C" void openblas_set_num_threads(int count);

namespace plumbline {

void setThreadCount(int count) {
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (count > 0) {
        limit.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
}

void keepLibrariesSerial() {
    static std::once_flag once;
    std::call_once(once, [] { openblas_set_num_threads(1); });
#ifndef _WIN32
    omp_set_num_threads(1); // OpenMP keeps this setting for each thread.
#endif
}

void parallelFor(std::ptrdiff_t count, const std::function<void(std::ptrdiff_t)>& work) {
    std::mutex mutex;
    std::exception_ptr failure;
    std::atomic<std::ptrdiff_t> firstFailed = count;
    const auto attempt = [&](std::ptrdiff_t index) {
        if (index > firstFailed) {
            return;
        }
        keepLibrariesSerial();
        try {
            work(index);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (index < firstFailed) {
                firstFailed = index;
                failure = std::current_exception();
            }
        }
    };
    // Isolation stops a waiting thread from taking up outer work that needs a cache entry it is filling.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(std::ptrdiff_t{0}, count, attempt, tbb::simple_partitioner()); });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace plumbline
