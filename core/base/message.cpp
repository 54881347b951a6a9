#include "core/base/message.h"

#include "core/base/fixed_text.h"

#include <fmt/format.h>

#include <cmath>

namespace plumbline {

Message Message::tr(const char* english) {
    return {english, {}, true};
}

Message Message::verbatim(std::string text) {
    return {std::move(text), {}, false};
}

Message Message::list(const std::vector<std::string>& items) {
    return verbatim(fmt::format("{}", fmt::join(items, ", ")));
}

Message Message::arg(Message nested) const {
    Message extended = *this;
    extended.arguments.push_back(std::move(nested));
    return extended;
}

Message Message::arg(std::string text) const {
    return arg(verbatim(std::move(text)));
}

Message Message::arg(double number) const {
    const bool wide = std::abs(number) >= 9999.5 && std::abs(number) < 1e15;
    return wide ? arg(number, 0) : arg(fmt::format("{:.4g}", number));
}

Message Message::arg(double number, int decimals) const {
    return arg(fixedText(number, decimals));
}

std::string Message::english() const {
    return render([](const std::string& text) { return text; });
}

std::string Message::render(const std::function<std::string(const std::string&)>& translate) const {
    if (!translatable) {
        return source;
    }
    const std::string pattern = translate(source);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int place = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (place >= 0 && place < 9 && place < std::ssize(arguments)) {
            text += arguments[place].render(translate);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

bool operator==(const Message& left, const Message& right) {
    return left.storedMembers() == right.storedMembers();
}

} // namespace plumbline
