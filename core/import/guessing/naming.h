#pragma once

#include "core/import/guessing/census.h"

namespace plumbline {

/// Gives their uses to the columns that guessDating() has left: which name the points, and which hold their
/// readings. Unless the choice was `closed` by the user, further columns may join those that name the points.
void guessNaming(Census& census, bool closed);

} // namespace plumbline
