#include "core/report/run_sections.h"

#include "core/figures/traces.h"
#include "core/study/pipeline.h"
#include "core/tables/comparison_tables.h"
#include "core/tables/run_tables.h"

#include <algorithm>

namespace plumbline {

namespace {

std::ptrdiff_t runsPredicting(const ReportScope& scope, const std::string& point) {
    return std::ranges::count_if(
        scope.runs, [&](const StoredRun& stored) { return stored.run->resultOf(point) != nullptr; });
}

} // namespace

void writeModelsSection(SectionWriter& writer) {
    const ReportScope& scope = writer.scope();
    for (const StoredRun& stored : scope.runs) {
        writer.progress().throwIfCancelled();
        Table scores = testScoresTable(stored, scope.record());
        std::erase_if(scores.rows, [&](const Table::Row& row) {
            return !std::ranges::contains(scope.points, cellText(row.front(), &Message::english));
        });
        scores.notes.push_back(Message::tr("Task: %1.").arg(labelOf(stored.run->request.recipe.task())));
        if (isOutOfDate(*stored.run, scope.record())) {
            scores.notes.push_back(Message::tr("The readings have been edited since this run was trained."));
        }
        writer.addTable(std::move(scores));
    }
    for (const std::string& name : scope.points) {
        if (runsPredicting(scope, name) == 0) {
            continue;
        }
        FigureSubject subject = scope.subject(name);
        subject.runs = {subject.run()};
        writer.addPart(Message::verbatim(name));
        writer.addFigure("prediction", subject);
        writer.addFigure("residual-checks", subject);
    }
}

void writeComparisonSection(SectionWriter& writer) {
    const ReportScope& scope = writer.scope();
    std::vector<std::string> points = scope.points;
    std::erase_if(points, [&](const std::string& name) { return runsPredicting(scope, name) < 2; });
    if (!points.empty()) {
        writer.addTable(differencesTable(scope.runs));
    }
    for (const std::string& name : points) {
        writer.addPart(Message::verbatim(name));
        writer.attempt([&] {
            const Comparison comparison = compareRuns(scope.runs, name);
            writer.addTable(comparisonTable(comparison, scope.record()));
            writer.addTable(testsTable(comparison));
            writer.addFigure("box", scope.subject(name));
            writer.addFigure("taylor", scope.subject(name));
        });
    }
}

} // namespace plumbline
