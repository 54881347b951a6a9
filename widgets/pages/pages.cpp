#include "widgets/pages/pages.h"

#include "widgets/pages/data/data_page.h"

namespace plumbline {
namespace {

template <class Kind>
Page* makePage(Workspace& workspace) {
    return new Kind(workspace);
}

} // namespace

const std::vector<PageEntry>& pageEntries() {
    // In the order data, zones, modes, factors, models, compare, watch, report.
    static const std::vector<PageEntry> entries{
        {"data", Message::tr("Data"), Message::tr("What was measured, where and when?"), makePage<DataPage>},
    };
    return entries;
}

} // namespace plumbline
