#pragma once

#include <cstddef>
#include <functional>

namespace plumbline {

/// Limits every parallelFor() in the process; 0 means one thread for each core.
void setThreadCount(int count);

/// Keeps OpenBLAS, XGBoost and libtorch on the calling thread. Call it on each thread that computes.
void keepLibrariesSerial();

/// Calls `work` with each index below `count`, in parallel. This is the product's only source of
/// parallel computation; calls may nest. If calls throw, the one with the lowest index is rethrown.
void parallelFor(std::ptrdiff_t count, const std::function<void(std::ptrdiff_t)>& work);

} // namespace plumbline
