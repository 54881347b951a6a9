#pragma once

#include "widgets/report/pagination.h"
#include "widgets/report/picture.h"

#include <span>

namespace plumbline {

/// A .docx file. There is a picture for each figure, in order, with its bitmap.
QByteArray wordFile(const PagedReport& report, std::span<const Picture> pictures);

} // namespace plumbline
