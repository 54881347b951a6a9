#include "core/study/protocol.h"

namespace plumbline {

EnumNames<Protocol> namesOf(Protocol /*tag*/) {
    return {{Protocol::Causal, "causal", Message::tr("Causal")},
            {Protocol::Published, "published", Message::tr("As published")}};
}

Message publishedCaveat() {
    return Message::tr("The published protocol sees the test period, so its scores flatter the model.");
}

} // namespace plumbline
