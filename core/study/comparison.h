#pragma once

#include "core/scoring/diebold_mariano.h"
#include "core/scoring/taylor.h"
#include "core/study/run.h"

namespace plumbline {

/// The terms on which a run was made. Only runs of one contest are ranked against each other.
struct Contest {
    Protocol protocol = Protocol::Causal;
    Task task = Task::Loads;

    /// Such as "Prediction from loads, as published".
    Message label() const;
    auto operator<=>(const Contest&) const = default;
};

Contest contestOf(const Run& run);

/// The runs contest by contest, and otherwise in the order given.
std::vector<StoredRun> byContest(std::vector<StoredRun> runs);

/// If the runs span several contests, sentences that say which is in which. Otherwise none.
std::vector<Message> contestNotes(const std::vector<StoredRun>& runs);

/// One run on the readings of a comparison.
struct ComparedRun {
    StoredRun stored;
    Predictions predictions;
    Scores scores;
    double coverage = missing; ///< The share of the readings inside its band.
    TaylorStatistics taylor;

    Contest contest() const { return contestOf(*stored.run); }
    std::string label() const { return stored.id + ' ' + stored.name; }
};

/// Several runs of one point, scored on the test readings that all of them have.
struct Comparison {
    std::string point;
    std::vector<ComparedRun> runs; ///< Contest by contest; at least one.
    std::vector<Message> notes;    ///< Which readings were used, and what was left out.

    /// Null if that run is not among them.
    const ComparedRun* find(std::string_view id) const;
    /// What a run is measured against by default: its contest's plain baseline, or else its first run.
    const ComparedRun& referenceFor(const ComparedRun& run) const;
    bool hasPublishedRun() const;
};

/// Runs that do not test the point are left out, with a note. So are readings that were edited between two
/// runs. Throws Error if that leaves no run or no reading.
Comparison compareRuns(const std::vector<StoredRun>& runs, const std::string& point);

/// The points that any of the runs predicts, in order of first appearance.
std::vector<std::string> pointsOfRuns(const std::vector<StoredRun>& runs);

/// The share by which a run's RMSE is below the reference's; `missing` if the reference has no error.
double improvement(const ComparedRun& run, const ComparedRun& reference);

inline constexpr double significanceLevel = 0.05;

DieboldMariano testDifference(const ComparedRun& model, const ComparedRun& benchmark);

/// What the test of two runs shows, in a plain sentence.
Message verdict(const ComparedRun& one, const ComparedRun& other);

/// A run's request with its test period spelt out, so that a variant of it is tested on the same days.
RunRequest requestOnSamePeriods(const Run& run);

/// For each contest that lacks its plain baseline, the request that would add it on the same periods.
std::vector<RunRequest> missingBaselines(const Comparison& comparison);

} // namespace plumbline
