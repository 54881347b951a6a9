#include "core/project/capacity.h"

namespace plumbline {

Error tableTooLarge() {
    return Error(
        Message::tr("The file is too large: Plumbline takes %1 million readings, from files of up to "
                    "%2 GB unpacked. Import fewer points or years.")
            .arg(capacity::readings / 1'000'000)
            .arg(capacity::bytes / 1'000'000'000));
}

Error tooManyPoints() {
    return Error(
        Message::tr("There are too many points: a project takes %1. Leave some out, or divide the dam "
                    "between projects.")
            .arg(capacity::points));
}

} // namespace plumbline
