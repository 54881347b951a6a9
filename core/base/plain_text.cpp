#include "core/base/plain_text.h"

#include <QStringList>

namespace plumbline {

std::string_view trimmed(std::string_view text) {
    using namespace std::string_view_literals;
    constexpr std::array spaces{" "sv, "\t"sv, "\r"sv, "\n"sv, "\u00A0"sv, "\u3000"sv, "\uFEFF"sv};
    const auto visible = [](char character) { return character > ' ' && character <= '~'; };
    for (std::size_t before = 0; !text.empty() && text.size() != before;) {
        if (visible(text.front()) && visible(text.back())) {
            break;
        }
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string withAsciiForms(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return std::string(text);
    }
    // Unicode's compatibility forms would also turn 10² into 102.
    QString wide = QString::fromUtf8(text);
    for (QChar& character : wide) {
        const char16_t code = character.unicode();
        if (code >= u'！' && code <= u'～') {
            character = QChar(code - u'！' + u'!');
        } else if (code == u'−' || code == u'–' || code == u'‐' || code == u'‑') {
            character = u'-';
        } else if (code == u'’') {
            character = u'\'';
        } else if (character.isSpace()) {
            character = u' ';
        }
    }
    return wide.toStdString();
}

std::vector<std::string> listedNames(std::string_view text) {
    std::vector<std::string> names;
    for (const QString& name : QString::fromUtf8(text).replace(u'；', u';').split(u';')) {
        names.push_back(name.trimmed().toStdString());
    }
    std::erase(names, "");
    return names;
}

void replaceAll(std::string& text, std::string_view old, std::string_view replacement) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + replacement.size())) {
        text.replace(at, old.size(), replacement);
    }
}

} // namespace plumbline
