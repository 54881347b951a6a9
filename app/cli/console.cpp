#include "app/cli/console.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

namespace plumbline {
namespace {

/// Control characters in a user's text would steer the terminal.
std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text;
}

/// The columns that the text takes in a terminal, where East Asian letters take two.
std::size_t widthOf(const std::string& text) {
    constexpr std::size_t ample = 1000;
    const std::size_t padding = fmt::formatted_size("{:{}}", text, ample) - text.size();
    return ample - padding;
}

void printTable(std::ostream& out, const Table& table) {
    std::vector<std::vector<std::string>> lines{translatedTexts(table.headings)};
    for (const Table::Row& row : table.rows) {
        lines.emplace_back();
        for (const Table::Cell& cell : row) {
            lines.back().push_back(cellText(cell, translatedUtf8));
        }
    }
    std::vector<std::size_t> widths(table.headings.size());
    std::vector<bool> numeric;
    for (std::size_t column = 0; column < widths.size(); ++column) {
        numeric.push_back(table.isNumeric(column));
        for (std::vector<std::string>& line : lines) {
            line.resize(widths.size());
            line[column] = printable(line[column]);
            widths[column] = std::max(widths[column], widthOf(line[column]));
        }
    }

    if (!table.title.empty()) {
        out << printable(translatedUtf8(table.title)) << '\n';
    }
    for (const std::vector<std::string>& line : lines) {
        std::string text;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const std::string padding(widths[column] - widthOf(line[column]), ' ');
            text += (numeric[column] ? padding + line[column] : line[column] + padding) + "  ";
        }
        out << text.substr(0, text.find_last_not_of(' ') + 1) << '\n';
    }
    for (const Message& note : table.notes) {
        out << printable(translatedUtf8(note)) << '\n';
    }
}

void printJson(std::ostream& out, const Json& json) {
    out << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void printAside(const Message& message) {
    std::cerr << printable(translatedUtf8(message)) << '\n';
}

} // namespace

Console::Console(bool json, Seed seed) : m_out(std::cout), m_json(json), m_seed(seed) {}

void Console::result(const Json& json, const std::vector<Table>& tables) {
    if (m_json) {
        printJson(out(), json);
        return;
    }
    for (const Table& table : tables) {
        out() << (&table == tables.data() ? "" : "\n");
        printTable(out(), table);
    }
}

void Console::result(const Json& json, const Message& sentence) {
    if (m_json) {
        printJson(out(), json);
    } else {
        out() << printable(translatedUtf8(sentence)) << '\n';
    }
}

void Console::warn(const Message& message) {
    const std::scoped_lock lock(m_mutex);
    printAside(Message::tr("Warning: %1").arg(message));
}

void Console::fail(const Message& message) {
    const std::scoped_lock lock(m_mutex);
    printAside(Message::tr("Error: %1").arg(message));
}

void Console::advanced(double share) {
    const std::scoped_lock lock(m_mutex);
    m_done += share;
    // A line every few seconds suits a log as well as a terminal, and quick commands print none.
    const auto now = std::chrono::steady_clock::now();
    if (now - m_lastShown >= std::chrono::seconds(3)) {
        m_lastShown = now;
        printAside(Message::tr("%1% %2").arg(100 * std::min(m_done, 1.0), 0).arg(m_stage));
    }
}

void Console::stageBegan(const Message& stage) {
    const std::scoped_lock lock(m_mutex);
    m_stage = stage;
}

std::vector<std::string> translatedTexts(const std::vector<Message>& messages) {
    std::vector<std::string> texts(messages.size());
    std::ranges::transform(messages, texts.begin(), translatedUtf8);
    return texts;
}

} // namespace plumbline
