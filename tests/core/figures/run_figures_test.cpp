#include "core/figures/prediction_figures.h"
#include "core/figures/training_figures.h"
#include "core/project/study_edits.h"
#include "tests/core/study/runs.h"
#include "tests/support/errors.h"
#include "tests/support/small_dam.h"

#include <gmock/gmock.h>

namespace plumbline {
namespace {

FigureSubject subjectOfRun(const RunRequest& request) {
    Project project{smallDam({.days = 200})};
    storeRun(project, trainAfresh(project.record, request));
    return {project};
}

TEST(RunFigures, TheResidualIsMeasuredMinusPredicted) {
    const FigureSubject subject = subjectOfRun(quickRequest("hst"));
    const Figure figure = predictionFigure(subject);
    const Trace& measured = figure.trace("Measured");
    ASSERT_EQ(measured.y, subject.point().daily().values);
    for (std::size_t i = 0; i < measured.y.size(); ++i) {
        ASSERT_DOUBLE_EQ(figure.trace("Residual").y[i], measured.y[i] - figure.trace("Predicted").y[i]);
    }
    EXPECT_EQ(scatterFigure(subject).trace("Test").x.size(), subject.run().run->points[0].test.n);
}

TEST(RunFigures, ANetworkShowsEachModeAndAttentionThatSumsToOne) {
    RunRequest request = quickRequest("m7");
    request.protocol = Protocol::Published;
    const FigureSubject subject = subjectOfRun(request);
    EXPECT_EQ(modeFitsFigure(subject).panels.size(), 3);
    EXPECT_EQ(convergenceFigure(subject).panels.size(), 3);
    const Figure attention = attentionFigure(subject);
    EXPECT_TRUE(attention.published);
    EXPECT_THAT(attention.trace("Mode 2 + remainder").x, testing::ElementsAre(-3, -2, -1, 0));
    EXPECT_NEAR(asVector(attention.trace("Mode 2 + remainder").y).sum(), 1, 1e-5);
}

TEST(RunFigures, SayWhichRecipeWouldHaveThem) {
    const FigureSubject subject = subjectOfRun(quickRequest("hst"));
    EXPECT_THAT(errorOf([&] { modeFitsFigure(subject); }), testing::HasSubstr("such as m0"));
    EXPECT_THAT(errorOf([&] { attentionFigure(subject); }), testing::HasSubstr("such as m0"));
}

} // namespace
} // namespace plumbline
