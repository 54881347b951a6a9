#pragma once

#include "core/study/stages/load_planning.h"

namespace plumbline {

/// Adds the recipe's own terms, such as `[H] * sin(s)`. A name in brackets is a factor of the plan, or else a
/// load, which is then planned too. A term counts to the component of its operands, or to "other" if they
/// differ.
void addOwnTerms(LoadPlan& plan, const Study& study);

} // namespace plumbline
