#pragma once

namespace plumbline {

/// Adds the fonts in the folder "fonts" beside the program, where a package has one. A system may have no
/// Chinese font, and on Windows the command line sees none of the system's. Ours then becomes the usual one.
void addShippedFonts();

} // namespace plumbline
