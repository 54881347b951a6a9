#include "app/cli/commands.h"
#include "core/project/project_file.h"
#include "core/project/study_edits.h"
#include "core/study/survey/zone_members.h"
#include "core/tables/survey_tables.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

/// The options that say which points are compared, on which days and how.
class Compared {
public:
    void declare(Arguments& arguments) {
        arguments.add("--scale", m_scale, Message::tr("How DTW scales each series; centre by default"));
        arguments.add("--like", m_like, Message::tr("Take the points of this one's kind, not the commonest"))
            .placeholder = "POINT";
        arguments.addDate("--from", m_from, Message::tr("Use no reading before this day"));
        arguments.addDate("--to", m_to, Message::tr("Use no reading after this day"));
    }

    SeriesScale scale() const { return m_scale; }
    DayRange range() const { return {m_from.value_or(earliestDay), m_to.value_or(latestDay)}; }

    PointFamily family(const Record& record, Console& console) const {
        const std::vector<PointFamily> families = record.families();
        if (m_like) {
            return record.point(*m_like).family();
        }
        if (families.empty()) {
            throw Error(Message::tr("The project has no points. Import some readings first."));
        }
        const PointFamily commonest = std::ranges::max(
            families, {}, [&](const PointFamily& one) { return record.pointNames(one).size(); });
        if (families.size() > 1) {
            console.warn(Message::tr("Only the commonest kind of point is compared: %1. Choose another with "
                                     "--like POINT.")
                             .arg(commonest.label(record.damType)));
        }
        return commonest;
    }

private:
    SeriesScale m_scale = SeriesScale::Centre;
    std::optional<std::string> m_like;
    std::optional<Day> m_from;
    std::optional<Day> m_to;
};

class ZonesCommand final : public Command {
public:
    Message summary() const override {
        return Message::tr("Find the points that move together, and store them");
    }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--k", m_k, Message::tr("The number of zones; the elbow's by default"));
        m_compared.declare(arguments);
    }

    ExitStatus run(Console& console) override {
        const Project project = loadProject(m_project);
        const PointFamily family = m_compared.family(project.record, console);
        ZoneChoice choice{m_k, m_compared.scale()};
        if (const Zones* earlier = project.zonesOf(family)) {
            choice.moves = earlier->choice.moves;
        }
        const Zones zones =
            findZones(project.record, family, m_compared.range(), choice, console.seed(), console.progress());
        updateProject(m_project, [&](Project& latest) { storeZones(latest, zones); });

        for (const Message& note : remarksOn(zones)) {
            console.warn(note);
        }
        console.result({{"k", zones.k},
                        {"zones", zones.zoneOf},
                        {"elbow", zones.elbow},
                        {"elbow_k", zones.elbowK},
                        {"from", isoDate(zones.period.first)},
                        {"to", isoDate(zones.period.last)}},
                       {zonesTable(project.record, zones), elbowTable(zones)});
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    std::optional<int> m_k;
    Compared m_compared;
};

class CorrelateCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Measure how alike each two points are"); }

    void declare(Arguments& arguments) override {
        arguments.addProject(m_project);
        arguments.add("--measure", m_measure, Message::tr("The measure; mic by default"));
        arguments.add("--group-above", m_threshold,
                      Message::tr("Store groups in which every pair exceeds this, such as 0.9"));
        m_compared.declare(arguments);
    }

    ExitStatus run(Console& console) override {
        if (m_threshold && (m_measure == Likeness::Dtw || *m_threshold < 0 || *m_threshold > 1)) {
            console.fail(
                Message::tr("--group-above takes a number from 0 to 1, with --measure mic or pearson."));
            return ExitStatus::WrongUsage;
        }
        const Record record = loadProject(m_project).record;
        const CorrelationRequest request{record.pointNames(m_compared.family(record, console)), m_measure,
                                         m_compared.scale(), m_compared.range()};
        StageCache cache;
        const Correlations correlations = correlate(record, request, cache, console.progress());
        for (const Message& note : correlations.notes) {
            console.warn(note);
        }

        Json json{{"points", correlations.request.points}};
        for (const auto& row : correlations.values.rowwise()) {
            json["matrix"].push_back(toStdVector(row));
        }
        std::vector<Table> tables{correlationTable(correlations)};
        if (m_threshold) {
            updateProject(m_project, [&](Project& latest) {
                storeGroups(latest, request.points, proposeGroups(correlations, *m_threshold));
                tables.push_back(groupsTable(latest.groups));
                json["groups"] = Json::object();
                for (const PointGroup& group : latest.groups) {
                    json["groups"][group.name] = group.points;
                }
            });
        }
        console.result(json, tables);
        return ExitStatus::Done;
    }

private:
    std::filesystem::path m_project;
    Likeness m_measure = Likeness::Mic;
    std::optional<double> m_threshold;
    Compared m_compared;
};

} // namespace

std::unique_ptr<Command> zonesCommand() {
    return std::make_unique<ZonesCommand>();
}

std::unique_ptr<Command> correlateCommand() {
    return std::make_unique<CorrelateCommand>();
}

} // namespace plumbline
