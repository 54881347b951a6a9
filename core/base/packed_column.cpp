#include "core/base/packed_column.h"

#include "core/base/bundle.h"
#include "core/base/calendar.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace plumbline {
namespace {

constexpr int mostPlaces = 18;
constexpr int wordBits = 64;
/// Every whole number up to here is a double.
constexpr double largestMultiple = 0x1p52;

/// Exact, which std::pow need not be.
double powerOfTen(int exponent) {
    double power = 1;
    for (int i = 0; i < exponent; ++i) {
        power *= 10;
    }
    return power;
}

std::int64_t wordsFor(std::int64_t count, int bits) {
    return (std::max<std::int64_t>(0, count - 1) * bits + wordBits - 1) / wordBits;
}

bool hasAtMost(const VectorView& values, int places) {
    return std::all_of(values.begin(), values.end(), [scale = powerOfTen(places)](double value) {
        const double multiple = std::rint(value * scale);
        return std::abs(multiple) <= largestMultiple && multiple / scale == value;
    });
}

PackedColumn asSteps(const VectorView& values, int places) {
    const Eigen::ArrayX<std::int64_t> multiples =
        (values.array() * powerOfTen(places)).rint().cast<std::int64_t>();
    PackedColumn column{
        .count = values.size(), .decimals = places, .first = values.size() > 0 ? multiples[0] : 0};
    if (column.count < 2) {
        return column;
    }
    const Eigen::ArrayX<std::int64_t> steps =
        multiples.tail(column.count - 1) - multiples.head(column.count - 1);
    column.leastStep = steps.minCoeff();
    column.bits = std::bit_width(static_cast<std::uint64_t>(steps.maxCoeff() - column.leastStep));
    std::vector<std::int64_t> words(wordsFor(column.count, column.bits));
    for (Index i = 0; column.bits > 0 && i < steps.size(); ++i) {
        const auto step = static_cast<std::uint64_t>(steps[i] - column.leastStep);
        const Index word = i * column.bits / wordBits;
        const Index shift = i * column.bits % wordBits;
        words[word] |= static_cast<std::int64_t>(step << shift);
        if (shift + column.bits > wordBits) {
            words[word + 1] |= static_cast<std::int64_t>(step >> (wordBits - shift));
        }
    }
    column.steps = std::move(words);
    return column;
}

} // namespace

PackedColumn PackedColumn::exact(const VectorView& values) {
    for (int places = 0; places <= mostPlaces; ++places) {
        if (hasAtMost(values, places)) {
            return asSteps(values, places);
        }
    }
    return {.count = values.size(), .plain = toStdVector(values)};
}

PackedColumn PackedColumn::rounded(const VectorView& values, int places) {
    const double scale = powerOfTen(places);
    const Eigen::ArrayXd multiples = (values.array() * scale).rint();
    return exact(Vector((multiples.abs() <= largestMultiple).select(multiples / scale, values.array())));
}

int PackedColumn::placesFor(double size, int digits) {
    const double places = std::ceil(digits - std::log10(size));
    return std::isnan(places) ? mostPlaces : static_cast<int>(std::clamp<double>(places, 0, mostPlaces));
}

Vector PackedColumn::values() const {
    if (!plain->empty()) {
        return asVector(*plain);
    }
    const auto wordAt = [this](std::int64_t word) { return static_cast<std::uint64_t>((*steps)[word]); };
    const double scale = powerOfTen(decimals);
    Vector result(count);
    auto multiple = static_cast<std::uint64_t>(first); // Unsigned, so that no stored steps can overflow it.
    for (std::int64_t i = 0; i < count; ++i) {
        result[i] = static_cast<double>(static_cast<std::int64_t>(multiple)) / scale;
        multiple += leastStep;
        if (bits > 0 && i + 1 < count) {
            const std::int64_t word = i * bits / wordBits;
            const std::int64_t shift = i * bits % wordBits;
            const std::uint64_t spill = shift + bits > wordBits ? wordAt(word + 1) << (wordBits - shift) : 0;
            multiple += ((wordAt(word) >> shift) | spill) & ((std::uint64_t{1} << bits) - 1);
        }
    }
    return result;
}

void PackedColumn::checkIntact() const {
    requireIntact(count >= 0 && count <= DayRange{}.length() && decimals >= 0 && decimals <= mostPlaces &&
                      bits >= 0 && bits < wordBits && std::ssize(*steps) == wordsFor(count, bits) &&
                      (plain->empty() || std::ssize(*plain) == count),
                  "column");
}

} // namespace plumbline
