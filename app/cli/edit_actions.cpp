#include "app/cli/edit_actions.h"

#include "app/cli/arguments.h"
#include "core/base/files.h"
#include "core/figures/dam_views.h"
#include "core/project/edits.h"
#include "core/project/outline_text.h"
#include "core/project/point_fields.h"
#include "core/project/report_edits.h"
#include "core/project/study_edits.h"
#include "core/report/annual_report.h"
#include "core/study/characteristic_values.h"
#include "widgets/drawing/drawing_file.h"

#include <algorithm>
#include <ranges>

namespace plumbline {
namespace {

using Change = EditAction::Change;
using KeyValues = std::map<std::string, std::string>;

std::filesystem::path pathNamed(const std::string& text) {
    return std::u8string(text.begin(), text.end());
}

std::vector<std::string> seriesIn(const std::string& list, const Record& record) {
    std::vector<std::string> names = splitNames(list, record.seriesNames());
    if (names.empty()) {
        names.push_back(list); // For which the edit has its own error.
    }
    return names;
}

KeyValues settingsIn(const EditWords& words, const std::vector<std::string>& keys) {
    KeyValues settings;
    for (const std::string& setting : words.settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos || !std::ranges::contains(keys, setting.substr(0, equals))) {
            throw unknownChoice(setting, keys);
        }
        settings[setting.substr(0, equals)] = setting.substr(equals + 1);
    }
    if (settings.empty()) {
        throw Error(Message::tr("Say what to change with --set KEY=VALUE, where KEY is one of: %1.")
                        .arg(Message::list(keys)));
    }
    return settings;
}

Change changeRole(const EditWords& words) {
    std::vector<std::string> roles = allNames<Role>();
    std::erase(roles, nameOf(Role::Skip));
    const std::string role = nameKey(words.operands[1]);
    if (!std::ranges::contains(roles, role)) {
        throw unknownChoice(words.operands[1], roles);
    }
    return [name = words.operands[0], kind = loadKindOf(parseEnum<Role>(role))](Project& project) {
        setRole(project, name, kind);
    };
}

Change changeMasks(const EditWords& words,
                   void (*edit)(Project&, const std::vector<std::string>&, Correction)) {
    const Correction mask{.first = typedInstant(words.operands[1]),
                          .last = typedLastInstant(words.operands[2]),
                          .note = words.note};
    return [list = words.operands[0], mask, edit](Project& project) {
        edit(project, seriesIn(list, project.record), mask);
    };
}

Change withdrawOn(Correction::Kind kind, const std::string& series, Day day) {
    return [=](Project& project) {
        std::vector<Correction> found = correctionsOf(project.record);
        std::erase_if(found, [&](const Correction& one) {
            return one.kind != kind || dayOf(one.first) != day ||
                   (!series.empty() && one.series != project.record.instrument(series).name);
        });
        if (found.empty()) {
            throw Error(Message::tr("Nothing of that kind is recorded on %1.").arg(isoDate(day)));
        }
        for (const Correction& one : found) {
            withdrawCorrection(project, one);
        }
    };
}

void describeOneLoad(Project& project, Load load, const KeyValues& settings) {
    for (const auto& [key, value] : settings) {
        if (key == "aggregate") {
            load.aggregate = parseEnum<DailyAggregate>(value);
        } else if (key == "gaps") {
            load.gapFill = parseEnum<GapFill>(value);
        } else if (key == "unit") {
            load.unit = value;
        } else {
            throw unknownChoice(key, {"unit", "aggregate", "gaps"});
        }
    }
    describeLoad(project, load);
}

Change describeSeries(const EditWords& words) {
    const std::vector<PointField> fields = pointFields({});
    std::vector<std::string> pointKeys;
    std::ranges::transform(fields, std::back_inserter(pointKeys), &PointField::key);
    std::vector<std::string> keys = pointKeys;
    keys.insert(keys.end(), {"aggregate", "gaps"});
    return
        [list = words.operands[0], settings = settingsIn(words, keys), fields, pointKeys](Project& project) {
            std::vector<Point> points;
            for (const std::string& name : seriesIn(list, project.record)) {
                if (const Load* load = project.record.findLoad(name)) {
                    describeOneLoad(project, *load, settings);
                    continue;
                }
                Point& point = points.emplace_back(project.record.point(name));
                for (const auto& [key, value] : settings) {
                    const auto field = std::ranges::find(fields, key, &PointField::key);
                    if (field == fields.end()) {
                        throw unknownChoice(key, pointKeys);
                    }
                    field->write(point, value);
                }
            }
            describePoints(project, points);
        };
}

Change describeTheDam(const EditWords& words) {
    return [settings = settingsIn(words, {"name", "type", "base-level"})](Project& project) {
        const Record& record = project.record;
        describeDam(
            project,
            {settings.contains("name") ? settings.at("name") : record.name,
             settings.contains("type") ? parseEnum<DamType>(settings.at("type")) : record.damType,
             settings.contains("base-level") ? typedMetres(settings.at("base-level")) : record.baseLevel});
    };
}

Change changeSignOff(const EditWords& words) {
    const std::map<std::string, std::string SignOff::*> fields{{"organisation", &SignOff::organisation},
                                                               {"prepared-by", &SignOff::preparedBy},
                                                               {"checked-by", &SignOff::checkedBy},
                                                               {"approved-by", &SignOff::approvedBy}};
    const auto keys = std::views::keys(fields);
    return [fields, settings = settingsIn(words, {keys.begin(), keys.end()})](Project& project) {
        for (const auto& [key, text] : settings) {
            project.report.signOff.*fields.at(key) = text;
        }
    };
}

Change changeOwnText(const EditWords& words) {
    const int year = static_cast<int>(std::clamp(typedNumber(words.operands[0]), 0.0, 9999.0));
    return [own = OwnText{year, words.operands[1], words.operands[2]}](Project& project) {
        requireReadingsIn(project.record, own.year);
        std::vector<std::string> chapters;
        std::ranges::transform(annualChapters(project.record), std::back_inserter(chapters), &Chapter::id);
        if (!std::ranges::contains(chapters, own.section)) {
            throw unknownChoice(own.section, chapters);
        }
        setOwnText(project, own);
    };
}

Change describeARun(const EditWords& words) {
    return [id = words.operands[0], settings = settingsIn(words, {"name", "note"})](Project& project) {
        const StoredRun run = project.run(id);
        describeRun(project, id, settings.contains("name") ? settings.at("name") : run.name,
                    settings.contains("note") ? settings.at("note") : run.note);
    };
}

Change changeView(const std::string& plane, const std::function<void(DamView&)>& change) {
    return [=](Project& project) {
        DamView view = viewNamed(project.record, plane);
        change(view);
        setView(project, view);
    };
}

Change changeOutline(const EditWords& words) {
    return changeView(words.operands[0], [file = pathNamed(words.operands[1])](DamView& view) {
        std::ifstream text = openFile(file);
        readOutline(std::string(std::istreambuf_iterator<char>(text), {}), view);
    });
}

Change changeDrawing(const EditWords& words) {
    const std::vector<std::string> edges = splitNames(words.operands[2]);
    if (edges.size() != 4) {
        throw Error(
            Message::tr("Give the places of the drawing's four edges in metres, as in 200,-200,310,420."));
    }
    const Backdrop frame{
        {}, typedNumber(edges[0]), typedNumber(edges[1]), typedNumber(edges[2]), typedNumber(edges[3])};
    return changeView(words.operands[0], [frame, file = pathNamed(words.operands[1])](DamView& view) {
        view.backdrop = frame;
        view.backdrop->picture = readDrawing(file);
    });
}

Change changeGroup(const EditWords& words) {
    return [name = words.operands[0], list = words.operands[1]](Project& project) {
        const std::vector<std::string> points = seriesIn(list, project.record);
        if (project.findGroup(name)) {
            deleteGroup(project, name);
        }
        addGroup(project, points.front());
        renameGroup(project, std::string(project.groups.back().name), name);
        for (const std::string& point : points) {
            setMembership(project, name, point, true);
        }
    };
}

std::vector<EditAction> listActions() {
    using Kind = Correction::Kind;
    using Words = const EditWords&;
    const auto dayIn = [](const std::string& text) { return dayOf(typedInstant(text)); };
    const auto record = [](const Correction& correction) -> Change {
        return [=](Project& project) { recordCorrection(project, correction); };
    };
    return {
        {"rename",
         {"NAME", "NEW"},
         [](Words w) { return [w](Project& p) { renameSeries(p, w.operands[0], w.operands[1]); }; }},
        {"delete", {"NAME"}, [](Words w) { return [w](Project& p) { deleteSeries(p, w.operands[0]); }; }},
        {"role", {"NAME", "point|level|air|rain|tailwater|thermometer|load"}, changeRole},
        {"retire",
         {"NAME", "DATE"},
         [=](Words w) {
             return [w, day = dayIn(w.operands[1])](Project& p) { retireSeries(p, w.operands[0], day); };
         }},
        {"restore",
         {"NAME"},
         [](Words w) { return [w](Project& p) { retireSeries(p, w.operands[0], {}); }; }},
        {"describe", {"NAME[,NAME...]"}, describeSeries},
        {"reading",
         {"NAME", "DATE", "VALUE"},
         [](Words w) {
             return [w, time = typedInstant(w.operands[1]), value = typedNumber(w.operands[2])](Project& p) {
                 setReading(p, w.operands[0], time, value);
             };
         }},
        {"mask", {"NAME[,NAME...]", "FROM", "TO"}, [](Words w) { return changeMasks(w, maskReadings); }},
        {"unmask", {"NAME[,NAME...]", "FROM", "TO"}, [](Words w) { return changeMasks(w, unmaskReadings); }},
        {"replacement",
         {"NAME", "DATE", "OFFSET"},
         [=](Words w) {
             const Instant start = startOf(dayIn(w.operands[1]));
             return record(
                 {Kind::Replacement, w.operands[0], start, start, typedNumber(w.operands[2]), w.note});
         }},
        {"delete-replacement",
         {"NAME", "DATE"},
         [=](Words w) { return withdrawOn(Kind::Replacement, w.operands[0], dayIn(w.operands[1])); }},
        {"event",
         {"DATE", "TEXT"},
         [=](Words w) {
             const Instant start = startOf(dayIn(w.operands[0]));
             const std::string point = w.settings.empty() ? "" : settingsIn(w, {"point"}).at("point");
             return record({Kind::Event, point, start, start, 0, w.operands[1]});
         }},
        {"delete-event",
         {"DATE"},
         [=](Words w) { return withdrawOn(Kind::Event, {}, dayIn(w.operands[0])); }},
        {"derive",
         {"NAME", "FORMULA"},
         [](Words w) { return [w](Project& p) { derivePoint(p, w.operands[0], w.operands[1]); }; }},
        {"line",
         {"NAME", "A,B,C"},
         [](Words w) {
             return [w](Project& p) { setLine(p, {w.operands[0], seriesIn(w.operands[1], p.record)}); };
         }},
        {"delete-line", {"NAME"}, [](Words w) { return [w](Project& p) { deleteLine(p, w.operands[0]); }; }},
        {"dam", {}, describeTheDam},
        {"outline", {"elevation|plan|SECTION", "FILE"}, changeOutline},
        {"drawing", {"elevation|plan|SECTION", "FILE", "LEFT,RIGHT,BOTTOM,TOP"}, changeDrawing},
        {"delete-view",
         {"elevation|plan|SECTION"},
         [](Words w) {
             return changeView(w.operands[0], [](DamView& view) { view = {view.projection, view.section}; });
         }},
        {"zone",
         {"POINT", "ZONE"},
         [](Words w) {
             return [w, zone = static_cast<int>(std::clamp(typedNumber(w.operands[1]), 0.0, 1e6))](
                        Project& p) { moveToZone(p, w.operands[0], zone); };
         }},
        {"group", {"NAME", "A,B,C"}, changeGroup},
        {"delete-group",
         {"NAME"},
         [](Words w) { return [w](Project& p) { deleteGroup(p, w.operands[0]); }; }},
        {"sign-off", {}, changeSignOff},
        {"text", {"YEAR", "CHAPTER", "TEXT"}, changeOwnText},
        {"run", {"ID"}, describeARun},
        {"delete-run", {"ID"}, [](Words w) { return [w](Project& p) { p.deleteRun(w.operands[0]); }; }},
    };
}

} // namespace

std::string EditAction::usage() const {
    std::string text = name;
    for (const std::string& operand : operands) {
        text += ' ' + operand;
    }
    return text;
}

const std::vector<EditAction>& editActions() {
    static const std::vector<EditAction> actions = listActions();
    return actions;
}

} // namespace plumbline
