#pragma once

#include "core/study/stages/study.h"

namespace plumbline {

/// Settles, on the days that the run may see, how a group of targets gets its inputs.
InputPlan planInputs(const Study& study, std::span<const std::string> targets, std::span<const Zones> zones,
                     Remarks& remarks, const Progress& progress);

/// What the models of a group see on some days.
struct Inputs {
    std::vector<Day> days;
    Matrix measured; ///< A row for each day and a column for each target; `missing` where not read.
    /// For each mode, its candidate factors, from a window before the first day, and its part of `measured`.
    std::vector<Shared<FactorTable>> tables;
    std::vector<Matrix> modes;

    /// One mode's readings in a period, on the days that have all of `table`'s factors.
    Sample sample(std::size_t mode, const Shared<FactorTable>& table, DayRange period) const;
};

/// `days` must increase, and hold at least one.
Inputs buildInputs(const Study& study, const InputPlan& plan, std::vector<Day> days,
                   const Progress& progress);

/// The columns of `table` that hold these factors. Throws damagedData() if one is absent.
Shared<FactorTable> withFactors(const FactorTable& table, std::span<const Factor> factors);

} // namespace plumbline
