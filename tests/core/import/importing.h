#pragma once

#include "core/import/report_tables.h"
#include "core/tables/readings_export.h"

#include <set>
#include <sstream>

namespace plumbline {

/// Imports with every role as proposed.
inline ImportReport importInto(Project& project, const std::vector<Source>& sources,
                               const ReadOptions& options = {}) {
    const FoundData found = readSources(sources, options, project, Progress{});
    return applyImport(found, proposePlan(found, project), project);
}

inline ImportReport importText(Project& project, const std::string& text, const ReadOptions& options = {}) {
    return importInto(project, {{"table.csv", text}}, options);
}

/// The lines of `export readings` without the heading.
inline std::multiset<std::string> readingsOf(const Project& project) {
    std::stringstream text;
    writeReadings(project.record, text);
    std::multiset<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        lines.insert(line);
    }
    lines.erase("date,series,value");
    return lines;
}

inline std::vector<std::vector<std::string>> familiesOf(const Project& project) {
    std::vector<std::vector<std::string>> names;
    for (const PointFamily& family : project.record.families()) {
        names.push_back(project.record.pointNames(family));
    }
    return names;
}

/// Each omission as "place reason".
inline std::vector<std::string> omissionsOf(const ImportReport& report) {
    std::vector<std::string> texts;
    texts.reserve(report.findings.omissions.items.size());
    for (const Omission& omission : report.findings.omissions.items) {
        texts.push_back(omission.place + ' ' + nameOf(omission.reason));
    }
    return texts;
}

} // namespace plumbline
