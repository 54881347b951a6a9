#pragma once

#include "core/record/dam_view.h"

/// A dam's outline as it is typed or pasted: a corner on each line, across and then up.
namespace plumbline {

/// The two numbers may be parted by a tab, a semicolon, spaces or a comma, and a heading may stand above
/// them. Throws an Error that names the line.
void readOutline(std::string_view text, DamView& view);
std::string outlineText(const DamView& view);

} // namespace plumbline
