#pragma once

#include "core/base/message.h"

#include <stdexcept>
#include <utility>

namespace plumbline {

/// A failure that the user can act on. Its message names the cause and the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.english()), m_message(std::move(message)) {}

    const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// Unwinds work that the user has cancelled.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace plumbline
