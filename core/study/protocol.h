#pragma once

#include "core/base/enum_names.h"

namespace plumbline {

enum class Protocol {
    Causal,   ///< Nothing is learnt from the test period.
    Published ///< As the papers: the whole series is decomposed, and choices are made on test error.
};
EnumNames<Protocol> namesOf(Protocol);
/// What every table and figure of a `published` run must say.
Message publishedCaveat();

} // namespace plumbline
