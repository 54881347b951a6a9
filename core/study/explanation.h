#pragma once

#include "core/models/regression.h"
#include "core/study/components.h"
#include "core/study/run.h"

namespace plumbline {

/// A least-squares model in the open.
struct Equation {
    std::vector<Factor>
        factors; ///< Those that it keeps, in the order of the coefficients after the constant.
    Regression statistics;
    DayRange calibration;
    Day origin = 0;                  ///< The day on which t = 1.
    std::optional<double> baseLevel; ///< From which the depth H is measured.
};

/// What a run says about one of its points.
struct Explanation {
    std::string point;
    std::optional<Equation> equation;     ///< Of one least-squares model, with no decomposition.
    std::optional<Components> components; ///< Of a model that splits its predictions.
};

/// The components are those of `year`, or else of the last 365 days that the run predicts. The equation's
/// statistics come from the record, so it throws Error if that has been edited since.
std::vector<Explanation> explain(const Run& run, const Record& record, std::optional<DayRange> year,
                                 const Progress& progress);
/// The same for one of the run's points.
Explanation explain(const Run& run, const Record& record, const std::string& point,
                    std::optional<DayRange> year);

/// A point's predictions, with parts that are all the final model's. Those that a run stores are pieced
/// together from two fits, so that no validation reading predicts itself, and their parts jump at the seam.
Predictions predictionsToSplit(const Run& run, const Record& record, std::string_view point);

/// Whether a run of that recipe has an equation.
bool hasEquation(const Recipe& recipe);

} // namespace plumbline
