#pragma once

#include "core/base/stored.h"

#include <concepts>
#include <functional>
#include <string>
#include <vector>

namespace plumbline {

/// Words for the user, kept as a code with arguments and translated only when shown.
///
/// The code is the English text, so a stored message follows the language of whoever reads it:
///
///     Message::tr("%1 has only %2 readings.").arg(name).arg(count)
struct Message {
    std::string source;
    std::vector<Message> arguments;
    bool translatable = false;
    PLUMBLINE_STORED(source, arguments, translatable)

    /// English text with the places %1 to %9.
    static Message tr(const char* english);
    /// A user's own text, such as a point's name: never translated or searched for places.
    static Message verbatim(std::string text);
    /// The items, separated by commas.
    static Message list(const std::vector<std::string>& items);

    Message arg(Message nested) const;
    Message arg(std::string text) const;
    /// A number to four significant digits, or more where its whole part needs them.
    Message arg(double number) const;
    Message arg(double number, int decimals) const;
    Message arg(std::integral auto number) const { return arg(std::to_string(number)); }

    bool empty() const { return source.empty(); }
    std::string english() const;
    std::string render(const std::function<std::string(const std::string&)>& translate) const;
};

bool operator==(const Message& left, const Message& right);

} // namespace plumbline
