#pragma once

#include "core/project/project.h"
#include "core/watch/corrections.h"

/// The ways in which the window, the command line and the importer change a dam's record, each with its rule.
///
/// An edit throws an Error that names the rule that it would break, and may then have changed the project in
/// part: make edits inside applyEdit(). Those that an engineer must answer for go into the project's log.
namespace plumbline {

/// Makes a change whole or not at all, and lets the derived points follow their sources.
void applyEdit(Project& project, const std::function<void(Project&)>& change);

struct DamDescription {
    std::string name;
    DamType type = DamType::Arch;
    std::optional<double> baseLevel;
};
void describeDam(Project& project, const DamDescription& dam);

/// Gives each point of the record the unit, kind, sense, position, system and loads of its namesake here.
/// A point of a new kind leaves its zone, and the groups whose other points have not changed with it.
void describePoints(Project& project, std::span<const Point> described);
/// Gives the load of that name this one's unit, aggregate and gap rule.
void describeLoad(Project& project, const Load& described);

/// Its name must be free, and a dam has one level, air temperature, rainfall and tailwater.
Load& addLoad(Project& project, Load load);

/// Makes a series a load of that kind, or with none a point. A point that becomes a load leaves its zone,
/// groups, lines, runs and surveillance.
void setRole(Project& project, std::string_view name, std::optional<LoadKind> kind);

/// Everything that mentions the series follows, and so do later files that use the old name.
void renameSeries(Project& project, std::string_view name, std::string_view newName);
/// Later files do not bring it back. Refused while a formula or another point's adopted model reads it.
void deleteSeries(Project& project, std::string_view name);
/// From that day on it is out of service; with no day it returns to service. Its history stays.
void retireSeries(Project& project, std::string_view name, std::optional<Day> day);

/// Adds a reading, or corrects one and keeps the imported value beside it. A time of midnight means the day's
/// one reading, whenever that was taken.
void setReading(Project& project, std::string_view name, Instant time, double value);

void recordCorrection(Project& project, Correction correction);
void withdrawCorrection(Project& project, const Correction& correction);

/// Records the mask for each of these series that has a reading under it. One must have.
void maskReadings(Project& project, const std::vector<std::string>& names, Correction mask);
/// Withdraws each of their masks that lies within that one's period. There must be one.
void unmaskReadings(Project& project, const std::vector<std::string>& names, Correction mask);

/// Adds a point that follows from others, or changes its formula. No point may rest on itself.
/// A sum or difference of points of one kind and unit is of that kind and unit too.
void derivePoint(Project& project, std::string_view name, std::string_view formula);

/// Adds a line, or replaces the one of that name. It needs two points or more, each once.
void setLine(Project& project, InstrumentLine line);
void deleteLine(Project& project, std::string_view name);

/// Adds a view, or replaces the one of the same plane. One with neither outline nor drawing is removed.
void setView(Project& project, DamView view);

} // namespace plumbline
