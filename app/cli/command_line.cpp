#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "core/base/parallel.h"
#include "core/base/version.h"
#include "widgets/drawing/shipped_fonts.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <iostream>

namespace plumbline {
namespace {

/// The options that every command takes.
struct CommonOptions {
    bool json = false;
    std::uint16_t threads = 0;
    std::int64_t seed = 1;
    Language language = Language::System;

    void declare(Arguments& arguments) {
        arguments.add("--json", json, Message::tr("Print the result as one JSON object"));
        arguments.add("--threads", threads,
                      Message::tr("The most threads to use; by default one for each core"));
        arguments.add("--seed", seed, Message::tr("The seed of everything random; 1 by default"));
        arguments.add("--language", language, Message::tr("The language of messages, tables and figures"));
    }
};

void addToParser(CLI::App& parser, const Argument& argument) {
    const std::string help = translatedUtf8(argument.help);
    if (argument.count == Argument::Count::Flag) {
        parser.add_flag_callback(argument.name, [argument] { argument.take({}); }, help);
        return;
    }
    const auto takeAll = [argument](const CLI::results_t& values) {
        try {
            std::ranges::for_each(values, argument.take);
        } catch (const Error& error) {
            throw CLI::ValidationError(argument.name, translatedUtf8(error.message()));
        }
        return true;
    };
    CLI::Option* option = parser.add_option(argument.name, takeAll, help);
    option->type_name(argument.placeholder)->required(argument.isRequired);
    if (argument.count == Argument::Count::Many) {
        // A repeated option takes one value each time, so that it cannot swallow a positional argument.
        option->take_all()->expected(1, option->get_positional() ? CLI::detail::expected_max_vector_size : 1);
        option->allow_extra_args(option->get_positional());
    }
}

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, bool draws) {
    if (!draws) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    // Qt's remarks on a missing desktop would reach the mail of every nightly job.
    QLoggingCategory::setFilterRules("default.warning=false");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    auto application = std::make_unique<QApplication>(argc, argv);
    addShippedFonts();
    return application;
}

ExitStatus runReportingFailure(Command& command, const CommonOptions& options) {
    useLanguage(options.language);
    setThreadCount(options.threads);
    keepLibrariesSerial();
    Console console(options.json, Seed{static_cast<std::uint64_t>(options.seed)});
    try {
        const ExitStatus status = command.run(console);
        if (!console.out().flush()) {
            throw Error(Message::tr("The result could not be written in full. Check the space on the disk."));
        }
        return status;
    } catch (const Error& error) {
        console.fail(error.message());
    } catch (const std::bad_alloc&) {
        console.fail(Message::tr("There is not enough memory. Choose fewer points or a shorter period."));
    } catch (const std::exception& failure) {
        console.fail(Message::tr("Something unexpected went wrong: %1").arg(failure.what()));
    }
    return ExitStatus::Failed;
}

} // namespace

int runCommandLine(int& argc, char** argv) {
    const std::string_view wanted = argc > 1 ? argv[1] : "";
    const std::vector<NamedCommand> all = commands();
    const auto named = std::ranges::find(all, wanted, &NamedCommand::name);
    const std::unique_ptr<Command> command = named == all.end() ? nullptr : named->make();
    const auto application = makeApplication(argc, argv, command && command->draws());
    useLanguage(Language::System);

    CLI::App parser(translatedUtf8(Message::tr("Plumbline: models and surveillance for dam monitoring data")),
                    "plumbline-cli");
    parser.set_version_flag("--version", "Plumbline " + std::string(version()));
    parser.allow_windows_style_options(false); // A path may start with a slash.
    parser.require_subcommand(1);
    for (const NamedCommand& entry : all) {
        parser.add_subcommand(entry.name, translatedUtf8(entry.make()->summary()));
    }
    CommonOptions options;
    if (command) {
        Arguments arguments;
        command->declare(arguments);
        options.declare(arguments);
        for (const Argument& argument : arguments.all()) {
            addToParser(*parser.get_subcommand(named->name), argument);
        }
    }

    try {
        // Qt decodes the arguments on every platform. The parser wants them last first.
        std::vector<std::string> words;
        for (const QString& word : QCoreApplication::arguments().mid(1)) {
            words.insert(words.begin(), word.toStdString());
        }
        parser.parse(words);
    } catch (const CLI::ParseError& failure) {
        if (!command && failure.get_exit_code() != 0) {
            std::cerr << parser.help();
        }
        return parser.exit(failure) == 0 ? 0 : static_cast<int>(ExitStatus::WrongUsage);
    }
    return static_cast<int>(command ? runReportingFailure(*command, options) : ExitStatus::WrongUsage);
}

} // namespace plumbline
