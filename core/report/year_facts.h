#pragma once

#include "core/project/project.h"
#include "core/record/lines.h"
#include "core/study/characteristic_values.h"
#include "core/study/explanation.h"
#include "core/watch/findings.h"

namespace plumbline {

/// An alert that was open at some time of the year.
struct YearAlert {
    std::string point;
    Symptom symptom;
};

/// Everything that is computed for an annual report. Its sentences only put this into words.
struct YearFacts {
    int year = 0;
    DayRange days;
    /// With no reading after the year, so that a report says the same whenever it is made. Its runs are the
    /// models.
    Shared<Project> project;
    std::vector<InstrumentSystem> systems; ///< With the points that were due in the year.
    std::vector<CharacteristicValues> loads;
    std::vector<CharacteristicValues> points;
    std::vector<Explanation> models;
    std::vector<Message> unmodelled;  ///< Why a point that was read has no model.
    std::optional<Findings> findings; ///< At the year's end, if any point was being watched by then.
    std::vector<YearAlert> alerts;

    const Record& record() const { return project->record; }
    /// Those that concern these points, in the record's order.
    std::vector<CharacteristicValues> valuesOf(const std::vector<std::string>& names) const;
    std::vector<Explanation> modelsOf(const std::vector<std::string>& names) const;
    /// Those of these points that had an alert.
    std::vector<std::string> alerted(const std::vector<std::string>& names) const;
    std::vector<std::string> withTrend(const std::vector<std::string>& names, TimeEffect::Trend trend) const;
    const Explanation* modelOf(std::string_view point) const;
};

/// Fits each point's statistical model on all its readings up to the year's end. That is `stepwise`, unless a
/// run that the report has chosen gives the point an equation from the loads: then the last such run's recipe
/// serves.
YearFacts yearFacts(const Project& project, int year, const Progress& progress);

} // namespace plumbline
