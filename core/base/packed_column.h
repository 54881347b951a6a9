#pragma once

#include "core/base/numbers.h"
#include "core/base/shared.h"
#include "core/base/stored.h"

#include <cstdint>

namespace plumbline {

/// A series of at most one number a day, in little room, both in memory and in the file. Copies are cheap.
///
/// Numbers with few decimals are whole multiples of 10^-decimals. The steps between those multiples are
/// small, so each is kept in just the bits that the largest needs. Any other numbers are kept as they are, in
/// `plain`.
struct PackedColumn {
    std::int64_t count = 0;
    int decimals = 0;
    std::int64_t first = 0;
    std::int64_t leastStep = 0;
    int bits = 0;
    Shared<std::vector<std::int64_t>>
        steps; ///< Each less `leastStep`, from the lowest bit of the first word.
    Shared<std::vector<double>> plain;
    PLUMBLINE_STORED(count, decimals, first, leastStep, bits, steps, plain)

    /// Gives back every number unchanged, but for the sign of a zero.
    static PackedColumn exact(const VectorView& values);
    /// Gives back each number rounded to that many decimal places, whatever the other numbers are.
    static PackedColumn rounded(const VectorView& values, int places);
    /// The decimal places that resolve a 10^digits-th of `size`.
    static int placesFor(double size, int digits);

    Vector values() const;
    void checkIntact() const;
    bool operator==(const PackedColumn&) const = default;
};

} // namespace plumbline
