#pragma once

#include "core/record/record.h"

namespace plumbline {

/// The record with no reading or event after that day.
Record recordUntil(Record record, Day last);

} // namespace plumbline
