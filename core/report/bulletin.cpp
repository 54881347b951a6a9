#include "core/report/bulletin.h"

#include "core/figures/status_figures.h"
#include "core/record/history.h"
#include "core/record/lines.h"
#include "core/report/block_writer.h"
#include "core/tables/watch_tables.h"
#include "core/watch/clock.h"
#include "core/watch/wording.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr int daysInWeek = 7;

Message verdictText(const Findings& findings) {
    const auto fresh = std::ranges::count_if(findings.incidents, &Incident::isNew);
    if (findings.verdict() == Verdict::Alert) {
        return Message::tr("Points in alert: %1. Incidents: %2, of which new: %3.")
            .arg(findings.count(Status::Alert))
            .arg(findings.incidents.size())
            .arg(fresh);
    }
    if (!findings.isSetUp) {
        return Message::tr("The dam is not being watched: no model is adopted, and no limit is set.");
    }
    return findings.verdict() == Verdict::Normal
               ? Message::tr("Every point in service has a recent reading, and no alert stands.")
               : Message::tr("No alert stands, but some points are not being watched.");
}

/// The points of one system that were last read on one day share a row. The longest overdue come first.
Table dueTable(const Record& record, Day asOf) {
    std::map<std::tuple<Day, Day, std::size_t>, std::vector<std::string>> rounds;
    const std::vector<InstrumentSystem> systems = systemsOf(record);
    for (std::size_t system = 0; system < systems.size(); ++system) {
        for (const std::string& name : systems[system].points) {
            const Point& point = record.point(name);
            const std::vector<Day> days = point.daily().days;
            const Day due = days.empty() ? latestDay : days.back() + intervalAround(days, std::ssize(days));
            if (due <= asOf + daysInWeek && point.isInService(asOf) && !point.isDerived()) {
                rounds[{due, days.back(), system}].push_back(name);
            }
        }
    }
    Table table{Message::tr("Readings due by %1").arg(isoDate(asOf + daysInWeek)),
                {Message::tr("System"), Message::tr("Points"), Message::tr("Last read"), Message::tr("Due"),
                 Message::tr("Days overdue")}};
    for (const auto& [round, points] : rounds) {
        const auto [due, last, system] = round;
        table.rows.push_back(
            {systems[system].label,
             points.size() == systems[system].points.size() ? Message::tr("All %1").arg(points.size())
                                                            : someOf(points),
             Table::date(last), Table::date(due), due < asOf ? Table::count(asOf - due) : Table::Cell()});
    }
    return table;
}

} // namespace

Report composeBulletin(const Project& project, std::optional<Day> day, const Progress& progress) {
    constexpr std::size_t mostFindings = 8;
    constexpr std::size_t mostRounds = 12;
    const Day asOf = dayToJudge(project.record, day);
    const Record record = recordUntil(project.record, asOf);
    if (!record.span()) {
        throw Error(Message::tr("The project has no readings to report. Import some first."));
    }
    const Findings findings = check(record, project.surveillance, asOf, progress.part(0.9));
    Report report{
        .title = Message::tr("%1: weekly bulletin")
                     .arg(record.name.empty() ? labelOf(record.damType) : Message::verbatim(record.name)),
        .subtitle = Message::tr("As of %1. The latest reading is of %2.")
                        .arg(isoDate(asOf))
                        .arg(isoDate(record.span()->last)),
        .opening = Report::Opening::Title};
    BlockWriter writer(report.blocks, progress);
    std::vector<Message> said{verdictText(findings)};
    std::ranges::copy(findings.notes, std::back_inserter(said));
    writer.addText(std::move(said));
    writer.addTable(cutTo(mostFindings, incidentsTable(findings)));
    writer.attempt([&] {
        writer.addFigure(statusMap(record, record.point(findings.points.front().point).family(), findings));
    });
    Table due = cutTo(mostRounds, dueTable(record, asOf));
    if (due.rows.empty()) {
        writer.addText({Message::tr("No reading is due within a week.")});
    }
    writer.addTable(std::move(due));
    return report;
}

} // namespace plumbline
