#pragma once

#include "core/base/files.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace plumbline {

/// Runs the real program on a project in a scratch folder.
class Cli : public testing::Test {
protected:
    struct Outcome {
        int status = 0;
        std::string out;
        std::string err;
    };

    /// The word PROJECT stands for the project's path.
    Outcome call(const std::vector<std::string>& words) const;
    /// The result of a command that must succeed, with --json.
    nlohmann::json json(std::vector<std::string> words) const;

    std::filesystem::path project() const { return m_folder / "dam.plumb"; }
    std::string scratch(const std::string& name) const { return pathText(m_folder / name); }

private:
    ScratchFolder m_folder;
};

} // namespace plumbline
