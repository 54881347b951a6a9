#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

#include <memory>

namespace plumbline {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Alert = 3, Stale = 4 };

/// One command of `plumbline-cli`: its options are its members. Every command also takes --json,
/// --threads, --seed and --language. A new one takes a file, and a line in commands.h and commands.cpp.
class Command {
public:
    virtual ~Command() = default;

    virtual Message summary() const = 0;
    virtual void declare(Arguments& arguments) = 0;
    /// Whether it draws figures, and so runs inside a QApplication that needs no display.
    virtual bool draws() const { return false; }
    /// Throws Error to fail.
    virtual ExitStatus run(Console& console) = 0;
};

} // namespace plumbline
