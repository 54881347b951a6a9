#pragma once

#include "app/cli/command.h"

namespace plumbline {

struct NamedCommand {
    std::string name;
    std::unique_ptr<Command> (*make)();
};

/// Every command, in the order of the work.
std::vector<NamedCommand> commands();

std::unique_ptr<Command> ablateCommand();
std::unique_ptr<Command> adoptCommand();
std::unique_ptr<Command> withdrawCommand();
std::unique_ptr<Command> limitsCommand();
std::unique_ptr<Command> backtestCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> acknowledgeCommand();
std::unique_ptr<Command> detectabilityCommand();
std::unique_ptr<Command> compareCommand();
std::unique_ptr<Command> editCommand();
std::unique_ptr<Command> exampleCommand();
std::unique_ptr<Command> explainCommand();
std::unique_ptr<Command> exportCommand();
std::unique_ptr<Command> extremesCommand();
std::unique_ptr<Command> figureCommand();
std::unique_ptr<Command> figuresCommand();
std::unique_ptr<Command> zonesCommand();
std::unique_ptr<Command> correlateCommand();
std::unique_ptr<Command> lagsCommand();
std::unique_ptr<Command> modesCommand();
std::unique_ptr<Command> rankCommand();
std::unique_ptr<Command> importCommand();
std::unique_ptr<Command> importRunCommand();
std::unique_ptr<Command> recipesCommand();
std::unique_ptr<Command> reportCommand();
std::unique_ptr<Command> runCommand();
std::unique_ptr<Command> runsCommand();

} // namespace plumbline
