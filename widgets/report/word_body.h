#pragma once

#include "widgets/report/pagination.h"
#include "widgets/report/picture.h"

#include <span>

/// The text of a Word file, in WordprocessingML (ECMA-376). All its looks come from the styles in
/// resources/report/styles.xml, so that an office can restyle it.
namespace plumbline {

/// The content of w:body, up to its section's properties. It refers to picture N as `pngN` and `svgN`.
/// The contents show the printed report's page numbers until the word processor updates them.
QString wordBody(const PagedReport& report, std::span<const Picture> pictures);

/// The content of w:ftr.
QString wordFooter(const Report& report);

} // namespace plumbline
