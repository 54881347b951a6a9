#include "core/report/study_report.h"

#include "core/report/closing_section.h"
#include "core/report/record_sections.h"
#include "core/report/run_sections.h"
#include "core/report/watch_sections.h"

#include <algorithm>

namespace plumbline {

const std::vector<ReportSection>& reportSections() {
    static const std::vector<ReportSection> sections{
        {"dam", Message::tr("The dam and its points"),
         Message::tr("The map with the zones, and the extremes of every point."), writeDamSection},
        {"surveillance", Message::tr("Surveillance"),
         Message::tr("The status and drift of every point, the acknowledgements, and figures of the alerts."),
         writeSurveillanceSection},
        {"readings", Message::tr("Readings"),
         Message::tr("Each chosen point's process line, its loop against the reservoir level and its yearly "
                     "extremes."),
         writeReadingsSection},
        {"profiles", Message::tr("Profiles"),
         Message::tr("The dam's shape along the crest and along the chosen points' plumb lines."),
         writeProfilesSection},
        {"models", Message::tr("Models"),
         Message::tr("The chosen runs' scores, and each chosen point against the latest of them."),
         writeModelsSection},
        {"comparison", Message::tr("Comparison of the runs"),
         Message::tr(
             "The chosen runs side by side at each chosen point, and whether their differences are real."),
         writeComparisonSection},
        {"data-care", Message::tr("Data care"),
         Message::tr("The series that have masked readings or replaced sensors, before and after."),
         writeDataCareSection},
    };
    return sections;
}

std::vector<std::string> reportedPoints(const Project& project) {
    const std::vector<Point>& points = project.record.points;
    std::vector<std::string> names;
    for (const Point& point : points) {
        const auto standsAbove = [&](const Point& other) {
            return !point.position.section.empty() && other.position.section == point.position.section &&
                   other.family() == point.family() && other.position.elevation > point.position.elevation;
        };
        if (project.report.points ? std::ranges::contains(*project.report.points, point.name)
                                  : std::ranges::none_of(points, standsAbove)) {
            names.push_back(point.name);
        }
    }
    constexpr std::size_t mostByDefault = 12;
    if (!project.report.points && names.size() > mostByDefault) {
        for (std::size_t i = 1; i < mostByDefault; ++i) {
            names[i] = names[i * (names.size() - 1) / (mostByDefault - 1)];
        }
        names.resize(mostByDefault);
    }
    return names;
}

ReportScope scopeOf(const Shared<Project>& project) {
    const ReportChoices& choices = project->report;
    const std::optional<DayRange> span = project->record.span();
    if (!span) {
        throw Error(Message::tr("The project has no readings to report. Import some first."));
    }
    ReportScope scope{project,
                      reportedPoints(*project),
                      project->runs,
                      {std::max(span->first, choices.from.value_or(earliestDay)),
                       std::min(span->last, choices.to.value_or(latestDay))}};
    if (scope.period.empty()) {
        throw Error(Message::tr("The report's period holds no readings. Choose one between %1 and %2.")
                        .arg(isoDate(span->first))
                        .arg(isoDate(span->last)));
    }
    std::erase_if(scope.runs, [&](const StoredRun& run) {
        return choices.runs && !std::ranges::contains(*choices.runs, run.id);
    });
    return scope;
}

Report composeStudyReport(const Shared<Project>& project, const Progress& progress) {
    const ReportScope scope = scopeOf(project);
    const Record& record = project->record;
    Report report{.title = record.name.empty() ? Message::tr("Monitoring report")
                                               : Message::tr("%1: monitoring report").arg(record.name),
                  .subtitle = readingsText(record, scope.period)};
    giveOwnTitle(report, *project);

    std::vector<ReportSection> sections = reportSections();
    std::erase_if(sections, [&](const ReportSection& section) {
        return std::ranges::contains(project->report.leftOut, section.name);
    });
    sections.push_back({.label = Message::tr("How to repeat this report"), .write = writeClosingSection});
    for (const ReportSection& section : sections) {
        const Progress part = progress.part(1.0 / static_cast<double>(sections.size()));
        part.beginStage(section.label);
        std::vector<Report::Block> blocks;
        SectionWriter writer(blocks, scope, part);
        writer.attempt([&] { section.write(writer); });
        if (!blocks.empty()) {
            report.blocks.emplace_back(
                Heading{.text = section.label, .startsPage = &section == &sections.back()});
            std::ranges::move(blocks, std::back_inserter(report.blocks));
        }
    }
    return report;
}

} // namespace plumbline
