#include "core/report/blocks.h"

namespace plumbline {

void Report::numberHeadings() {
    int chapters = 0;
    int appendices = 0;
    int parts = 0;
    std::string chapter;
    bool inAppendix = false;
    for (Block& block : blocks) {
        auto* heading = std::get_if<Heading>(&block);
        if (heading && heading->level == 1) {
            inAppendix = heading->isAppendix;
            heading->number = chapter = inAppendix ? std::string(1, static_cast<char>('A' + appendices++))
                                                   : std::to_string(++chapters);
            parts = 0;
        } else if (heading) {
            heading->isAppendix = inAppendix;
            heading->number = chapter + '.' + std::to_string(++parts);
        }
    }
}

Table Report::signatures() const {
    return {.headings = {{}, Message::tr("Full name"), Message::tr("Signature"), Message::tr("Date")},
            .rows = {{Message::tr("Prepared by"), signOff.preparedBy, {}, {}},
                     {Message::tr("Checked by"), signOff.checkedBy, {}, {}},
                     {Message::tr("Approved by"), signOff.approvedBy, {}, {}}}};
}

std::vector<Heading> contentsOf(const Report& report) {
    const int deepest = report.opening == Report::Opening::Cover      ? 2
                        : report.opening == Report::Opening::Contents ? 1
                                                                      : 0;
    std::vector<Heading> headings;
    for (const Report::Block& block : report.blocks) {
        if (const auto* heading = std::get_if<Heading>(&block); heading && heading->level <= deepest) {
            headings.push_back(*heading);
        }
    }
    return headings;
}

} // namespace plumbline
