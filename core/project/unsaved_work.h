#pragma once

#include "core/project/merge.h"

namespace plumbline {

/// What a window needs in order to carry on after a crash.
struct UnsavedWork {
    Shared<Project> project;
    Baseline baseline;
    std::string path; ///< Of the project's file, as UTF-8; empty if it never had one.
    PLUMBLINE_STORED(project, baseline, path)
};

void writeUnsavedWork(const UnsavedWork& work, const std::filesystem::path& file);
UnsavedWork readUnsavedWork(const std::filesystem::path& file);

} // namespace plumbline
