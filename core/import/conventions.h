#pragma once

#include "core/import/import_findings.h"
#include "core/import/layout.h"

namespace plumbline {

/// Stand in a list of row times for rows that have none.
inline constexpr Instant noDate = std::numeric_limits<Instant>::min();
inline constexpr Instant badTime = noDate + 1;

/// Decides how a sheet's dates and numbers are written, from all of them.
///
/// What the user has given comes first, then what the sheet shows, then what earlier files showed. If none of
/// those settles it, and it matters, a Question is thrown.
class Conventions {
public:
    Conventions(const Worksheet& sheet, Dialect given, Dialect remembered, ImportFindings& findings)
        : m_sheet(sheet),
          m_given(std::move(given)),
          m_remembered(std::move(remembered)),
          m_used(sheet.dialect),
          m_findings(findings) {}

    /// The time of each of the sheet's rows, from `firstRow` on.
    std::vector<Instant> rowTimes(const TimeAxis& axis, int firstRow, const Progress& progress);
    DecimalMark decimalMark(const TimeAxes& axes, const std::vector<TableBlock>& blocks,
                            const Progress& progress);

    /// The choices that made a difference.
    const Dialect& used() const { return m_used; }

private:
    DateOrder dateOrder(int column, const std::vector<int>& rows);
    void refuseHalfConverted(int column, const std::vector<int>& textRows,
                             const std::vector<Instant>& times) const;

    const Worksheet& m_sheet;
    Dialect m_given;
    Dialect m_remembered;
    Dialect m_used;
    ImportFindings& m_findings;
};

} // namespace plumbline
