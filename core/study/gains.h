#pragma once

#include "core/study/comparison.h"

/// Many runs pooled into a few models. Points have units and errors of their own, so what is pooled is each
/// run's RMSE over that of a reference model, at the same point and on the same readings.
namespace plumbline {

/// One run at one point.
struct GainCase {
    std::string run; ///< Its id.
    std::string point;
    DayRange test;
    Seed seed;
    double rmse = 0;
    double relativeRmse =
        missing; ///< Over the reference's of the same seed, or else over the mean of its seeds.
};

/// A geometric mean of relative errors, with its 95% interval; that is `missing` if there is but one.
struct PooledRatio {
    double mean = missing;
    double lower = missing;
    double upper = missing;
};

/// Student's interval of the logarithms. Seeds are averaged first, and the interval is over the points and
/// test periods; if there is one of those, it is over the seeds.
PooledRatio pooledRatio(std::span<const GainCase> cases);

/// The runs of one recipe, protocol and effort.
struct ModelGains {
    StoredRun first; ///< It gives the model its name.
    std::vector<GainCase> cases;
};

struct Gains {
    std::vector<ModelGains> models; ///< The reference, and then the others in the order of their first runs.
    std::vector<std::string> points;
    int periods = 0; ///< The most test periods, and seeds, that a model has at one point.
    int seeds = 0;

    /// What was pooled, and what the intervals mean.
    std::vector<Message> notes() const;
};

/// Against the model of the run `reference`, or else of the first run. Throws Error if no run was tested.
Gains gainsOf(const std::vector<StoredRun>& runs, std::string_view reference = {});

/// Those of the runs that test the point, in sets that start their tests on one day; earliest first.
std::vector<std::vector<StoredRun>> byTestPeriod(const std::vector<StoredRun>& runs,
                                                 const std::string& point);

} // namespace plumbline
