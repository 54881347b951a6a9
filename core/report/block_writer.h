#pragma once

#include "core/figures/catalogue.h"
#include "core/report/blocks.h"

/// What the three kinds of report write with.
namespace plumbline {

class BlockWriter {
public:
    BlockWriter(std::vector<Report::Block>& blocks, const Progress& progress)
        : m_blocks(blocks), m_progress(progress) {}

    const Progress& progress() const { return m_progress; }

    void addHeading(Heading heading);
    /// No sentences make no paragraph.
    void addText(std::vector<Message> sentences, Paragraph::Voice voice = Paragraph::Voice::Drafted);
    /// A table without rows is left out.
    void addTable(Table table);
    /// Its title becomes its caption.
    void addFigure(Figure figure);
    /// A figure of the catalogue, cut to the subject's window. If it cannot be made, the report says why.
    void addFigure(std::string_view kind, const FigureSubject& subject);
    /// Calls `write`, and puts an Error that it throws into the report in place of the rest.
    void attempt(const std::function<void()>& write);

private:
    std::vector<Report::Block>& m_blocks;
    const Progress& m_progress;
};

/// The first rows, and a note of how many more there are.
Table cutTo(std::size_t rows, Table table);

/// "Readings from … to …", which says so if they are simulated.
Message readingsText(const Record& record, DayRange period);
/// Puts the user's title, if there is one, in the place of the report's own, which goes on below it.
void giveOwnTitle(Report& report, const Project& project);

enum class Settings { Chosen, All };
/// "Load factors: HST; Regressor: Least squares; …"
Message recipeText(Recipe recipe, Settings settings = Settings::Chosen);
/// The command that makes the report again, with these options and then the title and the runs.
std::string repeatCommand(const ReportChoices& choices, std::vector<std::string> options);

} // namespace plumbline
