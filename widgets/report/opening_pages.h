#pragma once

#include "widgets/report/sheets.h"

/// What a printed report has around its blocks.
namespace plumbline {

/// The title, or the cover, and the contents. Returns where each listed heading's page number belongs: a
/// page's index and an item's.
std::vector<std::pair<std::size_t, std::size_t>> writeOpening(Sheets& sheets, const Report& report);

/// The title and the page's number, on every page but a cover.
void writeFeet(std::vector<PrintedPage>& pages, const Report& report);

} // namespace plumbline
