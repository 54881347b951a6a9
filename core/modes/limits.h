#pragma once

namespace plumbline {

/// The largest ModeOptions that a recipe may ask for. The smallest of each is 1.
inline constexpr int mostModes = 12;
inline constexpr double largestAlpha = 1e9;

} // namespace plumbline
