#pragma once

#include "core/import/notation/headings.h"
#include "core/import/omission_log.h"
#include "core/import/question.h"

namespace plumbline {

/// The cells of one column from which a series has readings.
struct Origin {
    Shared<SheetPlace> place;
    int column = 0;
    Shared<std::vector<Instant>> times;
    Shared<std::vector<int>> rows; ///< One for each time.
};

/// The readings of one column, or of one name in a table with a reading on each row.
struct FoundSeries {
    Point point;
    std::string heading; ///< As written, with its unit.
    std::string lowest;  ///< Of several headings, the one nearest to the readings.
    Meaning meaning = Meaning::None;
    std::vector<Origin> origins;
    std::string table; ///< Its table's title, or else the name of its sheet or file.
    bool namedBySource = false;
    bool isFamiliar = false;   ///< Earlier files of its kind had its column.
    std::string formerTable;   ///< The name of the latest of those files, or of its sheet.
    std::string subject;       ///< The title or note that names its table's one instrument, if any.
    std::string formerSubject; ///< That of the latest of those files.
    /// Why it is set aside unless the user says otherwise; empty if it looks like readings.
    Message doubt;
    /// What must be answered before it becomes a new series. Giving it a role is an answer.
    std::optional<Question> query;
    /// Reported only if the series is imported.
    ImportFindings findings;

    /// Whether its heading says which instrument it is, as "PZ-12" and "air" do and "pressure" does not.
    bool namesInstrument() const { return looksLikeCode(point.name) || isLoad(meaning); }
    /// The file, and the sheet if it has any.
    const std::string& source() const { return origins.front().place->source; }
    /// Where the reading at that time stands, and in which row.
    std::pair<const Origin*, int> cellAt(Instant time) const;
    /// Such as "week.csv C12".
    std::string addressOf(Instant time) const;
    /// Of its first reading.
    std::string address() const;
    /// Takes out the readings that pass the test, and lists their cells.
    void leaveOut(const std::function<bool(double)>& test, OmissionReason reason, std::size_t room);
};

/// Whether two numbers are one reading, perhaps saved once as text and once in binary.
bool isSameReading(double one, double other);

/// Both series in one. Where they differ at one time the stored value stays, unless `replace`, and the
/// conflict is listed. The value that a stored one was corrected from is no conflict.
Series mergeSeries(const Instrument& instrument, const FoundSeries& incoming, bool replace,
                   Listing<Conflict>& conflicts);

/// Continues `whole`, which may have no origin yet, with another part of the same series.
void absorb(FoundSeries& whole, FoundSeries part);

/// Throws if the two are in different units.
void requireSameUnit(const Instrument& stored, const FoundSeries& incoming);

/// Takes over the unit, kind, position and system where `point` has none.
void fillBlanks(Point& point, const Point& from);

} // namespace plumbline
