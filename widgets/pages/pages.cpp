#include "widgets/pages/pages.h"

#include "widgets/pages/compare/compare_page.h"
#include "widgets/pages/data/data_page.h"
#include "widgets/pages/factors/factors_page.h"
#include "widgets/pages/models/models_page.h"
#include "widgets/pages/modes/modes_page.h"
#include "widgets/pages/report/report_page.h"
#include "widgets/pages/watch/watch_page.h"
#include "widgets/pages/zones/zones_page.h"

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
        {"data", Message::tr("Data"), Message::tr("What was measured, where and when?"),
         Message::tr("weekly-round.md#setting-up"), makePage<DataPage>},
        {"zones", Message::tr("Zones"), Message::tr("Which points move together?"),
         Message::tr("study.md#zones"), makePage<ZonesPage>},
        {"modes", Message::tr("Modes"),
         Message::tr("Which slow and fast movements make up a point's record?"),
         Message::tr("study.md#modes"), makePage<ModesPage>},
        {"factors", Message::tr("Factors"), Message::tr("What drives a point?"),
         Message::tr("study.md#factors"), makePage<FactorsPage>},
        {"models", Message::tr("Models"), Message::tr("How well does a model predict a point?"),
         Message::tr("study.md#models"), makePage<ModelsPage>},
        {"compare", Message::tr("Compare"), Message::tr("Which model is best, and is the difference real?"),
         Message::tr("study.md#comparing"), makePage<ComparePage>},
        {"watch", Message::tr("Watch"), Message::tr("Is the latest reading normal?"),
         Message::tr("weekly-round.md#each-week"), makePage<WatchPage>},
        {"report", Message::tr("Report"), Message::tr("Figures and tables, ready to print"),
         Message::tr("annual-report.md"), makePage<ReportPage>},
    };
    return entries;
}

} // namespace plumbline
