#pragma once

#include "core/base/error.h"

#include <string>

namespace plumbline {

/// The English message of the Error that `action` throws, or "no error".
template <class Action>
std::string errorOf(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace plumbline
