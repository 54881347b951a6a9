#pragma once

#include "core/import/guessing/census.h"

namespace plumbline {

/// Gives their uses to the columns that say when a row was read, and to those that only repeat a part of
/// that. Unless the choice was `closed` by the user, further columns of dates may join those that are
/// decided. Returns the name of the DateFormat that numbers among the dates have, if any.
std::string guessDating(Census& census, bool closed);

} // namespace plumbline
