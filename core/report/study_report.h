#pragma once

#include "core/report/block_writer.h"

/// The report of a study: the chosen points and runs, section by section.
namespace plumbline {

/// A project's ReportChoices, with the defaults filled in.
struct ReportScope {
    Shared<Project> project;
    std::vector<std::string> points;
    std::vector<StoredRun> runs;
    DayRange period;

    const Record& record() const { return project->record; }
    /// For a figure of one point, with the report's runs and period.
    FigureSubject subject(const std::string& point) const { return {project, point, runs, period}; }
};

/// Throws Error if the project has no readings in the chosen period.
ReportScope scopeOf(const Shared<Project>& project);
std::vector<std::string> reportedPoints(const Project& project);

/// What a section writes with.
class SectionWriter : public BlockWriter {
public:
    SectionWriter(std::vector<Report::Block>& blocks, const ReportScope& scope, const Progress& progress)
        : BlockWriter(blocks, progress), m_scope(scope) {}

    const ReportScope& scope() const { return m_scope; }
    void addPart(Message title) { addHeading({.text = std::move(title), .level = 2}); }

private:
    const ReportScope& m_scope;
};

struct ReportSection {
    std::string name; ///< In ReportChoices::leftOut and on the command line.
    Message label;
    Message help;
    void (*write)(SectionWriter&) = nullptr;
};

/// The sections that the user can choose, in order. One that writes nothing is left out of the report.
const std::vector<ReportSection>& reportSections();

/// The chosen sections, and the closing page that every report has. It may run on any thread.
Report composeStudyReport(const Shared<Project>& project, const Progress& progress);

} // namespace plumbline
