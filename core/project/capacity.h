#pragma once

#include "core/base/error.h"

#include <cstdint>

/// What one project may hold, and the largest tables that could fill it. docs/importing.md states them.
namespace plumbline::capacity {

inline constexpr std::size_t points = 1000;
inline constexpr int years = 100;
inline constexpr std::size_t readings = 20'000'000;

/// Of one file: room for every reading on a row of its own, with its date and its point's name.
inline constexpr std::size_t cells = (3 * readings) + 1'000'000;
inline constexpr std::size_t rows = readings + 1'000'000;
inline constexpr int columns = 65'535;
inline constexpr std::size_t bytes = 1'000'000'000;
/// The most that a spreadsheet's cell holds, at four bytes a character.
inline constexpr std::size_t cellBytes = 131'072;

} // namespace plumbline::capacity

namespace plumbline {

Error tableTooLarge();
Error tooManyPoints();

} // namespace plumbline
