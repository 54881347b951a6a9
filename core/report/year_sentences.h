#pragma once

#include "core/report/year_facts.h"

/// The drafted sentences of the annual report. Each states what was computed, and none judges the dam's
/// safety.
namespace plumbline {

using Sentences = std::vector<Message>;

/// How many of these points were read, how often, and which fell short.
Sentences onCompleteness(const YearFacts& facts, const std::vector<std::string>& points);
/// One load's range in the year, and whether that was a record.
Sentences onLoad(const YearFacts& facts, const CharacteristicValues& load);
/// The largest and smallest readings among points of one kind, and the largest range.
Sentences onExtremes(const YearFacts& facts, const std::vector<std::string>& points);
/// Which of these points passed an earlier extreme.
Sentences onRecords(const YearFacts& facts, const std::vector<std::string>& points);
/// How well their models fit, and which cause moves them most.
Sentences onModels(const YearFacts& facts, const std::vector<std::string>& points);
Sentences onTimeEffects(const YearFacts& facts, const std::vector<std::string>& points);
/// Whether the dam was being watched, and each incident that stood at the year's end.
Sentences onSurveillance(const YearFacts& facts);

/// The share of their rounds on which these series were read.
double completenessOf(std::span<const CharacteristicValues> values);

} // namespace plumbline
