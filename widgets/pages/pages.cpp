#include "widgets/pages/pages.h"

#include "widgets/pages/compare/compare_page.h"
#include "widgets/pages/data/data_page.h"
#include "widgets/pages/models/models_page.h"
#include "widgets/pages/report/report_page.h"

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
        {"models", Message::tr("Models"), Message::tr("How well does a model predict a point?"),
         makePage<ModelsPage>},
        {"compare", Message::tr("Compare"), Message::tr("Which model is best, and is the difference real?"),
         makePage<ComparePage>},
        {"report", Message::tr("Report"), Message::tr("Figures and tables, ready to print"),
         makePage<ReportPage>},
    };
    return entries;
}

} // namespace plumbline
