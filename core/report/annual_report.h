#pragma once

#include "core/project/project.h"
#include "core/report/blocks.h"

namespace plumbline {

/// A chapter in which the engineer may write.
struct Chapter {
    std::string id;
    Message title;
};

/// In order, with one for each instrument system.
std::vector<Chapter> annualChapters(const Record& record);

/// Throws Error if the project has no readings of that year. It may run on any thread.
Report composeAnnualReport(const Project& project, int year, const Progress& progress);

} // namespace plumbline
