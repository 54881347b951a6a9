#pragma once

#include "core/project/project.h"
#include "core/report/blocks.h"

namespace plumbline {

enum class ReportKind { Study, Annual, Weekly };
EnumNames<ReportKind> namesOf(ReportKind);

struct ReportRequest {
    ReportKind kind = ReportKind::Study;
    std::optional<int> year; ///< Of an annual report. By default the last whole one.
    std::optional<Day> asOf; ///< Of a bulletin. By default today.
};

/// It may run on any thread. Throws Error if the project has nothing to report.
Report composeReport(const Shared<Project>& project, const ReportRequest& request, const Progress& progress);

} // namespace plumbline
