#pragma once

#include "core/report/report.h"
#include "widgets/report/printed_page.h"

namespace plumbline {

struct PagedReport {
    QString title;
    std::vector<PrintedPage> pages;
    int figures = 0;
    int tables = 0;
};

/// Sets a report on A4 pages, with its contents, and numbers its sections, figures, tables and pages.
/// A heading stays with what follows it, and a table that runs over a page repeats its headings.
/// It may run on any thread.
PagedReport paginate(const Report& report, const Progress& progress);

/// Composes a project's report and paginates it.
PagedReport pagedReportOf(const Shared<Project>& project, const Progress& progress);

} // namespace plumbline
