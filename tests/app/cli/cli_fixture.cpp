#include "tests/app/cli/cli_fixture.h"

#include <QProcess>

namespace plumbline {

Cli::Outcome Cli::call(const std::vector<std::string>& words) const {
    QStringList arguments;
    for (const std::string& word : words) {
        arguments << QString::fromStdString(word == "PROJECT" ? pathText(project()) : word);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    environment.remove("DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(PLUMBLINE_CLI, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

nlohmann::json Cli::json(std::vector<std::string> words) const {
    words.emplace_back("--json");
    const Outcome outcome = call(words);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
}

} // namespace plumbline
