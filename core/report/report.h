#pragma once

#include "core/figures/catalogue.h"
#include "core/tables/table.h"

#include <variant>

/// The report as a value: composeReport() writes it, paginate() sets it on pages, and ReportPrinter draws
/// them.
namespace plumbline {

struct Heading {
    Message text;
    int level = 1; ///< A section, or 2 for a part of one.
    bool startsPage = false;
};

struct Paragraph {
    std::vector<Message> sentences;
};

struct Report {
    using Block = std::variant<Heading, Paragraph, Table, Figure>;

    Message title;
    Message subtitle;
    std::vector<Block> blocks;
};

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
class SectionWriter {
public:
    SectionWriter(const ReportScope& scope, const Progress& progress)
        : m_scope(scope), m_progress(progress) {}

    const ReportScope& scope() const { return m_scope; }
    const Progress& progress() const { return m_progress; }
    std::vector<Report::Block>& blocks() { return m_blocks; }

    void addHeading(Message text);
    void addText(std::vector<Message> sentences);
    /// A table without rows is left out.
    void addTable(Table table);
    /// Its title becomes its caption.
    void addFigure(Figure figure);
    /// A figure of the catalogue, cut to the subject's window. If it cannot be made, the report says why.
    void addFigure(std::string_view kind, const FigureSubject& subject);
    /// Calls `write`, and puts an Error that it throws into the report in place of the rest.
    void attempt(const std::function<void()>& write);

private:
    const ReportScope& m_scope;
    const Progress& m_progress;
    std::vector<Report::Block> m_blocks;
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
Report composeReport(const Shared<Project>& project, const Progress& progress);

} // namespace plumbline
