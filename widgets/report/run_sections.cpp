#include "widgets/report/run_sections.h"

#include "core/io/run_tables.h"
#include "core/study/pipeline.h"
#include "widgets/figures/traces.h"

#include <algorithm>

namespace plumbline {

void writeModelsSection(SectionWriter& writer) {
    const ReportScope& scope = writer.scope();
    for (const StoredRun& stored : scope.runs) {
        writer.progress().throwIfCancelled();
        Table scores = testScoresTable(stored, scope.record());
        std::erase_if(scores.rows, [&](const Table::Row& row) {
            return std::ranges::count(scope.points, cellText(row.front(), &Message::english)) == 0;
        });
        scores.notes.push_back(Message::tr("Task: %1.").arg(labelOf(stored.run->request.recipe.task())));
        if (isOutOfDate(*stored.run, scope.record())) {
            scores.notes.push_back(Message::tr("The readings have been edited since this run was trained."));
        }
        writer.addTable(std::move(scores));
    }
    for (const std::string& name : scope.points) {
        if (std::ranges::none_of(
                scope.runs, [&](const StoredRun& stored) { return stored.run->resultOf(name) != nullptr; })) {
            continue;
        }
        FigureSubject subject = scope.subject(name);
        subject.runs = {subject.run()};
        writer.addHeading(Message::verbatim(name));
        writer.addFigure("prediction", subject);
        writer.addFigure("residual-checks", subject);
    }
}

} // namespace plumbline
