#pragma once

#include "core/record/record.h"
#include "core/study/run.h"

namespace plumbline {

/// A fingerprint of everything in the record that the run's results depend on.
std::string hashOfDataSeen(const Run& run, const Record& record);

} // namespace plumbline
