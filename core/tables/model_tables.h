#pragma once

#include "core/study/explanation.h"
#include "core/tables/table.h"

/// A statistical model in the open.
namespace plumbline {

/// Such as "y = 2.31 + 0.0412·H − 1.7·sin s". With errors, each coefficient is followed by its own in
/// brackets.
std::string equationText(const Equation& equation, bool withErrors = false);
/// What the equation's symbols stand for.
Message symbolsText(const Equation& equation);
/// By how much autocorrelation makes the standard errors too small; empty if it hardly does.
Message autocorrelationCaution(const Equation& equation);
/// Such as "steady, +0.12 ± 0.30 mm a year".
Message timeEffectText(const TimeEffect& effect, const std::string& unit);

/// Why a run has neither equation nor components.
Message nothingToExplain();

/// One point's coefficients with their standard errors, and R, S and F in the notes.
Table coefficientsTable(const Explanation& explanation, const Record& record);
/// A row for each point that has an equation: R, S, F, and the autocorrelation with what it does.
Table fitTable(std::span<const Explanation> explanations, const Record& record);
/// A row for each point that has components: their amplitudes and shares, and its time effect.
Table componentsTable(std::span<const Explanation> explanations, const Record& record);
/// A row for each point that has an equation, with that in full.
Table equationsTable(std::span<const Explanation> explanations);

} // namespace plumbline
