#include "core/base/random.h"
#include "widgets/drawing/label_placement.h"

#include <gtest/gtest.h>

namespace plumbline {
namespace {

TEST(Labels, NeverOverlapAMarkerOrEachOtherHoweverCrowded) {
    const QRectF bounds(0, 0, 400, 300);
    Random random(Seed{});
    for (const int count : {5, 30, 200}) {
        std::vector<LabelRequest> labels(count);
        for (LabelRequest& label : labels) {
            label = {{random.uniform(0, 400), random.uniform(0, 300)}, {random.uniform(20, 50), 11}, 5};
        }
        std::vector<QRectF> placed;
        for (const std::optional<QRectF>& place : placeLabels(labels, bounds)) {
            if (!place) {
                EXPECT_GT(count, 30) << "There was room for every label.";
                continue;
            }
            EXPECT_TRUE(bounds.contains(*place));
            EXPECT_TRUE(
                std::ranges::none_of(placed, [&](const QRectF& other) { return other.intersects(*place); }));
            EXPECT_TRUE(std::ranges::none_of(labels, [&](const LabelRequest& label) {
                return place->adjusted(-5, -5, 5, 5).contains(label.anchor);
            }));
            placed.push_back(*place);
        }
    }
}

} // namespace
} // namespace plumbline
