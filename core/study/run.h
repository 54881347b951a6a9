#pragma once

#include "core/models/regressor.h"
#include "core/scoring/band.h"
#include "core/scoring/scores.h"
#include "core/study/predictions.h"
#include "core/study/recipe.h"
#include "core/study/zones.h"

#include <optional>

namespace plumbline {

enum class Period { Train, Validation, Test };
EnumNames<Period> namesOf(Period);

/// The period on which a protocol judges counts of factors and a tuner's trials.
Period judgedPeriod(Protocol protocol);

/// Three periods, one after another. Calibration is the first two.
struct Periods {
    DayRange train;
    DayRange validation;
    DayRange test; ///< Empty in a run that is calibrated on everything.
    PLUMBLINE_STORED(train, validation, test)

    DayRange calibration() const { return {train.first, validation.last}; }
    DayRange whole() const { return {train.first, test.empty() ? validation.last : test.last}; }
    DayRange of(Period period) const;
    Period containing(Day day) const;
    bool operator==(const Periods&) const = default;
};

/// Everything that decides a run, besides the record.
struct RunRequest {
    Recipe recipe;
    std::vector<std::string> targets;
    /// Go on without the targets that cannot be modelled, and say why, as a run of the whole dam should.
    bool leaveOutUnfit = false;
    Protocol protocol = Protocol::Causal;
    Effort effort = Effort::Standard;
    Seed seed;
    std::optional<Day> trainFrom;
    std::optional<Day> testFrom; ///< By default the last 20% of the days on which the target was read.
    std::optional<Day> testTo;
    /// Calibrate on every reading up to this day and test on none, as surveillance does.
    std::optional<Day> calibrateUntil;
    /// The user's zones. A run takes their choices alone, and finds the zones again on its own period.
    std::vector<Zones> zoning;
    PLUMBLINE_STORED(recipe, targets, leaveOutUnfit, protocol, effort, seed, trainFrom, testFrom, testTo,
                     calibrateUntil, zoning)
};

/// The error of a regressor fitted on the first few ranked factors.
struct CountCurve {
    std::vector<int> counts;
    std::vector<double> trainingRmse;
    std::vector<double> validationRmse;
    int best = 0;                         ///< The count with the lowest validation error.
    Period judgedOn = Period::Validation; ///< The published protocol validates on the test period.
    PLUMBLINE_STORED(counts, trainingRmse, validationRmse, best, judgedOn)
};

/// One target's factors, best first.
struct FactorRanking {
    std::string point;
    std::vector<Factor> factors;
    std::vector<double> relevance;  ///< Mutual information in nats for mRMR; the weight for RReliefF.
    std::vector<double> redundancy; ///< Mean mutual information with those above; empty for RReliefF.
    CountCurve curve;
    PLUMBLINE_STORED(point, factors, relevance, redundancy, curve)

    void checkIntact() const;
};

/// The model of one mode, or of the whole series if there is no decomposition.
struct ModeFit {
    std::vector<FactorRanking> rankings; ///< One for each target; none without screening.
    std::vector<Factor> factors;         ///< Those that the model uses.
    Parameters parameters;
    std::vector<std::string> tuned;  ///< The keys of the parameters that a tuner chose.
    std::vector<std::string> atEdge; ///< Those of them that lie at an end of their search range.
    std::vector<double> tunerCurve;  ///< The best validation RMSE after each generation.
    TrainingLog log;
    Bundle model;
    PLUMBLINE_STORED(rankings, factors, parameters, tuned, tunerCurve, log, model, atEdge)
};

/// A series that a model reads, with the gap limits that calibration found for it.
struct InputSeries {
    std::string name;
    GapRule gaps;
    PLUMBLINE_STORED(name, gaps)
};

/// How the inputs of targets that share a model are made from a record.
struct InputPlan {
    std::vector<InputSeries> targets;
    std::vector<InputSeries> neighbours;
    LoadPlan loads;
    ModePlan modes;
    PLUMBLINE_STORED(targets, neighbours, loads, modes)
};

/// The models of one target, or of several that are fitted jointly.
struct GroupFit {
    InputPlan inputs;
    std::vector<ModeFit> modes;
    std::optional<Periods> periods; ///< If they are not the run's.
    PLUMBLINE_STORED(inputs, modes, periods)
};

/// How the work is divided between a guard's ridge and the regressor behind it, in the test period.
struct GuardShare {
    /// The ridge's share of the prediction's variance: its covariance with the prediction, over that
    /// variance. The regressor has the rest.
    double ridge = missing;
    double ridgeRmse = missing; ///< The error of the ridge's part by itself.
    PLUMBLINE_STORED(ridge, ridgeRmse)
};

struct PointResult {
    std::string point;
    PackedPredictions packed;
    Band band;
    Scores train;
    Scores validation;
    Scores test;
    double testCoverage = missing; ///< The share of test readings inside the band.
    int leftOut = 0;               ///< Readings whose factors could not be built.
    std::optional<GuardShare> guardShare;
    PLUMBLINE_STORED(point, packed, band, train, validation, test, testCoverage, leftOut, guardShare)

    /// On every day that the point was read and its factors were known. The validation days are held out:
    /// they come from the model of the training period, the others from the model of all calibration.
    Predictions predictions() const { return packed.unpacked(); }
};

struct WorkDone {
    std::int64_t objectiveEvaluations = 0;
    std::int64_t optimizerSteps = 0;
    double seconds = 0;
    PLUMBLINE_STORED(objectiveEvaluations, optimizerSteps, seconds)
};

/// A trained and scored recipe. It never changes once made.
struct Run {
    RunRequest request;
    Periods periods;      ///< Of all the targets together; see periodsOf().
    std::string version;  ///< Of the program that made it.
    std::string dataHash; ///< Of the readings that it saw; see isOutOfDate().
    std::vector<Zones> zones;
    std::vector<GroupFit> groups;
    std::vector<PointResult> points; ///< In the order of the request's targets.
    std::vector<Message> notes;      ///< Fallbacks and warnings, for the user.
    WorkDone work;
    PLUMBLINE_STORED(request, periods, version, dataHash, zones, groups, points, notes, work)

    /// Null if the point is not a target.
    const PointResult* resultOf(std::string_view point) const;
    const GroupFit* groupOf(std::string_view point) const;
    /// A point that is modelled on its own, from the loads alone, has periods that fit its own span.
    const Periods& periodsOf(std::string_view point) const;
    /// Whether every point's test starts on the same day.
    bool hasOneTestDate() const;
    void checkIntact() const;
};

/// A run in a project, with what the user may change about it.
struct StoredRun {
    std::string id; ///< Such as "R3". Never reused within a project.
    std::string name;
    std::string note;
    Shared<Run> run;
    PLUMBLINE_STORED(id, name, note, run)
};

} // namespace plumbline
