#pragma once

#include "core/base/error.h"

namespace plumbline {

/// A file can be read in more than one way, and only the user knows which is right.
/// The message names the cause; the window and the command line each add how to answer.
class Question : public Error {
public:
    enum class Topic {
        Encoding,
        Separator,
        DecimalMark,
        DateOrder,
        Layout,
        HeaderRow,
        Rows,
        Tables,
        Dates,
        Times,
        Numbered,
        Names,
        Namesakes,
        Role,
        Unit,
        Level,
        Air,
    };

    Question(Topic topic, Message cause) : Error(std::move(cause)), m_topic(topic) {}
    Topic topic() const { return m_topic; }

private:
    Topic m_topic;
};

/// Runs `action`, and puts the source's name in front of what it throws.
template <class Action>
auto naming(const std::string& source, const Action& action) {
    const auto named = [&](const Error& error) {
        return Message::tr("%1: %2").arg(source).arg(error.message());
    };
    try {
        return action();
    } catch (const Question& question) {
        throw Question(question.topic(), named(question));
    } catch (const Error& error) {
        throw Error(named(error));
    }
}

} // namespace plumbline
