#pragma once

#include "core/base/language.h"
#include "core/base/progress.h"
#include "core/base/seed.h"
#include "core/tables/table.h"

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <iosfwd>
#include <mutex>

namespace plumbline {

using Json = nlohmann::ordered_json;

/// A command's way to the user: results to standard output, progress and warnings to standard error.
class Console final : private ProgressListener {
public:
    Console(bool json, Seed seed);

    Seed seed() const { return m_seed; }
    const Progress& progress() const { return m_progress; }

    /// Prints the JSON under --json, and otherwise the tables.
    void result(const Json& json, const std::vector<Table>& tables);
    /// Prints the JSON under --json, and otherwise the sentence.
    void result(const Json& json, const Message& sentence);
    /// For results in a format of their own, such as CSV.
    std::ostream& out() { return m_out; }
    bool wantsJson() const { return m_json; }

    void warn(const Message& message);
    void fail(const Message& message);

private:
    bool cancelled() const override { return false; }
    void advanced(double share) override;
    void stageBegan(const Message& stage) override;

    std::ostream& m_out;
    bool m_json;
    Seed m_seed;
    Progress m_progress{*this};
    std::mutex m_mutex;
    double m_done = 0;
    Message m_stage;
    std::chrono::steady_clock::time_point m_lastShown = std::chrono::steady_clock::now();
};

/// The messages in the user's language, for a JSON result.
std::vector<std::string> translatedTexts(const std::vector<Message>& messages);

} // namespace plumbline
