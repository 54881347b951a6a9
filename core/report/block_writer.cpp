#include "core/report/block_writer.h"

#include "core/base/plain_text.h"
#include "core/models/regressor.h"
#include "core/study/recipe_fields.h"

#include <fmt/ranges.h>

namespace plumbline {
namespace {

/// One word for a shell, whatever it holds.
std::string quotedWord(std::string word) {
    const auto isPlain = [](unsigned char byte) {
        return byte >= 0x80 || std::isalnum(byte) != 0 || std::string_view("-_.,").contains(byte);
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return word;
    }
    replaceAll(word, "'", R"('\'')");
    return '\'' + word + '\'';
}

} // namespace

void BlockWriter::addHeading(Heading heading) {
    m_blocks.emplace_back(std::move(heading));
}

void BlockWriter::addText(std::vector<Message> sentences, Paragraph::Voice voice) {
    if (!sentences.empty()) {
        m_blocks.emplace_back(Paragraph{std::move(sentences), voice});
    }
}

void BlockWriter::addTable(Table table) {
    if (!table.rows.empty()) {
        m_blocks.emplace_back(std::move(table));
    }
}

void BlockWriter::addFigure(Figure figure) {
    m_progress.throwIfCancelled();
    m_blocks.emplace_back(std::move(figure));
}

void BlockWriter::addFigure(std::string_view kind, const FigureSubject& subject) {
    attempt(
        [&] { addFigure(within(figureKind(kind).make(subject, m_progress.quietPart(0)), subject.window)); });
}

void BlockWriter::attempt(const std::function<void()>& write) {
    try {
        write();
    } catch (const Error& error) {
        addText({error.message()});
    }
}

Message readingsText(const Record& record, DayRange period) {
    return (record.simulated ? Message::tr("Simulated readings from %1 to %2")
                             : Message::tr("Readings from %1 to %2"))
        .arg(isoDate(period.first))
        .arg(isoDate(period.last));
}

void giveOwnTitle(Report& report, const Project& project) {
    if (!project.report.title.empty()) {
        report.subtitle = Message::tr("%1. %2").arg(report.title).arg(report.subtitle);
        report.title = Message::verbatim(project.report.title);
    }
}

Message recipeText(Recipe recipe, Settings settings) {
    if (settings == Settings::All) {
        recipe.settings.merge(standardParameters(*recipe.makeRegressor(Effort::Standard)));
    }
    Message text;
    for (const RecipeField& field : fieldsOf(recipe)) {
        const Message item = Message::tr("%1: %2").arg(field.label).arg(field.value);
        text = text.empty() ? item : Message::tr("%1; %2").arg(text).arg(item);
    }
    return text;
}

std::string repeatCommand(const ReportChoices& choices, std::vector<std::string> options) {
    if (!choices.title.empty()) {
        options.insert(options.end(), {"--title", choices.title});
    }
    if (choices.runs) {
        options.insert(options.end(), {"--runs", fmt::format("{}", fmt::join(*choices.runs, ","))});
    }
    std::ranges::transform(options, options.begin(), quotedWord);
    return fmt::format("plumbline-cli report PROJECT --out FILE {}", fmt::join(options, " "));
}

Table cutTo(std::size_t rows, Table table) {
    if (table.rows.size() > rows) {
        table.notes.push_back(Message::tr("%1 more are not listed here.").arg(table.rows.size() - rows));
        table.rows.resize(rows);
    }
    return table;
}

} // namespace plumbline
