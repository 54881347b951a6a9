#include "core/models/gp/anomalies.h"

#include <algorithm>
#include <cmath>

namespace plumbline::gp {
namespace {

// In standard errors. A step changes every later prediction, so it needs more proof.
constexpr double spikeThreshold = 4.5;
constexpr double stepThreshold = 7;
constexpr Index readingsAroundStep = 3; // With fewer on either side, a step cannot be told from spikes.
constexpr Index spikeReach = 2;

/// Each disturbance judged as if it had no variance of its own (Tipping and Faul, 2003).
struct Candidates {
    Vector strength; ///< Its size in standard errors.
    Vector variance; ///< The variance that would suit it best.
};

Candidates judge(const Evidence& evidence, const Vector& variances, double leastSize) {
    constexpr double tiny = 1e-12;
    const Eigen::ArrayXd information = evidence.information.array().max(tiny);
    const Eigen::ArrayXd kept = (1 - variances.array() * information).max(tiny);
    const Eigen::ArrayXd size = evidence.score.array() / information;
    return {(size.abs() > leastSize).select(size.abs() * (information / kept).sqrt(), 0), size.square()};
}

/// Updates the variances already given, and returns how many are withdrawn.
int reviseKnown(const Candidates& candidates, double threshold, Vector& variances) {
    constexpr double leniency = 0.8; // Keeps a borderline case from coming and going for ever.
    int withdrawn = 0;
    for (Index t = 0; t < variances.size(); ++t) {
        if (variances[t] > 0) {
            const bool stays = candidates.strength[t] > leniency * threshold;
            variances[t] = stays ? candidates.variance[t] : 0;
            withdrawn += stays ? 0 : 1;
        }
    }
    return withdrawn;
}

double strongestNear(const Vector& strengths, Index t) {
    const Index first = std::max<Index>(0, t - spikeReach);
    return strengths.segment(first, std::min(t + spikeReach + 1, strengths.size()) - first).maxCoeff();
}

} // namespace

int reviseAnomalies(const Smoothed& smoothed, Steps sought, Noise& noise) {
    constexpr double normalMedian = 0.6745;
    const Index count = noise.spikes.size();
    // A jump no larger than the usual scatter may well pass, however sudden it is.
    const double leastSize = 3 * std::sqrt(noise.scatter());
    const Candidates spikes = judge(smoothed.spikes, noise.spikes, leastSize);
    const Candidates steps = judge(smoothed.steps, noise.steps, leastSize);
    // While the variances are still too small, ordinary readings must not pass for faults.
    const double spread =
        std::max(1.0, median(judge(smoothed.spikes, noise.spikes, 0).strength) / normalMedian);

    const Vector newSpikes = (noise.spikes.array() > 0).select(0, spikes.strength);
    Vector newSteps = (noise.steps.array() > 0).select(0, steps.strength);
    if (sought == Steps::Ignored) {
        newSteps.setZero();
    }
    newSteps.head(std::min(count, readingsAroundStep)).setZero();
    newSteps.tail(std::min(count, readingsAroundStep - 1)).setZero();
    int changes = reviseKnown(spikes, spread * spikeThreshold, noise.spikes) +
                  reviseKnown(steps, spread * stepThreshold, noise.steps);

    for (Index t = 0; t < count; ++t) {
        if (newSpikes[t] > spread * spikeThreshold && newSpikes[t] >= strongestNear(newSpikes, t) &&
            newSpikes[t] >= strongestNear(newSteps, t)) {
            noise.spikes[t] = spikes.variance[t];
            ++changes;
        }
    }
    Index t = 0;
    if (const double strongest = newSteps.maxCoeff(&t);
        strongest > spread * stepThreshold && strongest > strongestNear(newSpikes, t)) {
        noise.steps[t] = steps.variance[t];
        ++changes;
    }
    return changes;
}

std::vector<Anomaly> anomaliesOf(const Smoothed& smoothed, const Noise& noise) {
    std::vector<Anomaly> anomalies;
    for (Index t = 0; t < noise.spikes.size(); ++t) {
        if (noise.steps[t] > 0) {
            anomalies.push_back({Anomaly::Kind::Step, t, noise.steps[t] * smoothed.steps.score[t]});
        }
        if (noise.spikes[t] > 0) {
            anomalies.push_back({Anomaly::Kind::Spike, t, noise.spikes[t] * smoothed.spikes.score[t]});
        }
    }
    return anomalies;
}

} // namespace plumbline::gp
