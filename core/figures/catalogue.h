#pragma once

#include "core/base/progress.h"
#include "core/figures/figure.h"
#include "core/project/project.h"

namespace plumbline {

/// What a figure of the catalogue is about. It owns a snapshot, so it can go to a worker.
struct FigureSubject {
    Shared<Project> project;
    std::string pointName;       ///< If empty, the first run's first target, or else the first point.
    std::vector<StoredRun> runs; ///< If empty, the project's runs of that point.
    /// Figures without a calendar axis use these days alone. The others are cut to them afterwards.
    DayRange window;
    std::vector<Day> dates;       ///< Of deflection profiles. If empty, telling ones are chosen.
    std::optional<Day> reference; ///< The day from which profiles count.
    std::string line;             ///< If empty, the line through the point.
    std::vector<std::string>
        series; ///< The points and loads to overlay, or the one to set the point against.

    const Record& record() const { return project->record; }
    /// These throw an Error that says what is missing and how to get it.
    const Point& point() const;
    /// The chosen runs that predict the point; at least one.
    std::vector<StoredRun> runsOfPoint() const;
    /// For a figure of one run: the latest of runsOfPoint().
    StoredRun run() const;
};

struct FigureKind {
    std::string name; ///< As in `plumbline-cli figure PROJECT process-line`.
    Message label;
    /// May take long, and may run on any thread. Throws Error if the subject cannot give this figure.
    std::function<Figure(const FigureSubject&, const Progress&)> make;
};

/// Every figure that the command line and the report can make. A new one takes one line in this list.
const std::vector<FigureKind>& figureKinds();

/// Throws an Error that lists the names.
const FigureKind& figureKind(std::string_view name);

} // namespace plumbline
