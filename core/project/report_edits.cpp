#include "core/project/report_edits.h"

#include "core/base/plain_text.h"

#include <algorithm>

namespace plumbline {

const OwnText* ownTextFor(const ReportChoices& choices, int year, std::string_view section) {
    const OwnText* latest = nullptr;
    for (const OwnText& text : choices.texts) {
        if (text.section == section && text.year <= year && (!latest || text.year > latest->year)) {
            latest = &text;
        }
    }
    return latest && !latest->text.empty() ? latest : nullptr;
}

void setOwnText(Project& project, OwnText text) {
    constexpr std::size_t longest = 200'000;
    text.text = std::string(trimmed(text.text));
    if (text.text.size() > longest) {
        throw Error(Message::tr("A section's text takes at most %1 bytes.").arg(longest));
    }
    std::erase_if(project.report.texts,
                  [&](const OwnText& one) { return one.year == text.year && one.section == text.section; });
    if (!text.text.empty() || ownTextFor(project.report, text.year, text.section)) {
        project.report.texts.push_back(std::move(text));
    }
}

} // namespace plumbline
