#pragma once

#include "core/report/compose.h"
#include "widgets/report/printed_page.h"

#include <set>

namespace plumbline {

/// The width of the text on A4, in every format.
inline constexpr double textMillimetres = 170;

struct PagedReport {
    Shared<Report> source; ///< It owns the figures that the pages show.
    std::vector<PrintedPage> pages;
    std::map<std::string, int> pageOfHeading; ///< By its number. The first page is 1.
    std::set<std::string> topHeadings;        ///< The numbers of those that open a page.
};

/// Sets a report on A4 pages, and numbers its figures, tables and pages. A heading stays with what follows
/// it, and a table that runs over a page repeats its headings. It may run on any thread.
PagedReport paginate(const Shared<Report>& report, const Progress& progress);

/// Composes a project's report and paginates it.
PagedReport pagedReportOf(const Shared<Project>& project, const ReportRequest& request,
                          const Progress& progress);

} // namespace plumbline
