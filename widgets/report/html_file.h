#pragma once

#include "core/report/blocks.h"
#include "widgets/report/picture.h"

#include <span>

namespace plumbline {

/// One page that needs no other file and runs no script. There is a picture for each figure, in order.
QByteArray htmlFile(const Report& report, std::span<const Picture> pictures);

} // namespace plumbline
