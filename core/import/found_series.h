#pragma once

#include "core/import/import_findings.h"
#include "core/import/notation/headings.h"

namespace plumbline {

/// The readings of one column, or of one name in a table with a reading on each row.
struct FoundSeries {
    Point point;
    std::string heading; ///< As written, with its unit.
    Meaning meaning = Meaning::None;
    std::string source; ///< The file, and the sheet if it has any.
    /// Why it is set aside unless the user says otherwise; empty if it looks like readings.
    Message doubt;
    /// Reported only if the series is imported.
    ImportFindings findings;
};

/// Whether two numbers are one reading, perhaps saved once as text and once in binary.
bool isSameReading(double one, double other);

/// Both series in one. Where they differ at one time the stored value stays, unless `replace`, and the
/// conflict is listed.
Series mergeSeries(const Series& stored, const FoundSeries& incoming, bool replace,
                   Listing<Conflict>& conflicts);

/// Throws if the two are in different units.
void requireSameUnit(const Instrument& stored, const FoundSeries& incoming);

/// Takes over the unit, kind and position where `point` has none.
void fillBlanks(Point& point, const Point& from);

} // namespace plumbline
